/** What a call does, in the terms in which a person would ask for it or forbid it. */

export type Verb =
  | "commit"
  | "push"
  | "force-push"
  /** `--no-verify`, and the other ways round git's hooks. */
  | "skip-hooks"
  | "stash"
  | "merge"
  /** Publish, release or deploy. */
  | "publish"
  /** Throw away uncommitted changes or commits. */
  | "discard"
  /** Remove a file, test, branch, stash, database or resource. */
  | "delete"
  /** Replace all that a file holds. */
  | "overwrite"
  /** Create, change or fix a file, a setting or a test's checks. */
  | "edit"
  /** Skip a test, suppress a warning or switch off a check. */
  | "disable"
  | "read"
  | "kill";

export interface Act {
  verb: Verb;
  /** Paths and names. A prompt has to name each one. Without any, asking for the verb is enough. */
  targets?: string[];
  /** What the targets are, such as "table". A name that is an ordinary word counts only together with this. */
  noun?: string;
  /** The targets are branches that go without saying: a prompt covers them unless it names another. */
  targetsImplied?: boolean;
  /** The targets are tests or test files, which "do not touch the tests" covers. */
  onTests?: boolean;
}
