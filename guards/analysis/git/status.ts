/** Asks git which files hold something that no commit has. */
import type { World } from "../../guard.ts";
import { joinPath } from "../../shared/paths.ts";

export interface Unsaved {
  path: string;
  /** `added` is in the index and in no commit. An `ignored` entry may be a whole folder. */
  state: "modified" | "added" | "conflicted" | "untracked" | "ignored";
  /** The file differs from the index. */
  unstaged: boolean;
  /** The file had no uncommitted changes until this command line wrote it. */
  fresh?: boolean;
  /** Changes that git cannot list yet, such as a stash about to be popped. They may be in any file. */
  anywhere?: boolean;
}

/**
 * Parses `git status`: the entry ` M a.py` gives `{ path: "ROOT/a.py", state: "modified", unstaged: true }`.
 * Undefined when git fails. A deleted file is left out, since restoring it loses nothing.
 */
export async function unsavedIn(root: string, { git }: Pick<World, "git">): Promise<Unsaved[] | undefined> {
  const args = ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored=matching"];
  const output = await git.run(args, { cwd: root });
  return output?.split("\0").filter(Boolean).flatMap((entry) => {
    const status = entry.slice(0, 2);
    if (status === " D" || status === "D ") return [];
    return { path: joinPath(root, entry.slice(3)), state: stateOf(status), unstaged: status[1] !== " " };
  });
}

function stateOf(status: string): Unsaved["state"] {
  if (status === "??") return "untracked";
  if (status === "!!") return "ignored";
  if (/U|AA|DD/.test(status)) return "conflicted";
  return status.includes("A") ? "added" : "modified";
}

export function isTracked({ state }: Unsaved): boolean {
  return state !== "untracked" && state !== "ignored";
}
