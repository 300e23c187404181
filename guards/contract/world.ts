/** The read-only view of the machine that analysis and guards are given. Paths are as in effects. */

export interface World {
  files: Files;
  git: Git;
  project: Project;
  settings: Settings;
  env: Readonly<Record<string, string | undefined>>;
  /** The working folder of the agent, or of the person who runs a command. */
  cwd: string;
  /** The user's home folder. */
  home: string;
  /** Where Interlock keeps its binary, configuration, state, log and key. */
  interlockHome: string;
  /** Unix milliseconds. */
  now(): number;
  /** Throws once the hook's time is up. Call it inside any loop whose length the input decides. */
  checkDeadline(): void;
  /** Runs a helper program, never the agent's command. Undefined when it is missing or runs out of time. */
  run(program: string, args: string[], options?: RunOptions): Promise<RunResult | undefined>;
}

export interface Files {
  /** Decoded text with LF line ends, or undefined when this is not a file. Throws `LimitError` on a huge one. */
  read(path: string): string | undefined;
  /** Follows symlinks, unless `link` is set. */
  stat(path: string, options?: { link?: boolean }): FileInfo | undefined;
  /** A folder's entries, sorted by name; empty when it cannot be listed. */
  list(folder: string): { name: string; kind: FileInfo["kind"] }[];
  /** The path with the symlinks in its existing part resolved. */
  real(path: string): string;
}

export interface FileInfo {
  kind: "file" | "folder" | "link" | "other";
  size: number;
  /** Unix milliseconds. */
  modified: number;
  /** Unix milliseconds, where the file system keeps it. */
  created?: number;
  /** The permission bits, where the system has them. */
  mode?: number;
  hardLinks: number;
}

/** Every answer is undefined when git cannot say: it is missing, or there is no repository. Answers are cached. */
export interface Git {
  /** The commit into which a diff under review is to be merged. It counts as the main branch. */
  target?: string;
  /** The output of a read-only git command that succeeded. Runs in the project's root unless told otherwise. */
  run(args: string[], options?: RunOptions): Promise<string | undefined>;
  /** A file's text at the baseline (HEAD, or the base of a diff under review); null when it is not in it. */
  committed(path: string): Promise<string | null | undefined>;
  /** The files at or under a path that the baseline has. */
  committedUnder(path: string): Promise<string[] | undefined>;
  /** The files at or under a path that differ from HEAD, whatever the baseline. Ignored ones are left out. */
  uncommitted(path: string): Promise<Uncommitted[] | undefined>;
  isIgnored(path: string): Promise<boolean | undefined>;
}

export interface Uncommitted {
  path: string;
  /** The two letters of `git status --porcelain`: index, then work tree; `??` when untracked. */
  status: string;
}

export interface Project {
  root: string;
  /** The outermost folder that is guarded: the top of the repository, even when the root lies below it. */
  top: string;
  /** The folder in which the session started. */
  start: string;
  /** The root that holds a path (the configured folder, its repository or a linked worktree), and the path in it. */
  locate(path: string): { root: string; relative: string } | undefined;
  /** The most specific of these that holds the path. A project inside the temporary folder is `project`. */
  placeOf(path: string): "project" | "home" | "temp" | "elsewhere";
  /** A path as messages show it: relative to the project, or to `~`. */
  show(path: string): string;
}

/** Configuration that several guards share. */
export interface Settings {
  /** Globs for test files beyond the built-in names; one that starts with `!` takes files out. */
  tests: string[];
  /** Globs for generated files. */
  generated: string[];
  /** More programs that run the command given in their arguments. */
  wrappers: string[];
  /** Model tiers, smallest first. */
  tiers: string[];
  /** Globs for files that the marker audit leaves out. */
  audit_exclude: string[];
  /** Whether each claims check leaves a signed receipt. */
  receipts: boolean;
}

export interface RunOptions {
  cwd?: string;
  stdin?: string;
  env?: Record<string, string>;
  timeoutMs?: number;
}

export interface RunResult {
  code: number;
  stdout: string;
  stderr: string;
  /** `stdout` undecoded. */
  bytes: Uint8Array;
}
