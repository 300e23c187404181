/** Words the decisions on one event for the host. */
import { FEEDBACK_START } from "../../adapters/adapter.ts";
import { needsReason } from "../../guards/analysis/markers.ts";
import type { Event, Finding, Outcome, Project, Verdict } from "../../guards/guard.ts";
import { clip, printable, quote } from "../../guards/shared/text.ts";
import { type Decision, type Disposition, interrupts } from "./disposition.ts";
import type { Run } from "./run.ts";

/** Hosts cut a hook's output at 10,000 characters. These leave room for the JSON around the texts. */
const ROOM = { reason: 4_500, advice: 7_000, note: 2_400 };
/** The part of a reason that its findings leave free. */
const ROOM_FOR_HINTS = 1_500;
const MAX_FINDINGS = 20;

export interface Extras {
  /** With which the user can approve what is refused. */
  code?: string;
  advice?: string[];
  /** For the user, now. */
  notes?: string[];
}

export function outcomeOf(decisions: Decision[]): Outcome {
  return (["block", "ask"] as const).find((one) =>
    decisions.some(({ disposition }) => disposition === one)
  ) ??
    "pass";
}

/** Where the host cannot ask, the call is refused, so that the run goes on. */
export function outcomeOn(decisions: Decision[], { canAsk }: Event): Outcome {
  const wanted = outcomeOf(decisions);
  return wanted === "ask" && !canAsk ? "block" : wanted;
}

export function verdictOf(
  decisions: Decision[],
  { event, world: { project } }: Run,
  { code, advice = [], notes = [] }: Extras = {},
): Verdict {
  const said = (...dispositions: Disposition[]) =>
    groupByGuard(decisions.filter(({ disposition }) => dispositions.includes(disposition)))
      .map((group) => word(group, project));
  const outcome = outcomeOn(decisions, event);
  const rescued = decisions.filter(({ guard }) => guard === "rescue").map(({ finding }) =>
    `Afterwards, ${finding.message}`
  );
  const approval = code ? [howToApprove(outcomeOf(decisions), outcome, code)] : [];
  return {
    outcome,
    reason: fit([...said("block", "ask"), ...outcome === "ask" ? rescued : [], ...approval], ROOM.reason),
    advice: fit(
      [...said("warn"), ...said("advise"), ...advice.filter(Boolean)],
      ROOM.advice - (outcome === "pass" ? 0 : ROOM.reason),
    ),
    note: fit(notes.filter(Boolean), ROOM.note),
  };
}

function howToApprove(wanted: Outcome, given: Outcome, code: string): string {
  const reply = `\`allow ${code}\``;
  if (given === "ask") return `The user can approve this now, or later by replying ${reply}.`;
  return wanted === "ask"
    ? `This needs the user's approval. Tell them what you want to do and why; they can approve it by replying ${reply}.`
    : `If the user wants this after all, they can approve it by replying ${reply}, or see \`interlock explain ${code}\`.`;
}

function groupByGuard(decisions: Decision[]): Decision[][] {
  return [...Map.groupBy(decisions, ({ guard }) => guard).values()];
}

/** `path:line: message`, with as much of the place as is known. */
export function placed({ path, line, message }: Finding, project: Project): string {
  return path === undefined
    ? message
    : `${quote(project.show(path), 200)}${line ? `:${line}` : ""}: ${message}`;
}

/** One guard's findings, then each different way forward. */
function word(decisions: Decision[], project: Project): string {
  const [{ guard, disposition }] = decisions;
  const lines = [...new Set(decisions.map(({ finding }) => placed(finding, project)))];
  const hints = [
    ...new Set([...decisions.flatMap(({ finding }) => finding.hint ?? []), ...decisions.flatMap(markerHint)]),
  ];
  if (disposition === "advise") return [...lines, ...hints].join("\n");

  const shown = lines.slice(0, MAX_FINDINGS);
  if (lines.length > shown.length) shown.push(`and ${lines.length - shown.length} more`);
  const heading = `${FEEDBACK_START}${guard}]${interrupts(decisions[0]) ? "" : " warning:"}`;
  const body = shown.length === 1 ? ` ${shown[0]}` : shown.map((line) => `\n- ${line}`).join("");
  return [clip(heading + body, ROOM.reason - ROOM_FOR_HINTS), ...hints].join("\n");
}

/** Nothing, unless a marker would work. */
export function markerHint({ finding, takesMarker }: Decision): string[] {
  const marker = takesMarker && finding.kind === "objection" && finding.marker;
  if (!marker) return [];
  return [
    marker.found
      ? needsReason(marker.found)
      : `If this is intended, add \`${marker.name}: <reason>\` ${marker.where}.`,
  ];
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
