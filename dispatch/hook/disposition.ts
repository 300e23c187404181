/** The one rule that turns a finding into an answer, for a call, a stop and `check` alike. */
import type { EventDetail, Finding, Grade, Mode, Objection } from "../../guards/guard.ts";
import type { Config } from "../config/types.ts";

/** What becomes of a finding. `warn` and `advise` tell the agent, `note` the user, and `log` only the log. */
export type Disposition = "block" | "ask" | "warn" | "advise" | "note" | "log";

/** Why an objection was let through: the user skipped its guard, approved it or asked for it, or it has a marker. */
export type Excuse = "skip" | "approval" | "prompt" | "marker";

export interface Decision {
  guard: string;
  finding: Finding;
  disposition: Disposition;
  excuse?: Excuse;
  /** A marker would let it through, so the refusal may suggest one. */
  takesMarker?: boolean;
  /** What would have happened without `observe`. */
  observed?: Disposition;
}

/** `check` judges commits. `retry` is a stop after the agent was sent back. */
export type Occasion = "call" | "settingsChange" | "stop" | "retry" | "check" | "other";

export interface Circumstances {
  occasion: Occasion;
  config: Config;
  /** The user has a skip on the guard. */
  skipped: boolean;
  /** The user's latest word on this finding. */
  consent?: "approval" | "prompt" | "forbidden";
}

/** Only a call can be put to the user, and anything said to the agent at a stop would restart its turn. */
const AT: Record<Occasion, Partial<Record<Disposition, Disposition>>> = {
  call: {},
  check: {},
  settingsChange: { ask: "block", warn: "note" },
  stop: { ask: "note", warn: "note", advise: "log" },
  retry: { block: "log", ask: "log", warn: "log", advise: "log" },
  other: { block: "warn", ask: "warn" },
};

export function occasionOf(what: EventDetail): Occasion {
  if ("retry" in what) return what.retry ? "retry" : "stop";
  if (what.kind === "beforeCall") return "call";
  return what.kind === "settingsChange" ? what.kind : "other";
}

export function interrupts({ disposition }: Pick<Decision, "disposition">): boolean {
  return disposition === "block" || disposition === "ask";
}

export function isFloor(finding: Finding): boolean {
  return finding.kind === "objection" && finding.floor === true;
}

export function lossesOf({ finding }: Decision): string[] {
  return "loses" in finding && finding.loses || [];
}

export function decideFinding(guard: string, finding: Finding, circumstances: Circumstances): Decision {
  const { occasion, config, skipped } = circumstances;
  if (skipped) return { guard, finding, disposition: "log", excuse: "skip" };

  const weighed = finding.kind === "objection"
    ? weigh(guard, finding, circumstances)
    : { disposition: ({ advice: "advise", note: "note", loss: "log" } as const)[finding.kind] };
  const disposition = AT[occasion][weighed.disposition] ?? weighed.disposition;
  const isObserved = config.observe && occasion !== "check" && !isFloor(finding) && disposition !== "log";
  return isObserved
    ? { guard, finding, ...weighed, disposition: "log", observed: disposition }
    : { guard, finding, ...weighed, disposition };
}

function weigh(
  guard: string,
  { grade, floor, marker }: Objection,
  { config, consent }: Circumstances,
): Pick<Decision, "disposition" | "excuse" | "takesMarker"> {
  const { mode, floorMode = mode } = config.guards[guard];
  if (floor) return { disposition: underMode(grade, floorMode) };

  const forbidden = consent === "forbidden";
  const disposition = underMode(forbidden && grade !== "block" ? "ask" : grade, mode);
  if (disposition === "log" || forbidden) return { disposition };
  // The user hears of what would have been stopped. A mere note needs no telling once it is explained.
  const excused = interrupts({ disposition }) ? "note" : "log";
  if (consent) return { disposition: excused, excuse: consent };
  if (!marker || config.markers === "off") return { disposition };

  const needsTheUser = config.markers === "ask" || marker.testFailed;
  if (!marker.found?.reasoned) return { disposition, takesMarker: !needsTheUser };
  if (needsTheUser) return { disposition: disposition === "block" ? "ask" : disposition };
  return { disposition: excused, excuse: "marker" };
}

function underMode(grade: Grade, mode: Mode): Disposition {
  if (mode === "on") return grade;
  return mode === "off" ? "log" : mode;
}
