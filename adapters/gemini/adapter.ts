/** Gemini CLI. */
import { MB } from "../../guards/shared/limits.ts";
import { relativeTo } from "../../guards/shared/paths.ts";
import { asFields, asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { Call, EventDetail, Verdict, World } from "../../guards/guard.ts";
import { type Adapter, jsonReply, type Reply, type Stage } from "../adapter.ts";
import { textOf } from "../claude/results.ts";
import { callOf, eventOf, paragraphs, plainHost, prompt, sessionStart } from "../common.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { withRealPath } from "./paths.ts";
import { resultOf, TOOLS, withoutContext } from "./tools.ts";

const EVENTS: Record<string, (payload: Fields) => EventDetail | Promise<EventDetail>> = {
  SessionStart: sessionStart,
  BeforeAgent: ({ prompt: text }) => prompt({ prompt: withoutContext(asText(text) ?? "") }),
  BeforeTool: (payload) => ({ kind: "beforeCall", call: locatedCall(payload) }),
  AfterTool: (payload) => {
    const call = locatedCall(payload);
    const { llmContent, error } = asFields(payload.tool_response);
    return { kind: "afterCall", call, result: resultOf(call, textOf(llmContent), Boolean(error)) };
  },
  AfterAgent: async (payload) => ({
    kind: "stop",
    message: await finalMessage(payload),
    retry: payload.stop_hook_active === true,
  }),
};

const STAGES: Record<string, Stage> = { BeforeTool: "beforeCall", AfterAgent: "stop" };
const TAKES_CONTEXT = ["SessionStart", "BeforeAgent", "AfterTool"];

export default {
  host: plainHost("gemini", isScratchpad),
  stageOf: (eventName) => lookUp(STAGES, eventName) ?? "other",
  readEvent: async (eventName, payload) => eventOf(payload, await lookUp(EVENTS, eventName)?.(payload)),
  reply,
} satisfies Adapter;

/** Always JSON and exit 0: exit 2 blocks too, but tells the user that a hook failed. */
function reply(hookEventName: string, { outcome, reason, advice, note }: Verdict): Reply {
  if (outcome === "block") {
    return jsonReply({
      decision: "deny",
      reason: paragraphs(reason, advice),
      systemMessage: note || undefined,
    });
  }
  // Gemini drops context before a call, so a warning there goes to the user.
  const [additionalContext, aside] = TAKES_CONTEXT.includes(hookEventName) ? [advice, ""] : ["", advice];
  return jsonReply({
    systemMessage: paragraphs(note, aside) || undefined,
    hookSpecificOutput: additionalContext ? { hookEventName, additionalContext } : undefined,
  });
}

function locatedCall(payload: Fields): Call {
  const call = callOf(payload, TOOLS);
  return { ...call, action: withRealPath(call.action, asText(payload.cwd) ?? ".") };
}

/** `prompt_response` is all that the agent has said in the turn, rejected claims too. The log shows where to cut. */
async function finalMessage(payload: Fields): Promise<string> {
  const said = asText(payload.prompt_response)?.trim() ?? "";
  const { openTranscript } = await import("./transcript.ts");
  const log = openTranscript(asText(payload.transcript_path) ?? "");
  for (const entry of log?.entries({ maxBytes: 4 * MB }) ?? []) {
    if (entry.kind === "prompt") break;
    if (entry.kind !== "message") continue;
    const logged = entry.text.trim();
    const at = said.lastIndexOf(logged);
    return at < 0 ? said : said.slice(at + logged.length).trim() || logged;
  }
  return said;
}

function isScratchpad(path: string, world: World): boolean {
  const own = relativeTo(world.files.real(userFolder(HOSTS.gemini, world)), path) ?? "";
  return /^tmp\/[^/]+\/(?:[^/]+\/)?(?:plans|memory)\//.test(own);
}
