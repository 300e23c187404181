/** What the log keeps of the decisions on one event. */
import { clip } from "../../guards/shared/text.ts";
import type { LogEntry } from "../log.ts";
import type { Decision, Disposition, Excuse } from "./disposition.ts";
import { failureEntry } from "./failure.ts";
import type { Judgement } from "./judge.ts";
import type { Run } from "./run.ts";
import { withExcuse } from "./summary.ts";
import { placed } from "./verdict.ts";

const TYPES: Record<Excuse, string> = {
  marker: "escape",
  skip: "skip",
  approval: "consent",
  prompt: "consent",
};

const VERDICTS: Record<Disposition, LogEntry["verdict"]> = {
  block: "block",
  ask: "ask",
  warn: "warn",
  advise: "warn",
  note: "warn",
  log: "allow",
};

/** One line for the findings of one guard that ended alike. `code` is the refusal's. */
export function logDecisions(
  judgements: Judgement[],
  decisions: Decision[],
  code: string | undefined,
  run: Run,
): void {
  for (const { guard, failure } of judgements) {
    if (failure) run.journal.push(failureEntry(failure.error, guard.id));
  }
  const alike = Map.groupBy(
    // A rescue copy has a line of its own.
    decisions.filter(({ guard, finding }) => finding.kind !== "loss" && guard !== "rescue"),
    ({ guard, disposition, excuse, observed }) => [guard, disposition, excuse, observed].join(),
  );
  for (const group of alike.values()) run.journal.push(entryOf(group, code, run));
}

function entryOf(group: Decision[], code: string | undefined, { world: { project }, event }: Run): LogEntry {
  const [{ guard, disposition, excuse, observed, finding: { path } }] = group;
  // At a stop, all but the review of the files quotes the agent's own words, which stay out of the log.
  const lines = group.filter(({ finding }) => finding.foundBy || !("retry" in event.what)).slice(0, 20)
    .map((decision) => withExcuse(placed(decision.finding, project), decision));
  return {
    type: excuse ? TYPES[excuse] : "verdict",
    guard,
    verdict: excuse ? "allow" : VERDICTS[disposition],
    subject: path && project.show(path),
    payload: {
      findings: group.length,
      message: clip(lines.join("\n"), 3_000) || undefined,
      disposition,
      excuse,
      observed,
      code: disposition === "block" || disposition === "ask" ? code : undefined,
    },
  };
}
