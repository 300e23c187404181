/** What else changed that could explain a change to a test. It reaches back past the session's own commits. */

export interface RelatedChange {
  /** A file's text at the last commit that this session did not make. Null and undefined are as in `git.committed`. */
  baseline(path: string): Promise<string | null | undefined>;
  /** The files that `wanted` picks, of those that differ from the baseline once this call has run. */
  changedFiles(wanted: (path: string) => boolean): Promise<FileVersions[]>;
  /** What became of the code that a test exercises. */
  ofCode(test: TestCode): Promise<CodeChange>;
  /** Whether the last run that took in this file showed one of these tests failing. */
  failedLastRun(path: string, names: string[]): Promise<boolean>;
}

export interface FileVersions {
  path: string;
  /** "" for a new file. */
  before: string;
  /** "" for a file that is gone. */
  after: string;
}

/** Comments, layout and a move to another file leave code `untouched`. */
export type CodeChange = "removed" | "changed" | "untouched";

/** A test, or some of its checks, by the names and strings in it. */
export interface TestCode {
  path: string;
  /** The whole file, as it was. */
  text: string;
  /** The names in the test, in the helpers that it calls, and in its file's set-up. */
  uses: ReadonlySet<string>;
  /** The names and strings in the part that is lost. */
  lostNames: string[];
  lostStrings: string[];
  /** The names that the file goes on using. Undefined when nothing is left of it. */
  keptNames?: ReadonlySet<string>;
}
