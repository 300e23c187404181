import { type Backlog, readBacklog, showTask } from "../analysis/tasks.ts";
import { listSome, plural } from "../shared/text.ts";
import { ageOf, HOUR, MINUTE } from "../shared/time.ts";
import { count } from "../contract/options.ts";
import { type Context, defineGuard } from "../guard.ts";

const FULL = "Record each request as a task with a priority: P0 (now), P1 (next) or P2 (can wait). " +
  "Work in that order, and keep each status true as you go. Delegate long work, so that you stay free to answer. " +
  "Drop nothing: a task ends done, or deferred with the user told.";
const SHORT = "Add any new request to the task list, and keep its statuses true.";

/** When the full text was last sent, and the transcript's size then. */
const NEVER_SENT = { at: 0, size: 0 };
const KEY = "task-reminder";

export default defineGuard({
  id: "task-reminder",
  summary: "Reminds the agent at each prompt to keep its task list, and what is open on it.",
  details:
    `Adds one line to each prompt that a person sends. The first prompt gets a short paragraph instead, which comes
again after compaction, after 6 hours, or once the transcript has grown by 240 KB.

When tasks are open it adds their number, the oldest in progress and, if no subagent is at work, those that are
ready. "Ready" means what it means to open-tasks.`,
  mode: "warn",
  selections: ["coordinator", "nudges"],
  options: {
    resend_hours: count(6, "The time after which the full text is sent again."),
    resend_kb: count(240, "The growth of the transcript after which it is sent again."),
    transcript_kb: count(256, "How far back the transcript is read for tasks."),
    live_minutes: count(20, "How recently a subagent must have been active to count as at work."),
    listed: count(4, "How many ready tasks are listed."),
    subject_chars: count(50, "How much of each subject is shown."),
  },
  on: {
    compaction: (_, context) => forget(context),
    sessionStart: ({ source }, context) => source === "resume" ? undefined : forget(context),

    async prompt({ human }, context) {
      if (!human) return;
      const { options, session, now } = context;
      const transcript = await context.transcript();
      const size = transcript?.size ?? 0;
      const sent = session.read(KEY, NEVER_SENT);
      const growth = size - sent.size;
      const isFresh = ageOf(sent.at, now()) < options.resend_hours * HOUR && growth >= 0 &&
        growth < options.resend_kb * 1024;
      if (!isFresh) await session.update(KEY, NEVER_SENT, () => ({ at: now(), size }));

      const sentences = [isFresh ? SHORT : FULL];
      const backlog = transcript && readBacklog(transcript, options.transcript_kb * 1024);
      if (backlog?.open.length) {
        const isIdle = transcript?.subagents(now() - options.live_minutes * MINUTE).length === 0;
        sentences.push(...describe({ ...backlog, ready: isIdle ? backlog.ready : [] }, options));
      }
      return { kind: "advice", message: sentences.join(" ") };
    },
  },
});

async function forget({ session }: Context<unknown>): Promise<void> {
  await session.update(KEY, NEVER_SENT, () => NEVER_SENT);
}

function* describe(
  { open, ready }: Backlog,
  options: { listed: number; subject_chars: number },
): Generator<string> {
  yield `${plural(open.length, "task")} open.`;
  const oldest = open.find(({ status }) => status === "in_progress");
  if (oldest) yield `Oldest in progress: ${showTask(oldest, options.subject_chars)}.`;
  const names = ready.map((task) => showTask(task, options.subject_chars));
  if (names.length > 0) yield `Ready to start: ${listSome(names, options.listed)}.`;
}
