/** The state of the work as a turn began. It is kept in the session's state, never in the repository. */
import type { Files, Store } from "../../../guard.ts";
import { joinPath } from "../../../shared/paths.ts";

export const TURN_START = "turn";

export interface TurnStart {
  /** The host's id for the turn, or "". */
  turn: string;
  /** Unix milliseconds, or 0 when nothing was noted. */
  time: number;
  /** The session's activity file. */
  activity: string;
  /** The transcript's size. What it gains is this turn. */
  transcriptBytes: number;
  /** The work trees of the project and of the working folder, each followed by its changed submodules. */
  checkouts: Checkout[];
  /** Each file that differed from its commit, by its absolute path. */
  dirty: Record<string, SavedFile>;
  /** The stamp of each file that held only the session's work. */
  owned: Record<string, string>;
  /** The earlier turns in which the agent committed or stashed. */
  committing: CommittingTurn[];
  /** The start of earlier work that no stop has reviewed, as when the user interrupted it. */
  unreviewed?: TurnStart;
}

export interface Checkout {
  top: string;
  /** "" before the first commit. */
  head: string;
  /** How many entries HEAD's reflog had. */
  reflog: number;
  /** The commits that HEAD was last on. */
  recent: string[];
  stashes: string[];
  /** The other sides of a merge, rebase or pick that was under way. */
  incoming: string[];
  /** The outermost files and folders that git ignored, and the repositories nested in this one. */
  unlisted: string[];
}

export interface SavedFile {
  /** "" for a deleted file. */
  stamp: string;
  /** Where its bytes are kept, unless it was too large or there were too many. */
  copy?: string;
  /** The permissions of a file that was copied. */
  mode?: number;
  /** Its text, in a record that was migrated and so has no copies. */
  text?: string;
}

export interface CommittingTurn {
  /** Unix milliseconds. */
  from: number;
  to: number;
  /** Commits that were there before, which a time in whole seconds cannot tell apart. */
  known: string[];
  /** The files that held uncommitted work of the user's. */
  usersFiles: string[];
}

export const NO_TURN_START: TurnStart = {
  turn: "",
  time: 0,
  activity: "",
  transcriptBytes: 0,
  checkouts: [],
  dirty: {},
  owned: {},
  committing: [],
};

/** As the first release stored it. A file's text is null if it was deleted, and false if it was not copied. */
const FIRST_FORMAT = { turn: "", top: "", head: "", time: 0, dirty: [] as [string, string | null | false][] };

export function readTurnStart(session: Store): TurnStart {
  const start = session.read(TURN_START, NO_TURN_START);
  return start.time > 0 ? start : migrate(session.read("turn-start", FIRST_FORMAT));
}

/** It changes whenever the file is written. */
export function stampOf(path: string, files: Files): string {
  const info = files.stat(path, { link: true });
  return info ? `${info.size} ${info.modified}` : "";
}

function migrate({ turn, top, head, time, dirty }: typeof FIRST_FORMAT): TurnStart {
  if (top === "") return NO_TURN_START;
  const saved = dirty.map(([name, text]): [string, SavedFile] => [
    joinPath(top, name),
    { stamp: text === null ? "" : "unknown", text: typeof text === "string" ? text : undefined },
  ]);
  const checkout = { top, head, reflog: 0, recent: [], stashes: [], incoming: [], unlisted: [top] };
  return { ...NO_TURN_START, turn, time, checkouts: [checkout], dirty: Object.fromEntries(saved) };
}
