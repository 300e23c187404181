import { MB } from "../shared/limits.ts";
import { readBacklog, showTask } from "../analysis/tasks.ts";
import { fingerprint, listSome, plural } from "../shared/text.ts";
import { HOUR, MINUTE } from "../shared/time.ts";
import { count } from "../contract/options.ts";
import { defineGuard, type Task } from "../guard.ts";
import { loopIsActive } from "./open-tasks/loops.ts";

/** Holds a fingerprint of each set of tasks that the agent was sent back for. */
const KEY = "open-tasks";

export default defineGuard({
  id: "open-tasks",
  summary: "Sends the agent back when it stops with tasks still open.",
  details:
    `Rebuilds the agent's task list from the transcript, and blocks a stop while a task is pending or in progress.
It blocks once for each set of tasks and at most five times a session; finishing the list resets both.

The message asks for ready tasks to be started in parallel. A task is ready when it is pending, has no owner but the
coordinator, waits on nothing open or unknown, and is not P2, low or deferred. The priority may also open the
subject, as in \`[P2] Tidy the docs\`.

A turn may end on a question to the user, while this session's agents are at work, or during an oh-my-claudecode loop.`,
  mode: "on",
  selections: ["coordinator", "strict"],
  options: {
    max_blocks: count(5, "How often a session is sent back."),
    live_minutes: count(20, "How recently a subagent must have been active, where the host does not say."),
    loop_hours: count(2, "How recently a loop's state must have been updated."),
    listed: count(5, "How many tasks the message lists."),
    subject_chars: count(60, "How much of each subject it shows."),
    transcript_mb: count(64, "How far back the transcript is read."),
  },
  on: {
    async stop(stop, context) {
      const { options, session, host, now } = context;
      const transcript = await context.transcript();
      if (!transcript) return;
      const { open, ready } = readBacklog(transcript, options.transcript_mb * MB);
      if (open.length === 0) {
        if (session.read(KEY, []).length > 0) await session.update(KEY, [], () => []);
        return;
      }

      if (stop.retry || endsOnQuestion(stop.message)) return;
      const live = stop.liveAgents ?? transcript.subagents(now() - options.live_minutes * MINUTE).length;
      if (live > 0 || loopIsActive(context, options.loop_hours * HOUR)) return;

      const set = fingerprint(open.map(({ id, subject }) => subject || id).sort().join("\n"));
      const raised = session.read<string[]>(KEY, []);
      if (raised.includes(set) || raised.length >= options.max_blocks) return;
      if (!await session.update(KEY, [], () => [...raised, set])) return;

      const show = (tasks: Task[], limit: number) =>
        listSome(tasks.map((task) => showTask(task, options.subject_chars)), limit);
      const total = `${plural(open.length, "task")} still open`;
      if (ready.length === 0 || !host.offers.includes("agents")) {
        return {
          kind: "objection",
          grade: "block",
          message: `${total}: ${show(open, options.listed)}.`,
          hint: "Finish them and update their status, defer them, or tell the user what remains.",
        };
      }
      const [others, room] = [open.filter((task) => !ready.includes(task)), options.listed - ready.length];
      const also = others.length > 0 && room > 0 ? ` Also open: ${show(others, room)}.` : "";
      return {
        kind: "objection",
        grade: "block",
        message: `${total}, and no agent is at work. Ready now: ${show(ready, options.listed)}.${also}`,
        hint: "Start the ready tasks in parallel, or tell the user what remains and why.",
      };
    },
  },
});

/** Whether the last paragraph asks something. A list of choices may follow the question. */
function endsOnQuestion(message: string): boolean {
  const lines = message.slice(-4000).trimEnd().split("\n");
  const isChoice = (line: string) => /^\s*(?:$|(?:[-*•]|\(?\w[.)])\s)/.test(line);
  const lastProse = Math.max(0, lines.findLastIndex((line) => !isChoice(line)));
  return lines.slice(lastProse).some((line) =>
    /[?？][*_)"”]{0,3}(?:\s|$)/.test(line.replace(/`[^`]*`/g, ""))
  );
}
