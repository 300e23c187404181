/** Whether git, another branch or a generator has something, or this is its only copy. */
import type { Effect } from "../effects.ts";

export interface Recoverability {
  /**
   * Whether the main branch has a file of this name, here or on a remote. In a repository without a main branch,
   * whether it is committed. Undefined when git cannot say.
   */
  isOnMainBranch(path: string): Promise<boolean | undefined>;
  /**
   * What no commit has in the repository around a path, once the effects before `before` have happened. The answer
   * holds until the next question. Undefined outside a repository, or when git fails.
   */
  unsavedWork(path: string, before: Effect): Promise<UnsavedWork | undefined>;
  /** Where the agent has copied or moved a file to, in an earlier call or by the effects before `before`. */
  backupsOf(path: string, before: Effect): Promise<string[]>;
  /** The files at or under a path outside any repository that no tool would make again. */
  looseFiles(path: string): UnsavedFile[];
  /**
   * The ids of the commits that no other branch, tag or remote has, nor the revisions in `kept`. None when their
   * changes were squashed or rebased onto the main or the current branch. Undefined when git does not know a name.
   */
  commitsOnlyOn(branch: string, kept: string[], cwd: string): Promise<string[] | undefined>;
  /** The changes in a stash that the work tree lacks. Undefined when there is no such stash. */
  onlyInStash(name: string, cwd: string): Promise<{ id: string; paths: string[] } | undefined>;
}

/** Every list leaves out generated files, such as build output. */
export interface UnsavedWork {
  root: string;
  /** The files at or under a path that git does not ignore. */
  under(path: string): UnsavedFile[];
  ignoredUnder(path: string): UnsavedFile[];
  /** The submodules and other repositories at or under a path that may hold work of their own. */
  repositoriesUnder(path: string): string[];
  /** What this command line has put in the stash. */
  stashed: UnsavedFile[];
  /** What this command line has put in commits that only the current branch has. */
  committed: UnsavedFile[];
  /** The folders whose `.gitignore` this command line has taken away. */
  unignored: string[];
}

export interface UnsavedFile {
  path: string;
  /** `added` is in the index and in no commit. */
  state: "modified" | "added" | "conflicted" | "untracked" | "ignored";
  /** The file differs from the index. */
  unstaged: boolean;
  /** Where the file is now, if this command line moves it. */
  movedFrom?: string;
  /** The commit or stash that this command line takes the change from. It is not on the disk yet. */
  commit?: string;
  /** It looks like a tool's own state or product: worth a rescue copy, but not a question. */
  maybeGenerated?: boolean;
}
