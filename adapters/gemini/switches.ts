/** The ways to switch Gemini CLI's hooks off without touching their entries. */
import { asFields, asList } from "../../guards/shared/values.ts";
import type { Switches } from "../wiring.ts";

export const switches: Switches = {
  files: [],
  variables: ["GEMINI_CLI_SYSTEM_SETTINGS_PATH"],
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
