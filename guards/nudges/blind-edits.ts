import { plural } from "../shared/text.ts";
import { ago } from "../shared/time.ts";
import { count } from "../contract/options.ts";
import { type Context, defineGuard } from "../guard.ts";

const NO_STREAK = { writes: 0, since: 0, fired: false };

const TASKS = `Before the next one, do two things:
1. Verify the riskiest thing you have asserted without checking, and say what you checked.
2. Sweep what you just wrote for real host names, IP addresses, people's names and secrets.`;

export default defineGuard({
  id: "blind-edits",
  summary: "Asks for a check after a long run of writes with no read and no test.",
  details:
    `Counts writes in a row, for the session and for each subagent. At 12 it gives the count and when the run began,
and sets two tasks: verify the riskiest unchecked assertion, and sweep recent output for real names, addresses and
secrets. It then stays quiet until the run ends.

Reading a file with the host's tool ends the run, and so does running tests, whether or not they pass.`,
  mode: "warn",
  selections: ["nudges"],
  options: {
    threshold: count(12, "How many writes in a row bring the reminder."),
  },
  on: {
    read: (_, context) => isUnderWay(context) ? endStreak(context) : undefined,

    async ran({ commands }, context) {
      if (!isUnderWay(context)) return;
      const { isTestRun } = await import("../analysis/claims/runs/runners.ts");
      if (commands.some(isTestRun)) await endStreak(context);
    },

    async edited(_, context) {
      const { session, options, now } = context;
      let wasFired = false;
      const streak = await session.update(keyOf(context), NO_STREAK, ({ writes, since, fired }) => {
        wasFired = fired;
        return { writes: writes + 1, since: since || now(), fired: writes + 1 >= options.threshold };
      });
      if (!streak?.fired || wasFired) return;

      context.log("confidence-fired", { writes: streak.writes });
      const opening = `${plural(streak.writes, "write")} in a row with no read and no test run`;
      return { kind: "advice", message: `${opening}, the first ${ago(streak.since, now())}. ${TASKS}` };
    },
  },
});

function keyOf({ event }: Context<unknown>): string {
  return event.agent ? `blind-edits-${event.agent.id}` : "blind-edits";
}

function isUnderWay(context: Context<unknown>): boolean {
  return context.session.read(keyOf(context), NO_STREAK).writes > 0;
}

async function endStreak(context: Context<unknown>): Promise<void> {
  await context.session.update(keyOf(context), NO_STREAK, () => NO_STREAK);
}
