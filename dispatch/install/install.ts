/** Plans an install, and afterwards reports anything that would still keep the host from running the hooks. */
import type { Install } from "../../adapters/settings/record.ts";
import { isInside, joinPath, samePath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { guardsOn, resolveConfig } from "../config/resolve.ts";
import type { Config } from "../config/types.ts";
import { loadGuards } from "../load-guards.ts";
import { holds, installedBinary, placeBinary } from "./binary.ts";
import { type Diagnostic, warning } from "../doctor/check.ts";
import { obstacles } from "../doctor/obstacles.ts";
import { checkTests } from "../doctor/project.ts";
import { packageGuards, teamGuards } from "./team-guards.ts";
import { wantedHooks } from "./hooks.ts";
import { type PlanStep, recordedInstall } from "./plan.ts";
import { routesFor } from "./routes.ts";
import { planEntries } from "./settings-file.ts";
import type { BinarySource } from "./source.ts";
import { planSubfolders } from "./subfolders.ts";
import type { InstallTarget } from "./target.ts";

/** Gives the steps that change the settings, and the install as it will be recorded. */
export async function planWiring(
  target: InstallTarget,
  config: Config,
  world: World,
): Promise<{ steps: PlanStep[]; install: Install }> {
  const { host, scope, path } = target;
  const earlier = recordedInstall(path, world);
  const { guards, projects } = await guardsToServe(target, config, earlier, world);
  const call = { scope, binary: installedBinary(world), home: world.home };
  const wanted = wantedHooks(host, routesFor(guards, host.wiring), call);
  const { steps, install } = planEntries(target, wanted, projects, world);
  return { steps: [...steps, ...planSubfolders(target, guards, world)], install };
}

export function planBinary({ origin, bytes }: BinarySource, world: World): PlanStep[] {
  const target = installedBinary(world);
  if (bytes && holds(target, bytes)) return [];
  return [{ title: `Copy ${origin} to ${target}`, run: () => bytes && placeBinary(bytes, world) }];
}

/** What to know before agreeing. */
export async function cautions(
  { host, scope }: InstallTarget,
  config: Config,
  world: World,
): Promise<string[]> {
  const guards = await loadGuards(guardsOn(config));
  const moved = !samePath(world.interlockHome, world.files.real(joinPath(world.home, ".interlock")));
  return [
    ...config.warnings,
    ...guards.map(({ id, notice }) => notice && `${id} ${notice}.`),
    moved && `Start ${host.title} with the same INTERLOCK_HOME, or the hooks will use ~/.interlock.`,
    scope === "project" && !isInside(world.home, world.interlockHome) &&
    "The binary is outside your home folder, so teammates need it at the very same path.",
  ].filter((line) => typeof line === "string");
}

export async function checkInstall(
  { host }: InstallTarget,
  install: Install,
  world: World,
): Promise<Diagnostic[]> {
  const pending = await host.wiring.pendingSteps?.(install, world) ?? [];
  const inProject = world.files.stat(joinPath(world.project.root, ".git")) !== undefined;
  return [
    ...await obstacles(host, world),
    ...pending.map(({ what, cure }) => warning(what, cure)),
    ...inProject ? [await checkTests(world)].filter(({ status }) => status !== "ok") : [],
  ];
}

/**
 * A user-scope file serves every project. It is wired for the user's own configuration, and for what each
 * project in which `install` has run adds to that; so no project's file takes anything from another project.
 */
async function guardsToServe(
  { scope }: InstallTarget,
  config: Config,
  earlier: Install | undefined,
  world: World,
): Promise<{ guards: string[]; projects: Record<string, string[]> }> {
  const inPackages = await packageGuards(config, world);
  const here = [...new Set([...guardsOn(config), ...inPackages])];
  if (scope === "project") return { guards: [...teamGuards(config, world), ...inPackages], projects: {} };
  if (scope === "local") return { guards: here, projects: {} };
  const own = guardsOn(resolveConfig(config.layers.filter((layer) => layer.scope === "user"), [], world));
  const added = { ...earlier?.projects, [world.project.root]: here.filter((id) => !own.includes(id)) };
  const projects = Object.entries(added).filter(([root, ids]) => ids.length > 0 && world.files.stat(root));
  return { guards: [...own, ...projects.flatMap(([, ids]) => ids)], projects: Object.fromEntries(projects) };
}
