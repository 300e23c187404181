/** Asks each host's adapter whether something would switch its hooks off. Runs on every call: keep it light. */
import type { Effect, Weakening, World } from "../guards/guard.ts";
import { startsClient } from "./clients.ts";
import { HOSTS } from "./hosts.ts";

const hosts = Object.values(HOSTS);
const SETTINGS = /\.(?:json|toml|ya?ml)$|\/interlock\.js$/i;
const FOLDERS = hosts.flatMap(({ folder, projectFolder = folder }) => [`/${folder}/`, `/${projectFolder}/`]);

/** What a call's file and command effects would do to any host's hooks. */
export async function findWeakenings(effects: readonly Effect[], world: World): Promise<Weakening[]> {
  const suspects = effects.filter((effect) => isSuspect(effect, world));
  if (suspects.length === 0) return [];
  return (await import("./weakening/effects.ts")).judgeEffects(suspects, effects, world);
}

/** What a settings file that has just changed on disk does to this host's hooks. */
export async function changedSettings(host: string, path: string, world: World): Promise<Weakening[]> {
  return (await import("./weakening/reload.ts")).judgeReload(host, path, world);
}

function isSuspect(effect: Effect, world: World): boolean {
  switch (effect.kind) {
    case "change":
      return SETTINGS.test(effect.path) || SETTINGS.test(effect.spelled);
    case "removal":
      return mayHoldSettings(effect.emptying ?? effect.path, world) || SETTINGS.test(effect.path);
    case "move":
      return mayHoldSettings(effect.from, world) || mayHoldSettings(effect.to, world);
    case "command":
      return startsClient(effect) ||
        effect.program === "chmod" && effect.args.some((arg) => mayHoldSettings(arg, world));
    default:
      return false;
  }
}

function mayHoldSettings(path: string, { env }: World): boolean {
  return SETTINGS.test(path) ||
    FOLDERS.some((folder) => `${path.toLowerCase()}/`.includes(folder)) ||
    hosts.some(({ folderVariable = "", parentVariable = "" }) => env[folderVariable] || env[parentVariable]);
}
