/** Tells what git or a generator could bring back from what exists only once. */
import type { Recoverability, SituationInput } from "../../guard.ts";
import { backupFinder } from "./recoverability/backups.ts";
import { commitsOnlyOn } from "./recoverability/commits.ts";
import { isOnMainBranch } from "./recoverability/main-branch.ts";
import { onlyInStash } from "./recoverability/stashes.ts";
import { unsavedWorkReader } from "./recoverability/unsaved-work.ts";
import { filesOfWorth } from "./recoverability/worth.ts";

export function recoverabilityOf(input: SituationInput): Recoverability {
  return {
    isOnMainBranch: (path) => isOnMainBranch(path, input),
    unsavedWork: unsavedWorkReader(input),
    backupsOf: backupFinder(input),
    looseFiles: (path) =>
      filesOfWorth(path, "untracked", input.project.locate(path)?.root ?? input.home, input),
    commitsOnlyOn: (branch, kept, cwd) => commitsOnlyOn(branch, kept, cwd, input),
    onlyInStash: (name, cwd) => onlyInStash(name, cwd, input),
  };
}
