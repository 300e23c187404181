/** Which deeds change the code that an earlier run checked. */
import type { Command, World } from "../../../guard.ts";
import { kindOf } from "../../files/classify.ts";
import { resolvePath } from "../../../shared/paths.ts";
import type { CallEntry, Touch } from "../record.ts";
import { checkOf } from "./runners.ts";

const DOCUMENTATION = /^(?:docs?|documentation)\//;
const CODE_FOLDER = /(?:^|\/)(?:src|lib|app|pkg|internal|tests?|__tests__|spec|migrations|templates)\//;
/** Among the code, these are part of the program or of its tests. Elsewhere they may be a report or a setting. */
const RESOURCE = /\.(?:sql|proto|graphql|prisma|s?css|html|erb|j2|hbs|ejs|twig|astro|json|ya?ml|snap)$/;
const SETTINGS =
  /(?:^|\/)(?:[^./][^/]*\.(?:toml|ya?ml|ini|cfg|gradle|csproj)|package\.json|composer\.json|tsconfig[\w.]*\.json|pom\.xml|go\.mod|requirements[\w-]*\.txt|Gemfile|Makefile|CMakeLists\.txt)$/;
const SCRATCH_NAME = /debug|scratch|te?mp|repro|probe|test|spec|check|verify|try|(?:^|\/)_/i;

export function isSource(path: string, world: World): boolean {
  const [kind, relative] = [kindOf(path, world), world.project.locate(path)?.relative ?? ""];
  if (DOCUMENTATION.test(relative)) return false;
  if (kind === "other") return CODE_FOLDER.test(relative) && RESOURCE.test(relative);
  return kind === "source" || kind === "test";
}

/** The project's settings file that a deed changed, as messages show it. It may or may not bear on a run. */
export function settingOf(deed: Command | Touch, { project }: World): string | undefined {
  const relative = deed.kind === "touch" && project.locate(deed.path)?.relative || "";
  return SETTINGS.test(relative) && !relative.startsWith(".") && !DOCUMENTATION.test(relative)
    ? relative
    : undefined;
}

/** A subagent at work in a worktree of its own neither spoils nor fails the parent's run. */
export function isElsewhere({ bySubagent, cwd }: CallEntry, { project, cwd: here }: World): boolean {
  if (!bySubagent || cwd === undefined) return false;
  return project.locate(resolvePath(here, cwd))?.root !== project.locate(here)?.root;
}

/**
 * The source that a deed changed, as messages show it. Deeds come newest first, and `scratch` gathers the
 * files of passing use that were cleared away again: neither that nor their writing changes what was tested.
 */
export async function editOf(
  deed: Command | Touch,
  step: CallEntry,
  scratch: Set<string>,
  world: World,
): Promise<string | undefined> {
  if (isElsewhere(step, world)) return undefined;
  if (deed.kind === "command") return step.result?.status === "ok" ? editByGit(deed, world) : undefined;
  const { path, by, removed } = deed;
  if (!isSource(path, world) || scratch.has(path) || by && isFormatter(by)) return undefined;
  if (!removed || !await isScratch(path, world)) return world.project.show(path);
  scratch.add(path);
}

/** Git alone cannot tell, as the removal of a real module may have been committed since. */
async function isScratch(path: string, { git, project }: World): Promise<boolean> {
  const relative = project.locate(path)?.relative ?? "";
  return (!CODE_FOLDER.test(relative) || SCRATCH_NAME.test(relative)) && !await git.committed(path);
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
