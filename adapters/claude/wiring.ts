/** How Claude Code is wired: the `hooks` key of its settings files, which are strict JSON. */
import type { Fields } from "../../guards/shared/values.ts";
import { commandLine } from "../settings/command-line.ts";
import type { HookCall, Wiring } from "../wiring.ts";
import { mistyped, mistypedElsewhere } from "./settings.ts";
import { enablesPlugin, managedFiles, switches } from "./switches.ts";

export default {
  files: { user: "settings.json", project: "settings.json", local: "settings.local.json" },
  managedFiles,
  subfolderScope: "local",
  allowsComments: false,
  events: {
    sessionStart: "SessionStart",
    prompt: "UserPromptSubmit",
    beforeCall: "PreToolUse",
    afterCall: "PostToolUse",
    failedCall: "PostToolUseFailure",
    subagentStart: "SubagentStart",
    subagentStop: "SubagentStop",
    stop: "Stop",
    compaction: "PreCompact",
    settingsChange: "ConfigChange",
  },
  tools: {
    shell: ["Bash", "ExitWorktree", "Monitor", "PowerShell"],
    edit: ["Edit", "MultiEdit", "NotebookEdit", "Write"],
    read: ["Read"],
    search: ["Grep"],
    external: ["WebFetch", "WebSearch", "mcp__.*"],
    spawn: ["Agent", "Task"],
    workflow: ["Workflow"],
  },
  matchesNames: true,
  timeoutUnitMs: 1000,
  handler,
  introduced: { args: "2.1.139", onFailure: "2.1.295" },
  mistyped,
  mistypedElsewhere,
  enablesPlugin,
  caveats: { local: "Keep this file out of version control: it holds a path on this machine." },
  switches,
} satisfies Wiring;

/** The exec form starts no shell, so nothing can wrap it, but it cannot expand `~` for a teammate. */
function handler(call: HookCall): Fields {
  if (call.scope === "project") return { type: "command", command: commandLine(call) };
  const failClosed = call.moment === "beforeCall" ? { onFailure: "block" } : {};
  return { type: "command", command: call.binary, args: call.args, ...failClosed };
}
