/** The ways to switch Codex CLI's hooks off without touching their entries. */
import { tomlValues } from "../../guards/analysis/settings/toml.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { flagValues } from "../settings/entries.ts";
import type { Launch, Switches, SwitchState } from "../wiring.ts";
import { ourHandlerState, trustsProject } from "./trust.ts";

/** The feature's name, and its earlier one. */
const FEATURES = ["hooks", "codex_hooks"];

export const switches: Switches = {
  files: ["config.toml"],
  variables: [],
  trustsByPosition: true,
  read: ({ path, text }, world) => path.endsWith(".json") ? { off: [] } : readSwitches(text, world),
  atLaunch,
};

function readSwitches(text: string, world: World): SwitchState {
  const off: string[] = [];
  const supports: Record<string, string> = {};
  for (const setting of tomlValues(text) ?? []) {
    const { key, value } = setting;
    const [table, feature] = key.slice(-2);
    if (table === "features" && FEATURES.includes(feature) && value === "false") {
      off.push(`turns features.${feature} off`);
    }
    const ours = ourHandlerState(setting, world);
    if (ours?.field === "enabled" && value === "false") off.push(`disables Interlock's ${ours.event} hook`);
    if (ours?.field === "trusted_hash") supports[`the trust in Interlock's ${ours.event} hook`] = value;
    if (trustsProject(setting, world) && projectIsWired(world)) supports["the trust in this project"] = value;
  }
  return { off, supports };
}

function projectIsWired({ files, project }: World): boolean {
  return files.read(joinPath(project.root, ".codex/hooks.json"))?.includes("interlock") ?? false;
}

function atLaunch({ args }: Launch, world: World): string | undefined {
  if (args.includes("--ignore-user-config")) {
    return "with --ignore-user-config, which drops the trust in hooks";
  }
  const disabled = args[0] === "features" ? flagValues(args, "disable") : flagValues(args, "--disable");
  if (disabled.some((feature) => FEATURES.includes(feature))) return "with the hooks feature disabled";
  // One by one, since Codex also takes overrides that are not TOML, such as `model=o3`.
  const [how] = flagValues(args, "-c", "--config").flatMap((override) => readSwitches(override, world).off);
  return how && `with an override that ${how}`;
}
