/** Asks git which files hold something that no commit has. */
import type { UnsavedFile, World } from "../../../guard.ts";
import { joinPath } from "../../../shared/paths.ts";

/**
 * Parses `git status`: the entry ` M a.py` gives `{ path: "ROOT/a.py", state: "modified", unstaged: true }`.
 * An ignored folder, a submodule and a nested repository are one entry each. A deleted file is left out, since
 * restoring it loses nothing. Undefined when git fails.
 */
export async function unsavedIn(root: string, { git }: World): Promise<UnsavedFile[] | undefined> {
  const args = ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignored=matching"];
  const output = await git.run([...args, "--ignore-submodules=none"], { cwd: root });
  return output?.split("\0").filter(Boolean).flatMap((entry) => {
    const status = entry.slice(0, 2);
    if (status === " D" || status === "D ") return [];
    const path = joinPath(root, entry.slice(3).replace(/\/$/, ""));
    return { path, state: stateOf(status), unstaged: status[1] !== " " };
  });
}

function stateOf(status: string): UnsavedFile["state"] {
  if (status === "??") return "untracked";
  if (status === "!!") return "ignored";
  if (/U|AA|DD/.test(status)) return "conflicted";
  return status.includes("A") ? "added" : "modified";
}

export function isTracked({ state }: UnsavedFile): boolean {
  return state !== "untracked" && state !== "ignored";
}
