/**
 * Some hosts read a project's settings only when they start in its top folder. For those, a project install also
 * puts entries in a personal file that the host reads in subfolders too.
 */
import { VIA_SUBFOLDER } from "../../adapters/hosts.ts";
import { isForSubfolders } from "../../adapters/settings/entries.ts";
import { subfolderFile, type WiredHost } from "../../adapters/settings/places.ts";
import { liveEntries, survey, usesPlugin } from "../../adapters/settings/survey.ts";
import { readPointer, repositoryTop } from "../../guards/analysis/git/repository.ts";
import { joinPath, relativeTo } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { installedBinary } from "./binary.ts";
import { readExactly, replaceFile } from "./disk.ts";
import { wantedHooks } from "./hooks.ts";
import { type PlanStep, recordedInstall } from "./plan.ts";
import { routesFor } from "./routes.ts";
import { planEntries, planRemoval } from "./settings-file.ts";
import type { InstallTarget } from "./target.ts";

/** `guards` are those that the project's entries serve, or undefined when the entries are being removed. */
export function planSubfolders(
  project: InstallTarget,
  guards: string[] | undefined,
  world: World,
): PlanStep[] {
  const { host } = project;
  const place = project.scope === "project" && subfolderFile(host, world);
  if (!place) return [];
  const { scope, path } = place;
  const target = { host, scope, path };
  const earlier = recordedInstall(path, world);
  if (earlier && !isForSubfolders(earlier) || !earlier && (!guards || hasOwnInstall(host, world))) return [];

  // The file may serve several projects or worktrees, and keeps its entries until the last of them is uninstalled.
  const served = Object.entries({ ...earlier?.projects, [world.project.root]: guards })
    .filter((entry): entry is [string, string[]] => entry[1] !== undefined && !!world.files.stat(entry[0]));
  if (served.length === 0) return planRemoval(target, world).steps;

  // In a local file they are copies of the project's entries, so that the host runs each pair once.
  const call = { scope: "project", binary: installedBinary(world), home: world.home } as const;
  const routes = routesFor(served.flatMap(([, ids]) => ids), host.wiring);
  const wanted = wantedHooks(host, routes, call, scope === "user" ? VIA_SUBFOLDER : undefined);
  const { steps } = planEntries(target, wanted, Object.fromEntries(served), world);
  const why = `, since ${host.title} ignores a project's settings when it starts in a subfolder`;
  return [
    ...steps.map((step) => guards && step.diff ? { ...step, title: step.title + why } : step),
    ...scope === "local" ? keepOutOfGit(path, world) : [],
  ];
}

function hasOwnInstall(host: WiredHost, world: World): boolean {
  const files = survey(host, world);
  const personal = files.filter((file) => file.scope !== "project" && !isForSubfolders(file));
  return usesPlugin(host, files) || liveEntries(personal).length > 0;
}

export function keepOutOfGit(path: string, { files, project }: World): PlanStep[] {
  const own = readPointer(project.top, ".git", files) ?? joinPath(project.top, ".git");
  if (!files.stat(own)) return [];
  const exclude = joinPath(readPointer(own, "commondir", files) ?? own, "info/exclude");
  const pattern = `/${relativeTo(repositoryTop(path, files) ?? project.top, path)}`;
  if (files.read(exclude)?.split("\n").includes(pattern)) return [];
  return [{
    title: `Add ${pattern} to ${exclude}, so that git leaves it out`,
    run: () => replaceFile(exclude, `${(readExactly(exclude) ?? "").replace(/[^\n]$/, "$&\n")}${pattern}\n`),
  }];
}
