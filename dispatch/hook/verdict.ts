/** Decides what the guards' findings come to, and words it. */
import { FEEDBACK_START } from "../../adapters/adapter.ts";
import { clip, printable, quote } from "../../guards/shared/text.ts";
import type { EventDetail, Finding, Project, Verdict } from "../../guards/guard.ts";
import { describeFailure } from "./failure.ts";
import type { Judgement } from "./judge.ts";

/** Hosts cut a hook's output at 10,000 characters. These leave room for the JSON around the texts. */
const ROOM = { reason: 5_000, advice: 8_000, note: 1_000 };
/** The part of a reason that its findings leave free. */
const ROOM_FOR_HINTS = 1_500;
const MAX_FINDINGS = 20;

/** What becomes of a finding. `warn` tells the agent, `tell` the user, and `drop` only the log. */
export type Disposition = "block" | "ask" | "warn" | "advise" | "tell" | "drop";

/** The findings of one guard that share a fate. */
export interface FindingGroup {
  guard: string;
  fate: Disposition;
  findings: Finding[];
}

export function groupFindings(judgement: Judgement, what: EventDetail): FindingGroup[] {
  const byFate = new Map<Disposition, Finding[]>();
  for (const finding of [...judgement.findings, ...failureFinding(judgement, what)]) {
    const fate = fateOf(finding, judgement, what);
    if (!byFate.has(fate)) byFate.set(fate, []);
    byFate.get(fate)!.push(finding);
  }
  return [...byFate].map(([fate, findings]) => ({ guard: judgement.guard.id, fate, findings }));
}

function fateOf(finding: Finding, { mode, skipped }: Judgement, what: EventDetail): Disposition {
  if (skipped || finding.kind === "excused") return "drop";
  if (finding.kind === "note") return "tell";
  if (what.kind === "stop" || what.kind === "subagentStop") {
    // Anything said to the agent here would restart its turn.
    if (finding.kind === "advice" || what.retry) return "drop";
    return mode === "block" ? "block" : "tell";
  }
  if (finding.kind === "advice") return "advise";
  if (what.kind === "settingsChange") return mode === "warn" ? "tell" : "block";
  if (what.kind !== "beforeCall" || mode === "warn") return "warn";
  return mode === "ask" || finding.ask ? "ask" : "block";
}

/** A protective guard that could not judge a call has not let it through. Any other failure is only reported. */
function failureFinding({ failure, mode }: Judgement, what: EventDetail): Finding[] {
  if (!failure) return [];
  const protects = what.kind === "beforeCall" && mode !== "warn";
  return [{ kind: protects ? "objection" : "note", message: describeFailure(failure.error) }];
}

export function verdictOf(statements: FindingGroup[], notices: string[], project: Project): Verdict {
  const said = (...fates: Disposition[]) =>
    statements.filter(({ fate }) => fates.includes(fate)).map((statement) => word(statement, project));
  const fates = new Set(statements.map(({ fate }) => fate));
  const outcome = (["block", "ask"] as const).find((fate) => fates.has(fate)) ?? "pass";
  return {
    outcome,
    reason: fit(said("block", "ask"), ROOM.reason),
    advice: fit(said("warn", "advise"), ROOM.advice - (outcome === "pass" ? 0 : ROOM.reason)),
    note: fit([...notices.map((notice) => `Interlock: ${notice}`), ...said("tell")], ROOM.note),
  };
}

/** `path:line: message`, with as much of the place as is known. */
export function placed({ path, line, message }: Finding, project: Project): string {
  return path === undefined
    ? message
    : `${quote(project.show(path), 200)}${line ? `:${line}` : ""}: ${message}`;
}

function word({ guard, fate, findings }: FindingGroup, project: Project): string {
  const lines = [...new Set(findings.map((finding) => placed(finding, project)))];
  const hints = [...new Set(findings.flatMap(({ hint }) => hint ?? []))];
  if (fate === "advise") return [...lines, ...hints].join("\n");

  const shown = lines.slice(0, MAX_FINDINGS);
  if (lines.length > shown.length) shown.push(`and ${lines.length - shown.length} more`);
  const heading = `${FEEDBACK_START}${guard}]${fate === "warn" ? " warning:" : ""}`;
  const body = shown.length === 1 ? ` ${shown[0]}` : shown.map((line) => `\n- ${line}`).join("");
  return [clip(heading + body, ROOM.reason - ROOM_FOR_HINTS), ...hints].join("\n");
}

/** Joins texts within a size. The short ones stay whole, and the long ones share what is left. */
function fit(texts: string[], room: number): string {
  const shares = new Map<string, number>();
  const bySize = [...new Set(texts)].sort((a, b) => a.length - b.length);
  for (const [index, text] of bySize.entries()) {
    shares.set(text, Math.min(text.length, Math.floor(room / (bySize.length - index))));
    room -= shares.get(text)! + 2;
  }
  return [...new Set(texts)].map((text) => printable(clip(text, shares.get(text)!))).join("\n\n");
}
