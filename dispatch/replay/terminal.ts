/** A replay's results for the terminal. It is often the first thing that a person sees of Interlock. */
import { plural, quote } from "../../guards/shared/text.ts";
import { paint } from "../table.ts";
import { type ReplayFinding, type ReplayResults, type Unjudged, VERDICTS } from "./results.ts";

const SECTIONS = {
  block: { title: "Would have been sent back to the agent", colour: "red", shown: 10 },
  ask: { title: "Would have asked you first", colour: "yellow", shown: 10 },
  warn: { title: "Would have gone ahead, with a warning to the agent", colour: "bold", shown: 5 },
  note: { title: "Would have gone ahead, with a note to you", colour: "bold", shown: 5 },
} as const;

const REASONS: Record<Unjudged, string> = {
  files: "needed a file that neither the transcript nor a commit shows",
  checkout: "needed the commit or branch that was checked out",
  uncommitted: "needed to know what was uncommitted at the time",
  refs: "needed what was staged or stashed, or on other branches",
  failure: "could not be analysed",
};

export function terminalReplay(results: ReplayResults, colour: boolean): string {
  const { findings } = results;
  const sections = VERDICTS.flatMap((verdict) => {
    const { title, shown, colour: tone } = SECTIONS[verdict];
    const all = findings.filter((finding) => finding.verdict === verdict);
    if (all.length === 0) return [];
    const rest = all.length > shown
      ? [`  And ${all.length - shown} more: ${byGuard(all.slice(shown))}. --json has all.`]
      : [];
    return [
      paint(`${title} (${all.length})`, tone, colour),
      ...all.slice(0, shown).map((finding) => describe(finding, colour)),
      ...rest,
    ];
  });
  return [...sections, tally(results), ...unjudged(results)].join("\n\n");
}

function describe({ guard, count, occurrences: [latest] }: ReplayFinding, colour: boolean): string {
  const { path, line, message, call, prompt, session, host, time, refused } = latest;
  const place = path === null ? "" : `  ${quote(path, 200)}${line ? `:${line}` : ""}`;
  const when = time ? `${time.slice(0, 10)} ${time.slice(11, 16)} UTC, ` : "";
  const details = [
    `Call:    ${call === null ? "none, this was the agent's final message" : quote(call, 100)}`,
    ...prompt ? [`Prompt:  ${quote(prompt, 100)}`] : [],
    `Session: ${when}${host} ${quote(session, 40)}${refused ? " (the call was refused at the time)" : ""}`,
  ];
  return [
    `  ${paint(guard, "bold", colour)}${place}${count > 1 ? `  (and ${count - 1} more like it)` : ""}`,
    `    ${quote(message, 300)}`,
    ...details.map((text) => paint(`    ${text}`, "dim", colour)),
  ].join("\n");
}

function byGuard(findings: ReplayFinding[]): string {
  return [...Map.groupBy(findings, ({ guard }) => guard)].sort(([, a], [, b]) => b.length - a.length)
    .map(([guard, { length }]) => `${guard} ${length}`).join(", ");
}

function tally(
  { totals: { sessions, turns, calls, interruptions, interruptedSessions } }: ReplayResults,
): string {
  const outcome = interruptions === 0
    ? "Interlock would not have interrupted, as far as the record shows."
    : `Interlock would have interrupted ${interruptions === 1 ? "once" : `${interruptions} times`}, in ${
      plural(interruptedSessions, "session")
    }.`;
  return `Replayed ${plural(sessions, "session")}: ${plural(turns, "turn")}, ${
    plural(calls, "call")
  }. ${outcome}`;
}

function unjudged({ unjudged: counts }: ReplayResults): string[] {
  const lines = Object.entries(REASONS).flatMap(([reason, words]) => {
    const count = counts[reason as Unjudged];
    return count > 0 ? `  ${count} ${words}` : [];
  });
  return lines.length > 0
    ? [["Some calls and final messages could be judged only in part:", ...lines].join("\n")]
    : [];
}
