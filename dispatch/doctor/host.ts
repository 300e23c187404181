/** Whether one host is wired, to a binary that is there and current, for every guard that is on. */
import { invocationOf, isForSubfolders } from "../../adapters/settings/entries.ts";
import { launchFile, sameFile, scopeFile, type WiredHost } from "../../adapters/settings/places.ts";
import { liveEntries, survey, type Surveyed, usesPlugin } from "../../adapters/settings/survey.ts";
import { samePath } from "../../guards/shared/paths.ts";
import { plural, quote } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { holds, isRunnable, runningBinary } from "../install/binary.ts";
import { recordedInstall } from "../install/plan.ts";
import { programOf } from "../install/program.ts";
import { commandFor, targetOf } from "../install/target.ts";
import { findUnwired } from "../install/unwired.ts";
import { type Diagnostic, ok, problem, warning } from "./check.ts";
import { checkClient } from "./client.ts";
import { faultsIn, obstacles } from "./obstacles.ts";

/** Empty for a host in which Interlock is not installed. `guardsOn` is undefined when the configuration is broken. */
export async function checkHost(
  host: WiredHost,
  guardsOn: string[] | undefined,
  world: World,
): Promise<Diagnostic[]> {
  const delivery = await checkDelivery(host, guardsOn, world);
  if (delivery.length === 0) return [];
  const files = survey(host, world);
  const pending = await Promise.all(
    files.filter(({ entries }) => entries.length > 0).map((file) =>
      host.wiring.pendingSteps?.(file, world) ?? []
    ),
  );
  return [
    ...delivery,
    ...pending.flat().map(({ what, cure }) => problem(what, cure)),
    ...checkCurrent(files, host, world),
    ...await checkClient(host, liveEntries(files), world),
  ];
}

/** Whether the settings would bring each guard its events. Empty when Interlock is not installed. */
export async function checkDelivery(
  host: WiredHost,
  guards: string[] | undefined,
  world: World,
): Promise<Diagnostic[]> {
  const files = survey(host, world);
  const plugin = usesPlugin(host, files);
  if (!plugin && !files.some(({ entries, path }) => entries.length > 0 || recordedInstall(path, world))) {
    return [];
  }
  return [
    ...plugin ? [ok("Interlock's plugin is enabled")] : [],
    ...files.flatMap((file) => checkFile(file, host, world)),
    ...checkPlaces(files, host, world),
    ...plugin ? [] : checkSubfolders(files, host, world),
    ...await obstacles(host, world),
    ...plugin || !guards ? [] : await checkRoutes(files, host, guards, world),
  ];
}

export function notInstalled(hosts: WiredHost[], world: World): Diagnostic[] {
  const [only] = hosts.length === 1 ? hosts : [];
  return [
    problem(
      `Interlock is not installed in ${only?.title ?? "any host"}, for you or for this project`,
      `Run \`interlock install${only ? ` --host ${only.name}` : ""}\`.`,
    ),
    ...hosts.flatMap((host) => survey(host, world).flatMap((file) => faultsIn(file, host))),
  ];
}

function checkFile(file: Surveyed, host: WiredHost, world: World): Diagnostic[] {
  const { path, scope, entries } = file;
  const reinstall = cure("install", file, host, world);
  if (entries.length === 0) {
    if (!recordedInstall(path, world)) return [ok(`${scope} scope is not used`)];
    const gone = `${scope} scope: the hooks that were installed in ${path} are gone`;
    return [problem(gone, `${reinstall} Is that meant? ${cure("uninstall", file, host, world)}`)];
  }
  const missing = [...new Set(entries.map((entry) => programOf(entry, world)))].filter((path) =>
    !isRunnable(path)
  );
  return [
    ok(
      `${isForSubfolders(file) ? "for subfolders" : `${scope} scope`}: ${
        plural(entries.length, "hook")
      } in ${path}`,
    ),
    ...missing.map((program) =>
      problem(`the binary ${quote(program, 300)} is missing or cannot be run`, reinstall)
    ),
  ];
}

/** Hooks count for nothing in a file that the host does not read. */
function checkPlaces(files: Surveyed[], host: WiredHost, world: World): Diagnostic[] {
  const isUsual = ({ path, scope }: Surveyed, env: World["env"]) =>
    sameFile(path, scopeFile(host, scope, { ...world, env }) ?? "", world);
  const wired = files.filter(({ entries }) => entries.length > 0);
  if (wired.some((file) => isUsual(file, world.env))) return [];
  return wired.map((file) => {
    const reinstall = cure("install", { ...file, path: scopeFile(host, file.scope, world)! }, host, world);
    return isUsual(file, {})
      ? problem(`the environment moves ${host.title}'s folder, so it does not read ${file.path}`, reinstall)
      : warning(
        `${host.title} reads ${file.path} only when told to`,
        `Start it with that file. Or else: ${reinstall}`,
      );
  });
}

/** Some hosts read the project's file only when they start beside it. */
function checkSubfolders(files: Surveyed[], host: WiredHost, world: World): Diagnostic[] {
  const wired = files.filter((file) => liveEntries([file]).length > 0);
  const isReadHere = ({ scope, path }: Surveyed) =>
    scope !== "project" || samePath(path, launchFile(host, world) ?? "");
  if (!host.wiring.subfolderScope || wired.length === 0 || wired.some(({ scope }) => scope !== "project")) {
    return [];
  }
  const reinstall = `${cure("install", wired[0], host, world)} It adds entries of your own for that.`;
  return [
    wired.some(isReadHere)
      ? warning(`${host.title} runs no hooks when you start it in a subfolder`, reinstall)
      : problem(
        `${host.title} runs no hooks when it starts in this folder, as it does not read ${wired[0].path}`,
        reinstall,
      ),
  ];
}

async function checkRoutes(
  files: Surveyed[],
  host: WiredHost,
  guards: string[],
  world: World,
): Promise<Diagnostic[]> {
  if (liveEntries(files).length === 0) return [];
  const unwired = await findUnwired(files, host, guards, world);
  if (!unwired) return [ok("every guard that is on has its hooks")];
  return [problem(`on, but missing a hook: ${unwired.gaps.join(", ")}`, `Run \`${unwired.command}\`.`)];
}

/** A settings file may have come with a clone, so the program that it names is read and never run. */
function checkCurrent(files: Surveyed[], host: WiredHost, world: World): Diagnostic[] {
  const running = runningBinary();
  if (!running) return [];
  const programs = new Map(
    files.toReversed().flatMap((file) =>
      file.entries.filter(({ handler }) => !invocationOf(handler)?.onlyGuard)
        .map((entry) => [programOf(entry, world), file] as const)
    ),
  );
  return [...programs].filter(([program]) => isRunnable(program)).map(([program, file]) => {
    const name = `the binary ${quote(program, 300)}`;
    if (program === running || holds(program, Deno.readFileSync(running))) return ok(`${name} is current`);
    const reinstall = `${cure("install", file, host, world)} Use the newer of the two for that.`;
    return problem(`${name} is not current: it differs from ${running}`, reinstall);
  });
}

function cure(verb: "install" | "uninstall", file: Surveyed, host: WiredHost, world: World): string {
  return `Run \`${commandFor(verb, targetOf(file, host, world), world)}\`.`;
}
