/** GitHub Copilot CLI. */
import { joinPath, relativeTo } from "../../guards/shared/paths.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { asFields, asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { Call, EventDetail, Verdict, World } from "../../guards/guard.ts";
import { type Adapter, jsonReply, type Reply } from "../adapter.ts";
import { stageOf } from "../claude/events.ts";
import { callOf, eventOf, paragraphs, plainHost, prompt, sessionStart, sessionWorld } from "../common.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { bytesAt } from "../jsonl.ts";
import { inputOf, resultOf, TOOLS } from "./tools.ts";

const NOTHING: EventDetail = { kind: "nothing" };

const EVENTS: Record<string, (payload: Fields) => EventDetail> = {
  SessionStart: ({ source }) => sessionStart({ source: source === "new" ? "startup" : source }),
  // A subagent's prompt is its brief, and its stop is not the end of the turn.
  UserPromptSubmit: (payload) => payload.agent_id ? NOTHING : prompt(payload),
  Stop: (payload) =>
    payload.agent_id ? NOTHING : { kind: "stop", message: "", retry: payload.stop_hook_active === true },
  PreToolUse: (payload) => ({ kind: "beforeCall", call: callIn(payload) }),
  PostToolUse: (payload) => {
    const call = callIn(payload);
    const text = asText(asFields(payload.tool_result).text_result_for_llm) ?? "";
    return { kind: "afterCall", call, result: resultOf(call, text) };
  },
  PostToolUseFailure: (payload) => ({
    kind: "afterCall",
    call: callIn(payload),
    result: { status: "failed", output: asText(payload.error) ?? "" },
  }),
};

export default {
  host: plainHost("copilot", isScratchpad),
  stageOf,
  async readEvent(eventName, payload, env) {
    const id = asText(payload.agent_id);
    // A subagent has an id of its own, but shares its parent's transcript.
    const session = asText(payload.parent_agent_id ?? payload.session_id) ?? "";
    const folder = userFolder(HOSTS.copilot, sessionWorld(payload, env));
    const usual = /^[\w-]+$/.test(session) ? `${folder}/session-state/${session}/events.jsonl` : undefined;
    const transcriptPath = asText(payload.transcript_path) || usual;
    const what = lookUp(EVENTS, eventName)?.(payload);
    if (what?.kind === "stop" && transcriptPath) {
      await (await import("./transcript.ts")).caughtUp(transcriptPath, Date.parse(`${payload.timestamp}`));
    }
    return {
      ...eventOf(payload, what),
      session,
      transcriptPath,
      canAsk: what?.kind === "beforeCall" && isInteractive(transcriptPath ?? ""),
      role: id ? "subagent" : "unknown",
      agent: id ? { id, type: asText(payload.agent_type) ?? "" } : undefined,
    };
  },
  reply,
} satisfies Adapter;

/** No event tells, but the system prompt near the start of the transcript does. */
function isInteractive(transcriptPath: string): boolean {
  return decodeText(bytesAt(transcriptPath, 0, 32 * 1024)).includes("You are an interactive tool");
}

function callIn(payload: Fields): Call {
  return callOf({ ...payload, tool_input: inputOf(payload.tool_input) }, TOOLS);
}

/** Always exit 0 with fields at the top level, as the model reads no other. The user sees only progress lines. */
function reply(eventName: string, verdict: Verdict): Reply {
  const answer = jsonReply(fieldsOf(eventName, verdict));
  if (!verdict.note) return answer;
  return { ...answer, stdout: jsonReply({ type: "progress", message: verdict.note }).stdout + answer.stdout };
}

function fieldsOf(eventName: string, { outcome, reason, advice }: Verdict): Fields {
  if (eventName === "Stop") return outcome === "pass" ? {} : { decision: "block", reason };
  if (outcome === "pass") return { additionalContext: advice || undefined };
  return {
    permissionDecision: outcome === "ask" ? "ask" : "deny",
    permissionDecisionReason: outcome === "ask" ? reason : paragraphs(reason, advice),
  };
}

function isScratchpad(path: string, world: World): boolean {
  const sessions = joinPath(world.files.real(userFolder(HOSTS.copilot, world)), "session-state");
  return /^[^/]+\/(?:plan\.md$|files\/|research\/)/.test(relativeTo(sessions, path) ?? "");
}
