/** Codex CLI. It takes Claude Code's replies, but runs a call whose refusal has any key that it does not know. */
import { MB } from "../../guards/shared/limits.ts";
import { asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { Call, CallResult, EventDetail } from "../../guards/guard.ts";
import { type Adapter, requiredText } from "../adapter.ts";
import { agentOf, stageOf } from "../claude/events.ts";
import { reply } from "../claude/replies.ts";
import { callOf, eventOf, NATIVE_SHELL, plainHost, prompt, sessionStart, type Tools } from "../common.ts";

const TOOLS: Tools = {
  Bash: (input) => ({ kind: "shell", dialect: NATIVE_SHELL, script: requiredText(input, "command") }),
  apply_patch: (input) => ({ kind: "patch", text: requiredText(input, "command") }),
};

const EVENTS: Record<string, (payload: Fields) => EventDetail | Promise<EventDetail>> = {
  SessionStart: sessionStart,
  UserPromptSubmit: prompt,
  PreToolUse: (payload) => ({ kind: "beforeCall", call: callOf(payload, TOOLS) }),
  PostToolUse: async (payload) => {
    const call = callOf(payload, TOOLS);
    return { kind: "afterCall", call, result: await resultOf(call, payload) };
  },
  Stop: (payload) => ({
    kind: "stop",
    message: asText(payload.last_assistant_message) ?? "",
    retry: payload.stop_hook_active === true,
  }),
};

export default {
  host: plainHost("codex"),
  stageOf,
  async readEvent(eventName, payload, env) {
    const agent = agentOf(eventName, payload);
    return {
      ...eventOf(payload, await lookUp(EVENTS, eventName)?.(payload)),
      sessionCwd: asText(payload.workspace_cwd) ?? await sessionFolder(payload, env.PWD),
      turnId: asText(payload.turn_id),
      role: agent ? "subagent" : "unknown",
      agent,
      model: asText(payload.model),
      planMode: payload.permission_mode === "plan",
    };
  },
  reply,
} satisfies Adapter;

/** A command's `cwd` is its own `workdir`. Codex starts hooks in the session's folder, which the rollout confirms. */
async function sessionFolder(payload: Fields, hookFolder: string | undefined): Promise<string | undefined> {
  if (hookFolder === undefined || hookFolder === payload.cwd) return undefined;
  const { startFolder } = await import("./transcript.ts");
  return startFolder(asText(payload.transcript_path) ?? "") === hookFolder ? hookFolder : undefined;
}

/** Only the rollout has a command's exit code. A patch that fails sends no event. */
async function resultOf({ id, action }: Call, payload: Fields): Promise<CallResult> {
  const output = asText(payload.tool_response) ?? "";
  if (action.kind !== "shell") return { status: "ok", output };
  const { openTranscript } = await import("./transcript.ts");
  const rollout = openTranscript(asText(payload.transcript_path) ?? "");
  for (const entry of rollout?.entries({ maxBytes: 4 * MB }) ?? []) {
    if (entry.kind === "prompt") break;
    if (entry.kind === "call" && entry.call.id === id && entry.result) return { ...entry.result, output };
  }
  return { status: "unknown", output };
}
