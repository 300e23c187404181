/** The ways to switch Gemini CLI's hooks off without touching their entries. */
import { joinPath, parentOf, resolvePath } from "../../guards/shared/paths.ts";
import { asFields, asList } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import type { Switches } from "../wiring.ts";

const SYSTEM_FOLDERS: Record<string, string> = {
  darwin: "/Library/Application Support/GeminiCli",
  windows: "C:/ProgramData/gemini-cli",
};

/** The system's settings, and the system's defaults. */
export function managedFiles({ env, cwd }: World): string[] {
  const usual = `${SYSTEM_FOLDERS[Deno.build.os] ?? "/etc/gemini-cli"}/settings.json`;
  const settings = resolvePath(cwd, env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || usual);
  const defaults = env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH ||
    joinPath(parentOf(settings), "system-defaults.json");
  return [settings, resolvePath(cwd, defaults)];
}

export const switches: Switches = {
  files: [],
  variables: ["GEMINI_CLI_SYSTEM_SETTINGS_PATH", "GEMINI_CLI_SYSTEM_DEFAULTS_PATH"],
  read({ values }) {
    const { enabled, disabled } = asFields(values.hooksConfig);
    const listsOurs = asList(disabled).some((name) => /interlock/i.test(String(name)));
    return {
      off: [
        ...enabled === undefined || enabled === true ? [] : ["turns hooksConfig.enabled off"],
        ...listsOurs ? ["lists Interlock in hooksConfig.disabled"] : [],
      ],
    };
  },
  atLaunch({ args, wiredScopes }) {
    if (args.includes("--skip-trust") && wiredScopes().join() === "project") {
      return "with --skip-trust, which leaves out the project's hooks";
    }
  },
};
