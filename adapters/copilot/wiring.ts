/** How Copilot CLI is wired: a file of Interlock's own in a `hooks` folder, in Claude Code's shape. */
import { posixLine, powerShellLine } from "../settings/command-line.ts";
import type { Wiring } from "../wiring.ts";

const MANAGED_FILE = "/etc/github-copilot/managed-settings.json";

const whenMissing = (message?: string) => message ? { type: "progress", message } : undefined;

export default {
  files: { user: "hooks/interlock.json", project: "hooks/interlock.json" },
  allowsComments: false,
  blank: { version: 1 },
  managedFiles: () => Deno.build.os === "linux" ? [MANAGED_FILE] : [],
  subfolderScope: "user",
  events: {
    sessionStart: "SessionStart",
    prompt: "UserPromptSubmit",
    beforeCall: "PreToolUse",
    afterCall: "PostToolUse",
    failedCall: "PostToolUseFailure",
    stop: "Stop",
  },
  tools: {
    shell: ["Bash"],
    edit: ["Edit", "Write"],
    patch: ["Edit"],
    read: ["Read"],
    search: ["Grep"],
    // An MCP tool is named `server-tool`.
    external: ["WebFetch", "WebSearch", ".*-.*"],
  },
  matchesNames: true,
  timeoutUnitMs: 1000,
  handler: (call) => ({
    type: "command",
    command: posixLine(call, whenMissing),
    powershell: powerShellLine(call, whenMissing),
  }),
  caveats: { project: "Copilot CLI runs a project's hooks only in a folder that you have trusted." },
  switches: {
    files: ["settings.json", "copilot/settings.json", "copilot/settings.local.json"],
    variables: [],
    read({ path, values }) {
      const keys = ["disableAllHooks", ...path === MANAGED_FILE ? ["allowManagedHooksOnly"] : []];
      return { off: keys.filter((key) => values[key] === true).map((key) => `sets ${key}`) };
    },
    atLaunch: ({ args }) =>
      args.some((arg) => arg.startsWith("--config-dir"))
        ? "with --config-dir, which leaves out the user's hooks"
        : undefined,
  },
} satisfies Wiring;
