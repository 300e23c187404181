/** Tells what git or a generator could bring back from what exists only once. */
import type { Recoverability, SituationInput } from "../../guard.ts";
import { isOnMainBranch } from "./recoverability/main-branch.ts";

export function recoverabilityOf(input: SituationInput): Recoverability {
  return { isOnMainBranch: (path) => isOnMainBranch(path, input) };
}
