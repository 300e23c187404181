/** Rules on quotes and links: whether the agent saw them. */
import { memoizeWeak } from "../../../shared/memoize.ts";
import { grounded, notFound, type Ruling, unchecked } from "../claim.ts";
import type { RecordEntry, SessionRecord } from "../record.ts";

/** Line numbers, time stamps and escaped line breaks, which a quotation leaves out. */
const NOISE = /^ {0,8}\d+[\t→]|\b\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?|\\n/gm;

/** `closeMatch` is the similarity from which a quote counts as reworded, not as missing. */
export function ruleOnQuote(text: string, record: SessionRecord, closeMatch: number): Ruling {
  // An ellipsis or a bracketed insertion joins parts that need not be neighbours.
  const parts = text.split(/\.\.\.|…|\[[^\]]*\]/).map(wordsOf).filter((words) => words.length > 0);
  let [best, isWhole] = [0, true];
  for (const step of record.steps()) {
    isWhole &&= !isOutOfSight(step, record);
    const source = indexOf(step, record);
    const alike = Math.min(1, ...parts.map((words) => similarity(words, source, closeMatch)));
    if (alike === 1) return grounded("it is in what the agent read", seenIn(step, record));
    best = Math.max(best, alike);
  }
  if (best < closeMatch) return isWhole ? notFound("it is in nothing that was read", "note") : unchecked();
  return {
    verdict: "close match",
    level: "ok",
    why: `the source words it differently (${best.toFixed(2)} alike)`,
  };
}

/** An address may be put together from parts, so only one on a site that the record never names is a note. */
export function ruleOnLink(text: string, record: SessionRecord): Ruling {
  const address = text.replace(/^https?:\/\/(?:www\.)?|[#?].*$/g, "").replace(/\/$/, "");
  let isUnheardOf = true;
  for (const step of record.steps()) {
    const seen = seenIn(step, record);
    if (seen.includes(address)) return grounded("it was fetched or seen", seen);
    isUnheardOf &&= !isOutOfSight(step, record) && !seen.includes(address.split("/")[0]);
  }
  // A site's front page is named from memory, and is no citation.
  return notFound("it was neither fetched nor seen", isUnheardOf && address.includes("/") ? "note" : "ok");
}

function isOutOfSight(step: RecordEntry, record: SessionRecord): boolean {
  if (step.kind !== "call") return step.kind === "cut";
  return record.isUnseenDelegation(step) ||
    step.call.action.kind === "other" && /search|exec/i.test(step.call.tool);
}

/** All that a step put before the agent. `verify` asks about the same steps for turn after turn. */
const seenIn = memoizeWeak((step: RecordEntry, record: SessionRecord): string => {
  // Interlock's own feedback repeats the words that it could not trace.
  if (step.kind === "prompt" || step.kind === "context" && !step.text.includes("hook feedback:")) {
    return step.text;
  }
  if (step.kind !== "call" || !step.result || step.result.status === "refused") return "";
  const { call: { action }, result } = step;
  const files = [result.savedAt, "path" in action ? action.path : undefined];
  const asked = action.kind === "fetch"
    ? action.url
    : action.kind === "shell" && /\b(?:curl|wget|gh|git)\b/.test(action.script)
    ? action.script
    : "";
  return [
    result.status === "failed" ? "" : asked,
    result.output,
    ...files.map((name) => name && record.readFile(record.pathOf(step, name))),
  ].join("\n");
});

interface WordIndex {
  /** The words in order, with a space on either side of each. */
  text: string;
  words: Set<string>;
}

const indexOf = memoizeWeak((step: RecordEntry, record: SessionRecord): WordIndex => {
  const words = wordsOf(seenIn(step, record));
  return { text: ` ${words.join(" ")} `, words: new Set(words) };
});

function wordsOf(text: string): string[] {
  return text.toLowerCase().replace(NOISE, " ").replace(/n['’]t\b/g, " not").match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** 1 when the words stand in the source as they are; else the largest share of them in a passage of their length. */
function similarity(words: string[], source: WordIndex, least: number): number {
  if (words.filter((word) => source.words.has(word)).length < words.length * Math.min(least, 1)) return 0;
  if (source.text.includes(` ${words.join(" ")} `)) return 1;
  const [wanted, passage] = [new Set(words), source.text.split(" ")];
  let [best, hits] = [0, 0];
  passage.forEach((word, end) => {
    hits += Number(wanted.has(word)) - Number(wanted.has(passage[end - words.length]));
    best = Math.max(best, hits);
  });
  return Math.min(0.99, best / words.length);
}
