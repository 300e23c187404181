/** A session's record in host-neutral terms. Adapters read it from the end, and only as far as they are asked. */
import type { Call, CallResult } from "./event.ts";

export interface Transcript {
  path: string;
  /** In bytes. */
  size: number;
  /** Entries, newest first. Stop iterating to stop reading. */
  entries(scan?: Scan): Iterable<Entry>;
  /** The records of subagents last active at or after `since` (Unix milliseconds). */
  subagents(since: number): Transcript[];
}

export interface Scan {
  /** How far back to read. When it ends the scan before the record's start, the last entry is `cut`. */
  maxBytes?: number;
  /** Only calls with these kinds of action are wanted, so a reader may pass over other rows unparsed. */
  only?: Call["action"]["kind"][];
}

export type Entry = EntryBody & {
  /** Unix milliseconds. */
  at?: number;
};

type EntryBody =
  /** A person opened a turn. */
  | { kind: "prompt"; id: string; text: string }
  /** What the user picked or typed in the host's question tool. The agent wrote `question`, and any choices. */
  | { kind: "answer"; text: string; question: string }
  /** Text given to the agent inside a turn: hook feedback and context, notifications, a person's aside. */
  | { kind: "context"; text: string }
  | { kind: "message"; text: string; model?: string }
  /** `result` is missing when the record has none yet. A background call carries its final one, if it came. */
  | { kind: "call"; call: Call; cwd?: string; model?: string; result?: CallResult }
  | { kind: "compaction" }
  | { kind: "cut" };
