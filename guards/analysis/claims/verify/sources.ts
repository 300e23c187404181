/** Rules on quotes and links: whether the agent saw them. */
import type { ClaimOf, Ruling } from "../claim.ts";
import type { RecordEntry, SessionRecord } from "../record.ts";
import { similarityTo, wordsOf } from "../similarity.ts";

type SourceClaim = ClaimOf<"quote" | "link">;

/** `closeMatch` is the similarity from which a quote counts as reworded, not as missing. */
export function ruleOnSources(claims: SourceClaim[], record: SessionRecord, closeMatch: number): Ruling[] {
  const searches = claims.map((claim) => ({ claim, measure: measurer(claim), best: 0, evidence: "" }));
  const opened = new Set<string>();
  let cut = false;
  for (const step of record.steps()) {
    cut ||= step.kind === "cut";
    for (const text of seenIn(step, record, opened)) {
      for (const search of searches.filter(({ best }) => best < 1)) {
        const ratio = search.measure(text);
        if (ratio > search.best) Object.assign(search, { best: ratio, evidence: text });
      }
    }
    if (searches.every(({ best }) => best === 1)) break;
  }
  return searches.map(({ claim, best, evidence }): Ruling => {
    if (best === 1) return { verdict: "grounded", evidence };
    if (best >= closeMatch) {
      return { verdict: "close match", why: `the source words it differently (${best.toFixed(2)} alike)` };
    }
    if (cut) return { verdict: "unchecked" };
    return {
      verdict: "not found",
      why: claim.kind === "link" ? "it was neither fetched nor seen" : "it is in nothing that was read",
    };
  });
}

function measurer({ kind, text }: SourceClaim): (seen: string) => number {
  if (kind === "link") {
    const address = text.replace(/^https?:\/\/(?:www\.)?|#.*$/g, "").replace(/\/$/, "");
    return (seen) => seen.includes(address) ? 1 : 0;
  }
  // An ellipsis or a bracketed insertion joins parts that need not be neighbours.
  const parts = text.split(/\.\.\.|…|\[[^\]]*\]/).map(wordsOf).filter((words) => words.length > 0);
  const measures = parts.map(similarityTo);
  return (seen) => Math.min(1, ...measures.map((measure) => measure(seen)));
}

function* seenIn(step: RecordEntry, record: SessionRecord, opened: Set<string>): Generator<string> {
  // Interlock's own feedback repeats the words that it could not trace.
  if (step.kind === "prompt" || step.kind === "context" && !step.text.includes("hook feedback:")) {
    yield step.text;
  }
  if (step.kind !== "call" || !step.result || step.result.status === "refused") return;
  const { call: { action }, result } = step;
  if (result.status !== "failed") {
    if (action.kind === "fetch") yield action.url;
    if (action.kind === "shell" && /\b(?:curl|wget|gh|git)\b/.test(action.script)) yield action.script;
  }
  yield result.output;
  for (const name of [result.savedAt, "path" in action ? action.path : undefined]) {
    if (!name || opened.has(name)) continue;
    opened.add(name);
    yield record.readFile(record.pathOf(step, name)) ?? "";
  }
}
