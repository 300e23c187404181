/** Which settings file a run of `install` or `uninstall` is about. */
import { HOSTS } from "../../adapters/hosts.ts";
import {
  loadHost,
  type Place,
  sameFile,
  scopeFile,
  SCOPES,
  type WiredHost,
} from "../../adapters/settings/places.ts";
import { baseName, resolvePath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import type { FlagValues } from "../command.ts";

export interface InstallTarget extends Place {
  host: WiredHost;
}

export const TARGET_FLAGS = {
  host: { doc: "The agent's host. Default: claude.", value: "HOST", choices: Object.keys(HOSTS) },
  scope: {
    doc: "All your projects (the default), this project for the whole team, or this project for you alone.",
    value: "SCOPE",
    choices: SCOPES,
  },
  settings: { doc: "The settings file, in place of the scope's usual one.", value: "PATH" },
  "dry-run": { doc: "Show the plan and write nothing." },
  yes: { doc: "Do not ask.", short: "y" },
} as const;

export async function chooseTarget(
  flags: FlagValues<typeof TARGET_FLAGS>,
  world: World,
): Promise<InstallTarget> {
  if (!world.env.HOME && !world.env.USERPROFILE) {
    throw new Error("HOME is not set, so there is no home folder to use");
  }
  const host = await loadHost(flags.host ?? "claude");
  const given = flags.settings === undefined ? undefined : resolvePath(world.cwd, flags.settings, world.home);
  const scope = SCOPES.find((scope) => scope === flags.scope) ??
    (given ? scopeOf(given, host, world) : "user");
  const usual = scopeFile(host, scope, world);
  if (!usual) {
    throw new Error(
      `${host.title} has no ${scope} scope. It has: ${Object.keys(host.wiring.files).join(", ")}.`,
    );
  }
  if (!given && scope === "project" && scopeOf(usual, host, world) === "user") {
    throw new Error(`${usual} is your user-scope file. Run this inside the project.`);
  }
  return { host, scope, path: given ?? usual };
}

/** The command line that aims `install` or `uninstall` at this target. */
export function commandFor(
  verb: "install" | "uninstall",
  { host, scope, path }: InstallTarget,
  world: World,
): string {
  return [
    `interlock ${verb}`,
    ...host.name === "claude" ? [] : [`--host ${host.name}`],
    ...scope === "user" ? [] : [`--scope ${scope}`],
    ...path === scopeFile(host, scope, world) ? [] : [`--settings "${path}"`],
  ].join(" ");
}

function scopeOf(path: string, host: WiredHost, world: World): InstallTarget["scope"] {
  const usual = SCOPES.find((scope) => {
    const file = scopeFile(host, scope, world);
    return file !== undefined && sameFile(file, path, world);
  });
  return usual ?? (baseName(path) === host.wiring.files.local ? "local" : "user");
}
