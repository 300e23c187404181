/** How Codex CLI is wired: a hooks.json, each of whose handlers the user has to trust. */
import { posixLine, windowsLine } from "../settings/command-line.ts";
import { mistypedHooks, POSITIVE, STRING } from "../settings/types.ts";
import type { Wiring } from "../wiring.ts";
import { switches } from "./switches.ts";
import { missingTrust, TRUST_THE_HOOKS } from "./trust.ts";

export default {
  files: { user: "hooks.json", project: "hooks.json" },
  allowsComments: false,
  events: {
    sessionStart: "SessionStart",
    prompt: "UserPromptSubmit",
    beforeCall: "PreToolUse",
    afterCall: "PostToolUse",
    failedCall: "PostToolUse",
    stop: "Stop",
  },
  tools: { shell: ["Bash"], patch: ["apply_patch"], external: ["mcp__.*"] },
  matchesNames: true,
  timeoutUnitMs: 1000,
  handler: (call) => ({
    type: "command",
    command: posixLine(call),
    ...(call.scope === "project" || Deno.build.os === "windows") && { commandWindows: windowsLine(call) },
  }),
  mistyped: (settings) =>
    mistypedHooks(settings, /^[A-Z]/, () => ({ "type!": STRING, command: STRING, timeout: POSITIVE })),
  pendingSteps: missingTrust,
  afterChange: TRUST_THE_HOOKS,
  caveats: { project: "Codex silently skips these hooks for each teammate who has not trusted them." },
  switches,
} satisfies Wiring;
