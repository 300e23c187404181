/** Finds where a change leaves Interlock itself weaker: its configuration, or the hooks that a project commits. */
import { compareSettings } from "../../adapters/weakening/compare.ts";
import { type SettingsFile, settingsFinder } from "../../adapters/weakening/files.ts";
import { isInside, parentOf } from "../../guards/shared/paths.ts";
import { listSome } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { Grade, World } from "../../guards/guard.ts";
import { findSources, loadConfig } from "../config/load.ts";
import { configFinder } from "../config/packages.ts";
import { type Config, ConfigError } from "../config/types.ts";
import type { Decision } from "../hook/disposition.ts";
import { installedBinary } from "../install/binary.ts";
import { wantedHooks } from "../install/hooks.ts";
import { rewire } from "../install/rewire.ts";
import { routesFor } from "../install/routes.ts";
import { teamGuards } from "../install/team-guards.ts";
import { gitText } from "./blobs.ts";
import { type CommittedConfig, INDEX, withConfig, withMended } from "./committed-config.ts";
import { lossesBetween } from "./config-losses.ts";
import type { Range } from "./range.ts";

/** It stands where a guard would, and no configuration switches it off. */
export const CONFIGURATION = {
  id: "configuration",
  summary: "Keeps a change from weakening Interlock's configuration or hooks unnoticed.",
};

export async function findDisarming(range: Range): Promise<Decision[]> {
  return [...await configurationChanges(range), ...await hookChanges(range)];
}

function decisionOn(path: string, grade: Grade, message: string): Decision {
  return {
    guard: CONFIGURATION.id,
    disposition: grade,
    finding: { kind: "objection", grade, path, message },
  };
}

async function configurationChanges(range: Range): Promise<Decision[]> {
  const { start, end } = range.configFiles;
  const decisions = [];
  for (const path of new Set([...start.keys(), ...end.keys()])) {
    if (start.get(path)?.text === end.get(path)?.text) continue;
    const places = [path, end.get(path)?.target, start.get(path)?.target];
    const file = range.changed.find((one) => places.includes(one.path));
    const isFromMerge = file !== undefined && file.theirs === file.after;
    if (isFromMerge || !end.has(path) && await isGone(parentOf(path), range)) continue;
    decisions.push(decisionOn(file?.path ?? path, ...await weighChange(path, range)));
  }
  return decisions;
}

async function weighChange(
  path: string,
  { configFiles: { start, end }, world }: Range,
): Promise<[Grade, string]> {
  try {
    const before = await teamConfig(path, await withMended(start, end), world);
    const losses = await lossesBetween(before, await teamConfig(path, end, world));
    return losses.length > 0
      ? ["block", `This weakens Interlock's configuration: it ${listSome(losses, 8)}.`]
      : ["note", "This change alters Interlock's configuration. It was judged with the base's."];
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    const problem = error.message.replace(error.path, () => world.project.show(error.path));
    return ["block", `The configuration would not load, and the hooks would refuse all work: ${problem}`];
  }
}

/** What holds at a path for a teammate with no settings of their own. */
async function teamConfig(path: string | undefined, files: CommittedConfig, given: World): Promise<Config> {
  const world = { ...withConfig(files, given), env: {} };
  const sources = findSources(world).filter(({ scope }) => scope !== "user");
  return await configFinder(await loadConfig(world, { sources }), world).configFor(path);
}

/** A package that is removed whole takes its rules along. */
async function isGone(folder: string, { world, end }: Range): Promise<boolean> {
  if (isInside(folder, world.project.root)) return false;
  const list = end === INDEX ? ["ls-files"] : ["ls-tree", end];
  const name = `:(literal)${world.project.show(folder)}`;
  return await gitText(world, world.project.root, [...list, "--", name]) === "";
}

async function hookChanges(range: Range): Promise<Decision[]> {
  const { world, changed } = range;
  const finder = settingsFinder(world);
  const decisions = [];
  for (const { path, before, after, theirs } of changed) {
    const [file] = await finder.at(path);
    if (!file || file.within || theirs === after) continue;
    const ways = await compareSettings(file, before ?? "", after ?? "", world);
    if (ways.length === 0) continue;
    // To run `install` again, as after an upgrade, alters the entries and weakens nothing.
    const fresh = await reinstalled(file, before ?? "", range);
    if (fresh !== undefined && (await compareSettings(file, fresh, after ?? "", world)).length === 0) {
      continue;
    }
    decisions.push(decisionOn(path, "block", `This weakens the team's hooks: it ${listSome(ways)}.`));
  }
  return decisions;
}

async function reinstalled({ host }: SettingsFile, text: string, range: Range): Promise<string | undefined> {
  const { world, configFiles } = range;
  const config = await teamConfig(undefined, configFiles.end, world).catch(() => range.config);
  const call = { scope: "project", binary: installedBinary(world), home: world.home } as const;
  const wanted = wantedHooks(host, routesFor(teamGuards(config, world), host.wiring), call);
  return attempt(() => rewire(text, wanted, host.wiring));
}
