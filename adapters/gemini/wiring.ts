/** How Gemini CLI is wired: the `hooks` key of its settings.json, where comments are allowed. */
import { commandLine, failingLine } from "../settings/command-line.ts";
import type { Wiring } from "../wiring.ts";
import { managedFiles, switches } from "./switches.ts";

export default {
  files: { user: "settings.json", project: "settings.json" },
  managedFiles,
  subfolderScope: "user",
  allowsComments: true,
  events: {
    sessionStart: "SessionStart",
    prompt: "BeforeAgent",
    beforeCall: "BeforeTool",
    afterCall: "AfterTool",
    failedCall: "AfterTool",
    stop: "AfterAgent",
  },
  tools: {
    shell: ["run_shell_command"],
    edit: ["replace", "write_file"],
    read: ["read_file"],
    search: ["grep_search", "read_many_files"],
    external: ["google_web_search", "web_fetch", "mcp_.*"],
  },
  matchesNames: false,
  timeoutUnitMs: 1,
  // Gemini takes a missing program for a refusal. That suits the user's own tool calls, and nothing else.
  handler: (call) => ({
    type: "command",
    command: call.moment === "beforeCall" && call.scope === "user" ? failingLine(call) : commandLine(call),
  }),
  caveats: {
    user: "Gemini CLI runs hooks only in a folder that you have trusted; it asks when it starts there.",
    project: "Gemini CLI runs hooks only in a folder that you have trusted; it asks when it starts there.",
  },
  switches,
} satisfies Wiring;
