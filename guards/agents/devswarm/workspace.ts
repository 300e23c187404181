/** DevSwarm runs each agent in a workspace of its own, and says so in the environment. */
import type { World } from "../../guard.ts";

/** Undefined outside DevSwarm. Only a child workspace has a branch that it came from. */
export function workspaceKind(env: World["env"]): "primary" | "child" | undefined {
  if (!env.DEVSWARM_REPO_ID?.trim()) return undefined;
  return env.DEVSWARM_SOURCE_BRANCH?.trim() ? "child" : "primary";
}
