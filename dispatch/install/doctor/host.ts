/** Whether one host is wired, to a binary that is there and current, for every guard that is on. */
import { invocationOf } from "../../../adapters/settings/entries.ts";
import type { WiredHost } from "../../../adapters/settings/places.ts";
import { liveEntries, survey, type Surveyed, usesPlugin } from "../../../adapters/settings/survey.ts";
import type { Entry } from "../../../adapters/wiring.ts";
import { plural, quote } from "../../../guards/analysis/text.ts";
import type { World } from "../../../guards/guard.ts";
import { holds, isRunnable, runningBinary } from "../binary.ts";
import { recordedInstall } from "../plan.ts";
import { programOf } from "../program.ts";
import { describeGaps, undelivered } from "../routes.ts";
import { commandFor } from "../target.ts";
import { type Check, ok, problem, warning } from "./check.ts";
import { obstacles } from "./obstacles.ts";

/** Empty for a host in which Interlock was never installed. */
export async function checkHost(host: WiredHost, guardsOn: string[], world: World): Promise<Check[]> {
  const files = survey(host, world);
  const plugin = usesPlugin(host, files);
  const ours = files.filter(({ entries, path }) => entries.length > 0 || recordedInstall(path, world));
  if (ours.length === 0 && !plugin) return [];

  const scopes = await Promise.all(files.map((file) => checkFile(file, host, world)));
  return [
    ...plugin ? [ok("Interlock's plugin is enabled")] : [],
    ...scopes.flat(),
    ...await obstacles(host, world),
    ...plugin ? [] : checkDelivery(ours, host, guardsOn, world),
    ...await checkClient(host, liveEntries(files), world),
  ];
}

async function checkFile(file: Surveyed, host: WiredHost, world: World): Promise<Check[]> {
  const { path, scope, entries } = file;
  const reinstall = `Run \`${commandFor("install", { host, ...file }, world)}\`.`;
  if (entries.length === 0) {
    if (!recordedInstall(path, world)) return [ok(`${scope} scope is not used`)];
    const uninstall = `If that is meant, run \`${commandFor("uninstall", { host, ...file }, world)}\`.`;
    return [
      problem(
        `${scope} scope: the hooks that were installed in ${path} are gone`,
        `${reinstall} ${uninstall}`,
      ),
    ];
  }
  const programs = new Set(entries.map((entry) => programOf(entry, world)));
  const whole = new Set(
    entries.filter(({ handler }) => !invocationOf(handler)?.onlyGuard).map((entry) =>
      programOf(entry, world)
    ),
  );
  const steps = await host.wiring.pendingSteps?.(file, world) ?? [];
  return [
    ok(`${scope} scope: ${plural(entries.length, "hook")} in ${path}`),
    ...[...programs].map((program) => checkProgram(program, whole.has(program), reinstall)),
    ...steps.map(({ what, cure }) => problem(what, cure)),
  ];
}

/** A settings file may have come with a clone, so the program that it names is read and never run. */
function checkProgram(program: string, holdsAllGuards: boolean, reinstall: string): Check {
  const name = quote(program, 300);
  if (!isRunnable(program)) return problem(`the binary ${name} is missing or cannot be run`, reinstall);
  const running = runningBinary();
  if (!running || !holdsAllGuards) return ok(`the binary ${name} is there`);
  if (holds(program, Deno.readFileSync(running))) return ok(`the binary ${name} is current`);
  return problem(
    `the binary ${name} is not current: it differs from ${running}`,
    `${reinstall} Use the newer of the two.`,
  );
}

function checkDelivery(ours: Surveyed[], host: WiredHost, guardsOn: string[], world: World): Check[] {
  const wired = ours.find((file) => liveEntries([file]).length > 0);
  if (!wired) return [];
  const gaps = describeGaps(undelivered(guardsOn, liveEntries(ours), host.wiring));
  if (gaps.length === 0) return [ok("every guard that is on is wired")];
  return [
    problem(
      `on but not wired: ${gaps.join(", ")}`,
      `Run \`${commandFor("install", { host, ...wired }, world)}\`.`,
    ),
  ];
}

async function checkClient(host: WiredHost, entries: Entry[], world: World): Promise<Check[]> {
  const needed = Object.entries(host.wiring.introduced ?? {}).filter(([key]) =>
    entries.some(({ handler }) => key in handler)
  );
  if (needed.length === 0) return [];
  const answer = await world.run(host.program, ["--version"], { cwd: world.home, timeoutMs: 15_000 });
  const version = /\d+\.\d+\.\d+/.exec(answer?.stdout ?? "")?.[0];
  const newest = needed.map(([, since]) => since).sort(compareVersions).at(-1);
  if (!version) {
    return [
      warning(
        `\`${host.program} --version\` gave no version`,
        `Make sure that ${host.title} is ${newest} or later.`,
      ),
    ];
  }
  const unknown = needed.filter(([, since]) => compareVersions(version, since) < 0).map(([key]) =>
    `\`${key}\``
  );
  if (unknown.length === 0) return [ok(`${host.title} ${version} is new enough`)];
  return [
    problem(
      `${host.title} ${version} is too old for ${unknown.join(" and ")} in a hook`,
      `Update it to ${newest} or later.`,
    ),
  ];
}

function compareVersions(a: string, b: string): number {
  const [left, right] = [a, b].map((version) => version.split(".").map(Number));
  return left.map((part, at) => part - right[at]).find((difference) => difference !== 0) ?? 0;
}
