/** Which settings file a run of `install` or `uninstall` is about. */
import { DEFAULT_HOST, HOSTS, installCommand } from "../../adapters/hosts.ts";
import { asArgument } from "../../adapters/settings/command-line.ts";
import { isForSubfolders } from "../../adapters/settings/entries.ts";
import {
  loadHost,
  type Place,
  sameFile,
  scopeFile,
  SCOPES,
  type WiredHost,
} from "../../adapters/settings/places.ts";
import type { Installed } from "../../adapters/wiring.ts";
import { baseName, resolvePath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import type { FlagValues } from "../command.ts";

export interface InstallTarget extends Place {
  host: WiredHost;
}

export const TARGET_FLAGS = {
  host: { doc: `The agent's host. Default: ${DEFAULT_HOST}.`, value: "HOST", choices: Object.keys(HOSTS) },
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
  const host = await loadHost(flags.host ?? DEFAULT_HOST);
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

/** The install to which a file's entries belong. */
export function targetOf(file: Installed, host: WiredHost, world: World): InstallTarget {
  if (!isForSubfolders(file)) return { host, scope: file.scope, path: file.path };
  return { host, scope: "project", path: scopeFile(host, "project", world) ?? file.path };
}

/** The command line that aims `install` or `uninstall` at this target. */
export function commandFor(
  verb: "install" | "uninstall",
  { host, scope, path }: InstallTarget,
  world: World,
): string {
  const command = installCommand(verb, host.name, scope);
  return path === scopeFile(host, scope, world) ? command : `${command} --settings ${asArgument(path)}`;
}

function scopeOf(path: string, host: WiredHost, world: World): InstallTarget["scope"] {
  const usual = SCOPES.find((scope) => {
    const file = scopeFile(host, scope, world);
    return file !== undefined && sameFile(file, path, world);
  });
  return usual ?? (baseName(path) === host.wiring.files.local ? "local" : "user");
}
