/** dsh, through its bridge for Claude Code's hooks. */
import { joinPath } from "../../guards/shared/paths.ts";
import { asText, attempt, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { EventDetail, Verdict, World } from "../../guards/guard.ts";
import { type Adapter, FEEDBACK_START, type Reply } from "../adapter.ts";
import { stageOf } from "../claude/events.ts";
import { reply as claudeReply } from "../claude/replies.ts";
import {
  callOf,
  eventOf,
  forAgent,
  isFeedback,
  paragraphs,
  plainHost,
  prompt,
  sessionStart,
  sessionWorld,
} from "../common.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { resultOf, TOOLS } from "./tools.ts";

const EVENTS: Record<string, (payload: Fields, log?: string) => EventDetail | Promise<EventDetail>> = {
  SessionStart: sessionStart,
  UserPromptSubmit: prompt,
  PreToolUse: (payload) => ({ kind: "beforeCall", call: callOf(payload, TOOLS) }),
  PostToolUse: (payload) => {
    const call = callOf(payload, TOOLS);
    const output = asText(payload.tool_response) ?? "";
    // It fires for a call that was blocked too.
    return { kind: "afterCall", call, result: resultOf(call, output, output.startsWith("Error: ")) };
  },
  // The event has no message, which dispatch takes from the log, and its retry flag is never set.
  Stop: async (_, log) => {
    const sentBack = log ? await (await import("./answers.ts")).wasSentBack(log) : undefined;
    return { kind: "stop", message: "", retry: sentBack === true, retryRecorded: sentBack !== undefined };
  },
};

const TAKES_CONTEXT = ["SessionStart", "UserPromptSubmit", "PostToolUse"];

export default {
  host: plainHost("dsh"),
  stageOf,
  async readEvent(eventName, payload, env) {
    const log = asText(payload.transcript_path) || findLog(payload, env);
    return { ...eventOf(payload, await lookUp(EVENTS, eventName)?.(payload, log)), transcriptPath: log };
  },
  async relay(_, { what, transcriptPath: log }, verdict) {
    const opensTurn = what.kind === "prompt" && what.human;
    if (!log || what.kind !== "afterCall" && !opensTurn) return verdict;
    const { saidAtLastStop, saidBefore } = await import("./answers.ts");
    const held = what.kind === "afterCall" ? saidBefore(what.call.id, log) : saidAtLastStop(log);
    return { ...verdict, advice: paragraphs(held, verdict.advice) };
  },
  reply,
} satisfies Adapter;

/** dsh shows the user nothing that a hook says, so the agent is asked to pass notes on. */
function reply(eventName: string, verdict: Verdict): Reply {
  const aside = forAgent(verdict);
  if (verdict.outcome === "block") {
    const reason = paragraphs(verdict.reason, aside);
    return claudeReply(eventName, { outcome: "block", reason, advice: "", note: "" });
  }
  // Context comes back as a prompt, and has to be known again then.
  const advice = aside === "" || isFeedback(aside) ? aside : `${FEEDBACK_START}advice] ${aside}`;
  if (TAKES_CONTEXT.includes(eventName)) return claudeReply(eventName, { ...verdict, advice, note: "" });
  // Standard error is kept in the log, from which `relay` takes it after the call, or at the next prompt.
  return { exitCode: 0, stdout: "", stderr: advice };
}

/** Newer versions leave `transcript_path` empty. A log is at `sessions/<project>/<session id>/`. */
function findLog(payload: Fields, env: World["env"]): string | undefined {
  const session = asText(payload.session_id) ?? "";
  if (!/^[\w-]+$/.test(session)) return undefined;
  const sessions = joinPath(userFolder(HOSTS.dsh, sessionWorld(payload, env)), "sessions");
  const namesIn = (folder: string) =>
    attempt(() => [...Deno.readDirSync(folder)].map(({ name }) => name)) ?? [];
  for (const project of namesIn(sessions)) {
    const folder = `${sessions}/${project}/${session}`;
    const log = namesIn(folder).filter((name) => /^session.*\.jsonl(?:\.zstd)?$/.test(name)).sort().at(-1);
    if (log) return `${folder}/${log}`;
  }
}
