/** dsh, through its bridge for Claude Code's hooks. */
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { asText, attempt, type Fields, lookUp } from "../../guards/shared/values.ts";
import type { EventDetail, Verdict, World } from "../../guards/guard.ts";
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
import { HOSTS, userFolder } from "../hosts.ts";
import { resultOf, TOOLS } from "./tools.ts";

const EVENTS: Record<string, (payload: Fields, log?: string) => EventDetail | Promise<EventDetail>> = {
  SessionStart: sessionStart,
  UserPromptSubmit: prompt,
  PreToolUse: (payload) => ({ kind: "beforeCall", call: callOf(payload, TOOLS) }),
  PostToolUse: (payload) => {
    const call = callOf(payload, TOOLS);
    const output = asText(payload.tool_response) ?? "";
    // It fires for a call that Interlock blocked too.
    const result = output.startsWith(`Error: ${FEEDBACK_START}`)
      ? { status: "refused" as const, output }
      : resultOf(call, output, output.startsWith("Error: "));
    return { kind: "afterCall", call, result };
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
  async heldAdvice({ what, transcriptPath }) {
    if (what.kind !== "afterCall" || !transcriptPath) return "";
    return (await import("./answers.ts")).saidBefore(what.call.id, transcriptPath);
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
  // Context comes back as a prompt, and has to be known again then.
  const advice = aside === "" || isFeedback(aside) ? aside : `${FEEDBACK_START}advice] ${aside}`;
  if (TAKES_CONTEXT.includes(eventName)) return claudeReply(eventName, { ...verdict, advice, note: "" });
  // Standard error is kept in the log, from which `heldAdvice` takes it after the call.
  return { exitCode: 0, stdout: "", stderr: advice };
}

/** Newer versions leave `transcript_path` empty. A log is at `sessions/<project>/<session id>/`. */
function findLog({ session_id, cwd }: Fields, env: World["env"]): string | undefined {
  const session = asText(session_id) ?? "";
  if (!/^[\w-]+$/.test(session)) return undefined;
  const home = resolvePath("/", env.HOME ?? env.USERPROFILE ?? "");
  const root = resolvePath(home, asText(cwd) ?? ".");
  const sessions = joinPath(userFolder(HOSTS.dsh, { env, home, project: { root } }), "sessions");
  const namesIn = (folder: string) =>
    attempt(() => [...Deno.readDirSync(folder)].map(({ name }) => name)) ?? [];
  for (const project of namesIn(sessions)) {
    const folder = `${sessions}/${project}/${session}`;
    const log = namesIn(folder).filter((name) => /^session.*\.jsonl(?:\.zstd)?$/.test(name)).sort().at(-1);
    if (log) return `${folder}/${log}`;
  }
}
