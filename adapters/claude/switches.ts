/** The ways to switch Claude Code's hooks off without touching their entries. */
import { resolvePath } from "../../guards/shared/paths.ts";
import { asFields, type Fields } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { flagValues } from "../settings/entries.ts";
import type { Launch, SettingsText, Switches, SwitchState } from "../wiring.ts";

const OUR_PLUGIN = /^interlock(?:@|$)/;
const OFF_VARIABLES = ["CLAUDE_CODE_SIMPLE", "CLAUDE_CODE_SAFE_MODE"];

const MANAGED_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/ClaudeCode",
  windows: "C:/Program Files/ClaudeCode",
};
const MANAGED_FILE = /\/managed-settings(?:\.d\/[^/]+)?\.json$/;

export const switches: Switches = {
  files: [],
  variables: [
    "CLAUDE_CODE_SHELL_PREFIX",
    ...OFF_VARIABLES,
    "CLAUDE_CODE_ENTRYPOINT",
    "CLAUDE_PROJECT_DIR",
  ],
  offVariables: OFF_VARIABLES,
  read,
  atLaunch,
};

export function managedFiles({ files }: World): string[] {
  const stem = `${MANAGED_FOLDERS[Deno.build.os] ?? "/etc/claude-code"}/managed-settings`;
  const dropIns = files.list(`${stem}.d`).filter(({ name }) => /^[^.].*\.json$/.test(name));
  return [`${stem}.json`, ...dropIns.map(({ name }) => `${stem}.d/${name}`)];
}

export function enablesPlugin(settings: Fields): boolean | undefined {
  const listed = ourPlugins(settings);
  return listed.length > 0 ? listed.some(([, enabled]) => enabled) : undefined;
}

function ourPlugins(settings: Fields): [string, unknown][] {
  return Object.entries(asFields(settings.enabledPlugins)).filter(([name]) => OUR_PLUGIN.test(name));
}

function read({ values, path }: SettingsText, { env }: World): SwitchState {
  const keys = [
    "disableAllHooks",
    ...MANAGED_FILE.test(path) ? ["allowManagedHooksOnly"] : [],
  ];
  // Someone who is wired through the settings may well keep the plugin disabled.
  const disablesUs = env.CLAUDE_PLUGIN_ROOT && enablesPlugin(values) === false;
  return {
    off: [
      ...keys.filter((key) => values[key] === true).map((key) => `sets ${key}`),
      ...disablesUs ? ["disables Interlock's plugin"] : [],
    ],
    supports: enablesPlugin(values) ? { "the entry that enables Interlock's plugin": true } : {},
    env: asFields(values.env),
  };
}

async function atLaunch(
  { args, cwd, wiredScopes, judge }: Launch,
  world: World,
): Promise<string | undefined> {
  const bare = args.find((arg) => arg === "--bare" || arg === "--safe-mode");
  if (bare) return `with ${bare}, which loads no hooks`;

  const [noun, verb = ""] = args;
  const removesPlugin = /^plugins?$/.test(noun) && /^(?:disable|uninstall|remove)$/.test(verb);
  if (removesPlugin && args.some((arg) => OUR_PLUGIN.test(arg))) return `to ${verb} Interlock's plugin`;

  for (const sources of flagValues(args, "--setting-sources")) {
    const wired = wiredScopes();
    const dropped = (wired.length > 0 ? wired : ["user"]).every((scope) => !sources.includes(scope));
    if (dropped) return "with --setting-sources that leave out the settings that hold Interlock's hooks";
  }
  for (const given of flagValues(args, "--settings")) {
    const text = given.trimStart().startsWith("{")
      ? given
      : world.files.read(resolvePath(cwd, given, world.home));
    const how = await judge(text ?? "");
    if (how) return `with --settings text that ${how}`;
  }
}
