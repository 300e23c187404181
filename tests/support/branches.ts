/** Commits on a branch of a scratch project, for `check` and `audit` to judge. */
import { command } from "./run.ts";

export async function commit(scratch, tree, message = "Change") {
  scratch.write(tree);
  await scratch.git("add", "--all");
  await scratch.git("commit", "--allow-empty", "--message", message);
}

/** Commits each `[tree, message]` on a new branch. */
export async function branch(scratch, changes) {
  await scratch.git("switch", "--create", "work");
  for (const [tree, message] of changes) await commit(scratch, tree, message);
}

export async function checkBranch(scratch, changes, ...flags) {
  await branch(scratch, changes);
  return await command(["check", "--base", "main", ...flags], scratch);
}
