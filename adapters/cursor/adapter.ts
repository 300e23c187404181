/** Cursor, the editor and its command line. */
import { fingerprint } from "../../guards/shared/text.ts";
import { asList, asText, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { Verdict } from "../../guards/guard.ts";
import type { Adapter, Stage } from "../adapter.ts";
import { eventOf, forAgent, paragraphs, plainHost } from "../common.ts";
import { keepEvent, ownTranscriptPath } from "../own-transcript.ts";
import { detailOf, ownName } from "./events.ts";

const STAGES: Record<string, Stage> = { preToolUse: "beforeCall", stop: "stop" };
const KEPT = ["beforeSubmitPrompt", "postToolUse", "postToolUseFailure", "afterAgentResponse"];
const TAKES_CONTEXT = ["sessionStart", "postToolUse"];

export default {
  host: plainHost("cursor", (path) => /\/\.cursor\/plans\/[^/]+\.md$/.test(path)),
  stageOf: (eventName) => lookUp(STAGES, ownName(eventName)) ?? "other",

  async readEvent(eventName, { user_email: _, ...payload }, env) {
    const name = ownName(eventName);
    const session = asText(payload.conversation_id ?? payload.session_id) ?? "";
    // On Windows a workspace's folder is written `/C:/…`.
    const workspace = asText(asList(payload.workspace_roots)[0])?.replace(/^\/(?=[A-Za-z]:)/, "");
    const cwd = asText(payload.cwd) || workspace || "";
    const transcriptPath = ownTranscriptPath("cursor", session, env);
    if (transcriptPath && KEPT.includes(name)) {
      const key = fingerprint(JSON.stringify(payload));
      await keepEvent(transcriptPath, { host: "cursor", name, cwd, key, payload });
    }
    const what = name === "afterAgentResponse" ? undefined : detailOf(name, payload);
    return {
      ...eventOf(payload, what),
      session,
      cwd,
      sessionCwd: workspace,
      transcriptPath,
      model: asText(payload.model),
    };
  },

  /** What an event cannot carry waits for the next one that can. */
  async relay(eventName, _, verdict, session) {
    if (TAKES_CONTEXT.includes(ownName(eventName))) {
      const held = session.read("held-advice", "");
      if (held) await session.update("held-advice", "", () => "");
      return { ...verdict, advice: paragraphs(held, verdict.advice) };
    }
    const aside = verdict.outcome === "pass" ? forAgent(verdict) : "";
    if (aside) await session.update("held-advice", "", (held) => paragraphs(held, aside).slice(-8_000));
    return verdict;
  },

  // Cursor may take empty output for a refusal, and on Windows it does not see the exit code.
  reply: (eventName, verdict) => ({
    exitCode: 0,
    stdout: `${JSON.stringify(fieldsOf(ownName(eventName), verdict))}\n`,
    stderr: "",
  }),
} satisfies Adapter;

function fieldsOf(name: string, verdict: Verdict): Fields {
  const aside = forAgent(verdict);
  if (verdict.outcome === "pass") {
    if (name === "beforeSubmitPrompt") return { continue: true };
    return aside && TAKES_CONTEXT.includes(name) ? { additional_context: aside } : {};
  }
  if (name === "stop") return { followup_message: paragraphs(verdict.reason, aside) };
  return {
    permission: "deny",
    agent_message: paragraphs(verdict.reason, verdict.advice),
    user_message: paragraphs(verdict.reason, verdict.note),
  };
}
