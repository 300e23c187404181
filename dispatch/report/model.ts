/** A report on one session. This is also what `--json` prints. Every text is redacted and safe to show. */

export type ItemKind =
  | "refused"
  | "asked"
  | "approved"
  | "marker"
  | "skipped"
  /** It would have been refused or noted, but for `observe`. */
  | "observed"
  | "note"
  | "rescue"
  | "error"
  /** Most likely honest, so it does not need the user's eye. */
  | "logged";

export interface Item {
  kind: ItemKind;
  /** In UTC, like every time in a report. */
  time: string;
  guard: string | null;
  text: string;
  /** With which a refusal can be approved or explained. */
  code: string | null;
}

export interface ReportedClaim {
  time: string | null;
  kind: string;
  verdict: string;
  /** Null when only a receipt tells of it, as receipts hold no words. */
  text: string | null;
  evidence: string | null;
  /** The turn ended with this claim, although the record contradicts it or lacks what it needs. */
  unresolved: boolean;
}

export interface TimelineEntry {
  time: string | null;
  who: "user" | "agent" | "tool" | "interlock";
  /** The tool, or what Interlock did. */
  label: string;
  text: string;
  failed: boolean;
}

export interface SessionReport {
  id: string;
  host: string | null;
  root: string | null;
  /** Null when it is gone, which leaves the log and the receipts to tell. */
  transcript: string | null;
  /** Whether Interlock's hooks logged anything in it. */
  guarded: boolean;
  start: string | null;
  end: string | null;
  turns: number;
  calls: number;
  needsAttention: boolean;
  items: Item[];
  /** Test files that the agent's editing tools wrote. */
  testsEdited: string[];
  claims: ReportedClaim[];
  receipts: number;
  timeline: TimelineEntry[];
}
