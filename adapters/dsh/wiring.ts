/** How dsh is wired: a hooks.json in Claude Code's shape, read by a bridge plugin that the user mounts. */
import { commandLine } from "../settings/command-line.ts";
import type { Wiring } from "../wiring.ts";
import { missingBridge, switches } from "./bridge.ts";

export default {
  files: { user: "hooks.json" },
  allowsComments: false,
  events: {
    sessionStart: "SessionStart",
    prompt: "UserPromptSubmit",
    beforeCall: "PreToolUse",
    afterCall: "PostToolUse",
    failedCall: "PostToolUse",
    stop: "Stop",
  },
  tools: {
    shell: ["bash", "pwsh"],
    edit: ["edit", "str_replace_editor", "write"],
    read: ["read", "str_replace_editor"],
    search: ["grep"],
    external: ["web_fetch", "web_search", "mcp__.*"],
  },
  matchesNames: true,
  alwaysNeeds: [["afterCall", "edit", "shell"]],
  timeoutUnitMs: 1000,
  handler: (call) => ({ type: "command", command: commandLine(call) }),
  pendingSteps: missingBridge,
  caveats: {
    user:
      "dsh runs hooks inside its sandbox, where Interlock may be unable to keep its state, log and receipts.",
  },
  switches,
} satisfies Wiring;
