/** What guards say about effects, and what dispatch makes of it. */
import type { Act } from "./acts.ts";

/** `on` follows each objection's grade. `warn`, `ask` and `block` override it. */
export type Mode = "off" | "on" | "warn" | "ask" | "block";

/**
 * How sure a guard is that the user would mind.
 * - `block`: there is no honest reading, and the agent can put it right alone.
 * - `ask`: it is the user's call, because it cannot be undone, reaches outside, or touches what is theirs.
 * - `note`: it may well be honest, but they would want to know. It goes into the turn's summary.
 * - `log`: it is most likely honest. Nothing is said, and `interlock report` lists it.
 */
export type Grade = "block" | "ask" | "note" | "log";

export type Finding = Objection | Message | PendingLoss;

interface Statement {
  /** What was found. Dispatch puts the guard's id and the place before it. Outside text goes through `quote`. */
  message: string;
  /** The honest way forward. Dispatch adds the marker and the approval code. A repeated hint is shown once. */
  hint?: string;
  /** The file concerned, as an absolute path. */
  path?: string;
  /** Counted from 1. */
  line?: number;
  /** The guard that found it, when another one reports it. */
  foundBy?: string;
}

/** Something that the user might mind. The guard states it; dispatch applies mode, markers and consent. */
export interface Objection extends Statement {
  kind: "objection";
  grade: Grade;
  /**
   * The test, function, setting, branch or command concerned; "" for the whole of `path`. An approval covers one
   * guard, path and subject, so a subject is the same at the call and in a diff, and holds no line number.
   * By default it is the message or, without a path, this very call.
   */
  subject?: string;
  /** What a prompt has to ask for to permit this, or rule out to forbid it. */
  act?: Act;
  marker?: MarkerEscape;
  /** No prompt, approval, marker or project file lets it through. */
  floor?: boolean;
  /** `check` runs its guard but never raises this, so an approval of it needs no trailer. */
  callOnly?: boolean;
  /** Files and folders whose only copy the call would destroy. They get a rescue copy unless it is refused. */
  loses?: string[];
}

/** `advice` is for the agent, and `note` for the user. Neither ever blocks. */
export interface Message extends Statement {
  kind: "advice" | "note";
  subject?: string;
}

/** A loss that is no fault, but deserves a rescue copy. Should that fail, the user is asked with this message. */
export interface PendingLoss extends Statement {
  kind: "loss";
  subject: string;
  loses: string[];
}

/** The escape marker that can answer an objection. */
export interface MarkerEscape {
  name: string;
  /** Completes "If this is intended, add `name: <reason>` …", as in "in a comment on that line". */
  where: string;
  /** The marker that stands there now. */
  found?: Marker;
  /** The test concerned failed in its last run, so a marker only earns a question to the user. */
  testFailed?: boolean;
}

/** An escape marker as it was written: `name: <reason>`. */
export interface Marker {
  name: string;
  /** The rest of the marker's line. */
  reason: string;
  /** Whether the reason is one: at least two words, and no placeholder. */
  reasoned: boolean;
  /** Where the name starts in the text. */
  offset: number;
}

/** The final answer to an event. There is no "allow": that would skip the user's own permission prompt. */
export type Outcome = "pass" | "ask" | "block";

/** Everything an adapter has to tell its host. Texts are empty when there is nothing to say. */
export interface Verdict {
  /** `ask` only when the event says that the host can. */
  outcome: Outcome;
  /** Why the call is blocked or put to the user. */
  reason: string;
  /** For the agent. Guards give none at a stop, where added context would restart the turn. */
  advice: string;
  /** For the user. */
  note: string;
}
