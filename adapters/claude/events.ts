/** Reads Claude Code's hook events. */
import {
  asFields,
  asList,
  asText,
  type Fields,
  isFields,
  lookUp,
  parseJson,
} from "../../guards/shared/values.ts";
import type { Call, CallResult, Event, EventDetail, Stop, World } from "../../guards/guard.ts";
import { EventError, type HostEvent, NOT_TYPED, requiredText, type Stage } from "../adapter.ts";
import { actionOf, isKnownTool } from "./tools.ts";

const NOTHING: EventDetail = { kind: "nothing" };

const EVENTS: Record<string, (payload: Fields) => EventDetail> = {
  SessionStart: (payload) => ({ kind: "sessionStart", source: asText(payload.source) ?? "startup" }),
  SubagentStart: () => ({ kind: "subagentStart" }),
  UserPromptSubmit: (payload) => {
    const text = asText(payload.prompt) ?? "";
    return { kind: "prompt", text, human: !payload.agent_id && !NOT_TYPED.test(text) };
  },
  PreToolUse: (payload) => ({ kind: "beforeCall", call: callOf(payload) }),
  PostToolUse: (payload) => ({ kind: "afterCall", call: callOf(payload), result: resultOf(payload) }),
  PostToolUseFailure: (payload) => ({
    kind: "afterCall",
    call: callOf(payload),
    result: { status: payload.is_interrupt ? "interrupted" : "failed", output: asText(payload.error) ?? "" },
  }),
  Stop: (payload) => stopOf("stop", payload),
  // Compaction fires it too, with an empty type.
  SubagentStop: (payload) => payload.agent_type === "" ? NOTHING : stopOf("subagentStop", payload),
  PreCompact: () => ({ kind: "compaction" }),
  ConfigChange: ({ file_path: path }) =>
    typeof path === "string" ? { kind: "settingsChange", path } : NOTHING,
};

const STAGES: Record<string, Stage> = { PreToolUse: "beforeCall", Stop: "stop", SubagentStop: "stop" };

/** The entry points at which a person drives the session. */
const INTERACTIVE = /^(?:cli|(?:claude-)?vscode|jetbrains|vim|emacs|terminal_ide_.*)$/;

/** The permission modes in which the user has said not to be asked, and the entry point at which nobody can be. */
const NEVER_ASKS = ["bypassPermissions", "dontAsk"];
const PRINT_MODE = "sdk-cli";

export function stageOf(eventName: string): Stage {
  return lookUp(STAGES, eventName) ?? "other";
}

export function readEvent(eventName: string, payload: Fields, env: World["env"]): HostEvent {
  const agent = agentOf(eventName, payload);
  return {
    session: asText(payload.session_id) ?? "",
    turnId: asText(payload.prompt_id),
    cwd: asText(payload.cwd) ?? "",
    projectDir: env.CLAUDE_PROJECT_DIR || undefined,
    transcriptPath: asText(payload.transcript_path) || undefined,
    role: agent ? "subagent" : roleAt(env.CLAUDE_CODE_ENTRYPOINT ?? ""),
    agent,
    model: asText(payload.model),
    canAsk: !NEVER_ASKS.includes(`${payload.permission_mode}`) && env.CLAUDE_CODE_ENTRYPOINT !== PRINT_MODE,
    planMode: payload.permission_mode === "plan",
    what: lookUp(EVENTS, eventName)?.(payload) ?? NOTHING,
  };
}

function roleAt(entryPoint: string): Event["role"] {
  if (entryPoint === "agent_tool") return "subagent";
  return INTERACTIVE.test(entryPoint) ? "coordinator" : "unknown";
}

/** `agent_type` alone is no sign of a subagent: the main thread has one under `--agent`. */
export function agentOf(eventName: string, payload: Fields): Event["agent"] {
  if (!payload.agent_id && !eventName.startsWith("Subagent")) return undefined;
  return {
    id: asText(payload.agent_id) ?? "",
    type: asText(payload.agent_type) ?? "",
    transcriptPath: asText(payload.agent_transcript_path) || undefined,
  };
}

function callOf(payload: Fields): Call {
  const tool = requiredText(payload, "tool_name");
  const input = typeof payload.tool_input === "string" ? parseJson(payload.tool_input) : payload.tool_input;
  if (!isFields(input) && isKnownTool(tool)) {
    throw new EventError("`tool_input` is missing or is not an object");
  }
  return { id: asText(payload.tool_use_id), tool, input, action: actionOf(tool, asFields(input)) };
}

function resultOf(payload: Fields): CallResult {
  const response = asFields(payload.tool_response);
  const savedAt = asText(response.persistedOutputPath);
  return {
    status: statusOf(response),
    output: asText(payload.tool_response) ?? asText(response.stdout) ?? "",
    cut: savedAt !== undefined,
    savedAt,
  };
}

function statusOf({ interrupted, backgroundTaskId }: Fields): CallResult["status"] {
  if (interrupted) return "interrupted";
  return backgroundTaskId ? "running" : "ok";
}

function stopOf<Kind extends string>(kind: Kind, payload: Fields): Stop<Kind> {
  const live = asList(payload.background_tasks).map(asFields)
    .filter(({ type, status }) => status === "running" && (type === "subagent" || type === "workflow"));
  return {
    kind,
    message: asText(payload.last_assistant_message) ?? "",
    retry: payload.stop_hook_active === true,
    liveAgents: Array.isArray(payload.background_tasks) ? live.length : undefined,
  };
}
