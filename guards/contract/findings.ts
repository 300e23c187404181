/** What guards say about effects, and what dispatch makes of it. */

export type Mode = "off" | "warn" | "ask" | "block";

export interface Finding {
  /**
   * - `objection`: blocks, asks or warns, as the guard's mode says.
   * - `advice`: text for the agent; never blocks.
   * - `note`: text for the user; never blocks.
   * - `excused`: an objection that a marker answered. Shown to nobody, but logged and remembered for the turn.
   */
  kind: "objection" | "advice" | "note" | "excused";
  /** What was found. Dispatch puts the guard's id and the place before it. Outside text goes through `quote`. */
  message: string;
  /** The honest way forward, then the escape. A hint shared by several findings is shown once. */
  hint?: string;
  /** The file concerned, as an absolute path. */
  path?: string;
  /** Counted from 1. */
  line?: number;
  /** Leaves an objection to the user even in `block` mode. */
  ask?: boolean;
}

/** The final answer to an event. There is no "allow": that would skip the user's own permission prompt. */
export type Outcome = "pass" | "ask" | "block";

/** Everything an adapter has to tell its host. Texts are empty when there is nothing to say. */
export interface Verdict {
  outcome: Outcome;
  /** Why the call is blocked or put to the user. */
  reason: string;
  /** For the agent. Guards give none at a stop, where added context would restart the turn. */
  advice: string;
  /** For the user. */
  note: string;
}
