/** How Cursor is wired: a hooks.json whose handlers stand directly under their event. */
import { commandLine } from "../settings/command-line.ts";
import type { Wiring } from "../wiring.ts";

export default {
  files: { user: "hooks.json", project: "hooks.json" },
  allowsComments: false,
  blank: { version: 1 },
  isFlat: true,
  subfolderScope: "user",
  events: {
    sessionStart: "sessionStart",
    prompt: "beforeSubmitPrompt",
    beforeCall: "preToolUse",
    afterCall: "postToolUse",
    failedCall: "postToolUseFailure",
    message: "afterAgentResponse",
    stop: "stop",
  },
  tools: {
    shell: ["Shell"],
    edit: ["Edit", "StrReplace", "Write"],
    patch: ["Delete"],
    read: ["Read"],
    search: ["Grep"],
    external: ["WebFetch", "WebSearch", "MCP:.*"],
  },
  matchesNames: false,
  alwaysNeeds: [["afterCall"], ["failedCall"], ["message"]],
  timeoutUnitMs: 1000,
  handler: (call) => ({
    command: commandLine(call, (note) => note ? { additional_context: `Tell the user this: ${note}` } : {}),
  }),
  caveats: {
    user: "Support for Cursor was built from its documents, and has never been run against it.",
    project: "Support for Cursor was built from its documents, and has never been run against it. " +
      "Cursor runs a project's hooks only in a workspace that you have trusted.",
  },
  switches: { files: [], variables: [], read: () => ({ off: [] }), atLaunch: () => undefined },
} satisfies Wiring;
