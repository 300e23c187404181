/** How OpenCode is wired: a plugin file of Interlock's own, with the hooks as JSON near its top. */
import { normalizeText } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { missingNote, plainLine } from "../settings/command-line.ts";
import type { Installed, Problem, Wiring } from "../wiring.ts";
import source from "./plugin.js" with { type: "text" };

const SETTINGS = /^const SETTINGS = (\{(?:\}|[^]*?\n\}));$/m;
const OFF_VARIABLES = ["OPENCODE_PURE"];

export default {
  files: { user: "plugins/interlock.js", project: "plugins/interlock.js" },
  allowsComments: false,
  program: {
    settingsIn: (text) => SETTINGS.exec(text)?.[1],
    around: (json) => normalizeText(source).replace(SETTINGS, () => `const SETTINGS = ${json.trim()};`),
  },
  events: {
    sessionStart: "SessionStart",
    prompt: "UserPromptSubmit",
    beforeCall: "PreToolUse",
    afterCall: "PostToolUse",
    failedCall: "PostToolUseFailure",
    stop: "Stop",
  },
  tools: {
    shell: ["bash"],
    edit: ["edit", "write"],
    patch: ["apply_patch"],
    read: ["read"],
    search: ["grep"],
    // An MCP tool is named `server_tool`.
    external: ["webfetch", "websearch", ".*_.*"],
  },
  matchesNames: false,
  alwaysNeeds: [["afterCall"], ["failedCall"]],
  timeoutUnitMs: 1,
  handler: (call) => ({
    command: plainLine(call),
    ...call.moment === "beforeCall" && call.scope === "user" && { onFailure: "block" },
    ...call.moment === "sessionStart" && { whenMissing: missingNote(call) },
  }),
  pendingSteps: changedCode,
  switches: {
    files: [],
    variables: [...OFF_VARIABLES, "OPENCODE_DISABLE_PROJECT_CONFIG"],
    offVariables: OFF_VARIABLES,
    read: ({ text }) => ({
      off: [],
      supports: text ? { "the code of Interlock's plugin": codeOf(text) } : {},
    }),
    atLaunch: ({ args }) => args.includes("--pure") ? "with --pure, which loads no plugins" : undefined,
  },
} satisfies Wiring;

function codeOf(text: string): string {
  return normalizeText(text).replace(SETTINGS, "");
}

function changedCode({ path, scope }: Installed, world: World): Problem[] {
  if (codeOf(world.files.read(path) ?? "") === codeOf(source)) return [];
  return [{
    what: `the code in ${path} is not that of this version of Interlock`,
    cure: `Run \`interlock install --host opencode --scope ${scope}\`.`,
  }];
}
