/** dsh, through its bridge for Claude Code's hooks. */
import { joinPath, resolvePath } from "../../guards/analysis/paths.ts";
import { asText, attempt, type Fields, lookUp } from "../../guards/analysis/values.ts";
import type { Happening, Verdict, World } from "../../guards/guard.ts";
import { type Adapter, FEEDBACK_START, type Reply } from "../adapter.ts";
import { stageOf } from "../claude/events.ts";
import { reply as claudeReply } from "../claude/replies.ts";
import {
  callOf,
  eventOf,
  isFeedback,
  paragraphs,
  plainHost,
  prompt,
  sessionStart,
  withoutAsking,
} from "../common.ts";
import { resultOf, TOOLS } from "./tools.ts";

const EVENTS: Record<string, (payload: Fields) => Happening> = {
  SessionStart: sessionStart,
  UserPromptSubmit: prompt,
  PreToolUse: (payload) => ({ kind: "beforeCall", call: callOf(payload, TOOLS) }),
  PostToolUse: (payload) => {
    const [call, output] = [callOf(payload, TOOLS), asText(payload.tool_response) ?? ""];
    // It fires for a call that Interlock blocked too.
    const result = output.startsWith(`Error: ${FEEDBACK_START}`)
      ? { status: "refused" as const, output }
      : resultOf(call, output, output.startsWith("Error: "));
    return { kind: "afterCall", call, result };
  },
  // The event has no message, and its retry flag is never set. Dispatch works both out.
  Stop: () => ({ kind: "stop", message: "", retry: false }),
};

const TAKES_CONTEXT = ["SessionStart", "UserPromptSubmit", "PostToolUse"];

export default {
  host: plainHost("dsh"),
  stageOf,
  async readEvent(eventName, payload, env) {
    const event = eventOf(payload, lookUp(EVENTS, eventName)?.(payload));
    const transcriptPath = event.transcriptPath ?? findLog(event.session, env);
    if (event.what.kind === "stop" && transcriptPath) {
      await (await import("./log.ts")).catchUp(transcriptPath);
    }
    return { ...event, transcriptPath };
  },
  reply: (eventName, verdict) => reply(eventName, withoutAsking(verdict)),
} satisfies Adapter;

/** dsh shows the user nothing that a hook says, so the agent is asked to pass notes on. */
function reply(eventName: string, verdict: Verdict): Reply {
  const aside = paragraphs(verdict.advice, verdict.note && `Tell the user this:\n${verdict.note}`);
  if (verdict.outcome === "block") {
    const reason = paragraphs(verdict.reason, aside);
    return claudeReply(eventName, { outcome: "block", reason, advice: "", note: "" });
  }
  // Standard error is at least kept in the session's log.
  if (!TAKES_CONTEXT.includes(eventName)) {
    return { exitCode: 0, stdout: "", stderr: paragraphs(verdict.advice, verdict.note) };
  }
  // Context comes back as a prompt, and has to be known again then.
  const advice = aside === "" || isFeedback(aside) ? aside : `${FEEDBACK_START}advice] ${aside}`;
  return claudeReply(eventName, { ...verdict, advice, note: "" });
}

/** Newer versions leave `transcript_path` empty. A log is at `sessions/<project>/<session id>/`. */
function findLog(session: string, env: World["env"]): string | undefined {
  if (!/^[\w-]+$/.test(session)) return undefined;
  const home = resolvePath("/", env.HOME ?? env.USERPROFILE ?? "");
  const sessions = joinPath(resolvePath(home, env.DSH_HOME || ".dsh", home), "sessions");
  const namesIn = (folder: string) =>
    attempt(() => [...Deno.readDirSync(folder)].map(({ name }) => name)) ?? [];
  for (const project of namesIn(sessions)) {
    const folder = `${sessions}/${project}/${session}`;
    const log = namesIn(folder).filter((name) => /^session.*\.jsonl(?:\.zstd)?$/.test(name)).sort().at(-1);
    if (log) return `${folder}/${log}`;
  }
}
