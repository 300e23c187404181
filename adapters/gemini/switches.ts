/** The ways to switch Gemini CLI's hooks off without touching their entries. */
import { asFields, asList } from "../../guards/shared/values.ts";
import type { Switches } from "../wiring.ts";

export const switches: Switches = {
  files: [],
  variables: ["GEMINI_CLI_SYSTEM_SETTINGS_PATH"],
  read: ({ values }) => ({
    // Earlier versions keep the same two keys under `hooks`.
    off: ["hooksConfig", "hooks"].flatMap((section) => {
      const { enabled, disabled } = asFields(values[section]);
      const listsOurs = asList(disabled).some((name) => /interlock/i.test(String(name)));
      return [
        ...enabled === undefined || enabled === true ? [] : [`turns ${section}.enabled off`],
        ...listsOurs ? [`lists Interlock in ${section}.disabled`] : [],
      ];
    }),
  }),
  atLaunch({ args, wiredScopes }) {
    if (args.includes("--skip-trust") && wiredScopes().join() === "project") {
      return "with --skip-trust, which leaves out the project's hooks";
    }
  },
};
