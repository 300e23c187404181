/** Which deeds change the code that an earlier run checked. */
import type { Command, World } from "../../guard.ts";
import { kindOf } from "../classify.ts";
import { resolvePath } from "../paths.ts";
import type { CallStep, Touch } from "./record.ts";
import { checkOf } from "./runners.ts";

const DOCUMENTATION = /^(?:docs?|documentation)\//;

export function isSource(path: string, world: World): boolean {
  const kind = kindOf(path, world);
  return (kind === "source" || kind === "test") &&
    !DOCUMENTATION.test(world.project.locate(path)?.relative ?? "");
}

/** A subagent at work in a worktree of its own neither spoils nor fails the parent's run. */
export function isElsewhere({ bySubagent, cwd }: CallStep, { project, cwd: here }: World): boolean {
  if (!bySubagent || cwd === undefined) return false;
  return project.locate(resolvePath(here, cwd))?.root !== project.locate(here)?.root;
}

/**
 * The source that a deed changed, as messages show it. Deeds come newest first, and `scratch` gathers the
 * uncommitted files that were cleared away again: neither that nor their writing changes what was tested.
 */
export async function editOf(
  deed: Command | Touch,
  step: CallStep,
  scratch: Set<string>,
  world: World,
): Promise<string | undefined> {
  if (isElsewhere(step, world)) return undefined;
  if (deed.kind === "command") return step.result?.status === "ok" ? editByGit(deed, world) : undefined;
  const { path, by, removed } = deed;
  if (!isSource(path, world) || scratch.has(path) || by && isFormatter(by)) return undefined;
  if (!removed || await world.git.committed(path)) return world.project.show(path);
  scratch.add(path);
}

function isFormatter(command: Command): boolean {
  const check = checkOf(command);
  return check?.known === "tool" && check.shows.join() === "lint";
}

function editByGit({ program, args: [subcommand, ...args], cwd }: Command, world: World): string | undefined {
  if (program !== "git" || args.some((arg) => /^(?:--check|--stat|--cached|--staged|-b|-B)$/.test(arg))) {
    return undefined;
  }
  if (subcommand === "apply") return "a patch";
  if (subcommand !== "restore" && subcommand !== "checkout") return undefined;
  const path = args.map((arg) => resolvePath(cwd, arg)).find((path) => isSource(path, world));
  return path && world.project.show(path);
}
