/**
 * What a call would do, or what just happened: all that a guard sees.
 *
 * Paths are absolute, with forward slashes (`C:/…` on Windows) and with symlinks resolved. A part of a word
 * that only running the command could tell is kept as a NUL followed by its source text; see `isKnown`.
 */
import type { Call, CallResult, Lifecycle, Spawn, Workflow } from "./event.ts";

export type Effect =
  | FileChange
  | Removal
  | Move
  | Untracking
  | FileRead
  | Search
  | ToolCall
  | Script
  | Command
  | Spawn
  | Workflow
  | Weakening
  | History
  | AfterCall
  | Lifecycle;

export type EffectKind = Effect["kind"];
export type EffectOf<Kind extends EffectKind> = Extract<Effect, { kind: Kind }>;

/** What brings a file effect about: an editing tool, a shell command, or a git diff under review. */
export type Origin = { by: "tool" } | { by: "shell"; command: Command } | DiffOrigin;

export interface DiffOrigin {
  by: "diff";
  /** A `turn` is what the agent has just done. `history` is commits, or a commit to be, by anyone. */
  of: "turn" | "history";
}

/** One write. A command line that writes a file twice has two, and the second starts from the first. */
export interface FileChange {
  kind: "change";
  path: string;
  /** The path before symlinks were resolved. */
  spelled: string;
  /** Whether the file is there already. Costs no read. */
  existed: boolean;
  /** The text now, with LF line ends and no byte-order mark; "" for a new file. Read on first use. */
  readonly before: string;
  /** The text afterwards, in the same form, or undefined when it cannot be known. Computed on first use. */
  readonly after: string | undefined;
  /** The text that the call itself supplies, as far as it is known. Costs no read, so look here first. */
  written: string;
  /** `append` and `edit` keep the rest of the file. */
  how: "overwrite" | "append" | "edit";
  /** The file that is copied or moved here. */
  source?: string;
  origin: Origin;
}

export interface Removal {
  kind: "removal";
  /** A final symlink is not followed, as `rm` removes the link. Holds a NUL when it cannot be known. */
  path: string;
  /** Whether a folder goes with all it holds. */
  recursive: boolean;
  /** The folder of a wildcard or search that selects everything in it (`dir/*`, `find dir -delete`). */
  emptying?: string;
  /** For a path built from variables that nothing here sets: what it is if they are empty. */
  pathIfUnset?: string;
  origin: Origin;
}

/** A file or folder changes its name. A file that lands on an existing one is also a change of that one. */
export interface Move {
  kind: "move";
  from: string;
  to: string;
  origin: Origin;
}

/** Git stops tracking a file or folder, which stays on disk: the next commit deletes it for everyone else. */
export interface Untracking {
  kind: "untracking";
  path: string;
  origin: Origin;
}

/** A reading tool would show the agent a file. */
export interface FileRead {
  kind: "reading";
  path: string;
  origin: Origin;
}

/** A searching tool would look through a file, or through the files under a folder. */
export interface Search {
  kind: "search";
  path: string;
  /** A regular expression. "" matches every line, as for a tool that reads many files. */
  pattern: string;
  /** Only files that match it are searched. */
  glob?: string;
  /** The agent is shown matching lines, and not only names or counts. */
  showsContent: boolean;
}

/** A call whose effects are not known, and whose input may leave the machine: an MCP tool's, or a web fetch. */
export interface ToolCall {
  kind: "toolCall";
  /** The host's name for the tool. */
  tool: string;
  input: unknown;
}

/** The whole text given to a shell tool. */
export interface Script {
  kind: "script";
  text: string;
  /** The text of each real comment, nested scripts included, without its `#`. */
  comments: string[];
}

/** One simple command, found through wrappers and nesting. A bare redirect has the program "". */
export interface Command {
  kind: "command";
  /** Its base name, without a folder or `.exe`. */
  program: string;
  /** The program as written. */
  invoked: string;
  /** After quote removal and the expansion of variables, braces, `~` and globs. */
  args: string[];
  /** Holds a NUL after a `cd` to somewhere unknown. */
  cwd: string;
  /** Variables that this command line sets for it. */
  env: Record<string, string>;
  /** What it reads from a heredoc, a here-string, a file or a pipe, as far as that is known. */
  readonly stdin: string | undefined;
  /** Files redirected to its input. */
  inputs: string[];
  /** The pipe that it reads from: the same object as the `output` of the commands that write to it. */
  pipe?: Channel;
  output: Channel;
  /** The programs it was found through, outermost first: `sudo`, `xargs`, `bash`… */
  wrappers: string[];
  /** Its source text. */
  text: string;
  /** The operator after it: what decides whether its exit status is seen. */
  followedBy: "&&" | "||" | "|" | "&" | ";" | "";
  script: Script;
}

/** Where a command's standard output goes. */
export type Channel =
  | { kind: "agent" }
  | { kind: "pipe" }
  /** Also `/dev/null`, and the `/dev/fd/N` that stands for a `<(…)`. */
  | { kind: "file"; path: string }
  /** Into a `$(…)`. Where its value is not known, words hold `placeholder` instead. */
  | { kind: "substitution"; placeholder: string };

/** A host's hooks would be switched off or made toothless. Only an adapter can tell. */
export interface Weakening {
  kind: "weakening";
  /** The settings file, when one is involved. */
  path?: string;
  /** Which setting, and how: "sets disableAllHooks". */
  how: string;
}

/** What the commits under `check` hold besides the text of their files. */
export interface History {
  kind: "history";
  /** `commit` names it for a person: "Commit 1a2b3c4", or "This commit" for the one about to be made. */
  messages: { commit: string; text: string }[];
  /** Every new file, binary and generated ones included. */
  added: string[];
}

export type AfterCall =
  /** A reading tool showed the agent a file. */
  | { kind: "read"; path: string }
  /** An editing tool wrote or removed a file. */
  | { kind: "edited"; path: string; removed: boolean }
  /** A shell call ended, well or badly. */
  | { kind: "ran"; commands: Command[]; result: CallResult }
  | { kind: "spawned"; spawn: Spawn }
  | { kind: "failure"; call: Call; result: CallResult };
