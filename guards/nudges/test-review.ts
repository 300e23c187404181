import { kindOf } from "../analysis/files/classify.ts";
import { listSome, plural, quote } from "../shared/text.ts";
import { count, text } from "../contract/options.ts";
import { type Context, defineGuard, type Findings, type OptionValues } from "../guard.ts";

const OPTIONS = {
  threshold: count(4, "How many more test files are edited before each reminder."),
  reviewer: text("test-quality-checker", "The reviewer's agent type."),
};

type ReviewContext = Context<OptionValues<typeof OPTIONS>>;

/** `told` is how many of the files the last reminder covered. */
const EMPTY = { files: [] as string[], told: 0, reminders: 0 };
const KEY = "test-review";
const LISTED = 40;

/** An agent stops seeing a sentence that it has read several times. */
const OPENINGS = [
  "edited without a review. A weak test is cheapest to fix now.",
  "waiting for a second pair of eyes.",
  "changed, and nobody has checked that they can fail.",
];

export default defineGuard({
  id: "test-review",
  summary: "Asks for a review of the tests after every four edited test files.",
  details:
    `Collects the test files edited in the session, in any language and by any of its agents. At four, it tells the
main agent to give that list to the reviewer subagent, and does so again after each further four. Launching the
reviewer empties the list.

It stays silent until the reviewer is defined for the user or the project:

    interlock text test-quality-checker > ~/.claude/agents/test-quality-checker.md`,
  mode: "warn",
  selections: ["nudges"],
  options: OPTIONS,
  on: {
    async edited({ path, removed }, context) {
      if (kindOf(path, context) !== "test" || isReviewer(context.event.agent?.type, context)) return;
      await context.session.update(KEY, EMPTY, (state) => {
        const files = [...state.files.filter((file) => file !== path), ...removed ? [] : [path]];
        return { ...state, files, told: Math.min(state.told, files.length) };
      });
      return remindIfDue(context);
    },

    async spawned({ spawn }, context) {
      if (!isReviewer(spawn.agentType, context)) return remindIfDue(context);
      context.log("test-nudge-reset", { files: context.session.read(KEY, EMPTY).files.length });
      await context.session.update(KEY, EMPTY, ({ reminders }) => ({ ...EMPTY, reminders }));
    },
  },
});

/** A plugin's agent has the plugin's name before its own. */
function isReviewer(type: string | undefined, { options }: ReviewContext): boolean {
  return `:${type}`.endsWith(`:${options.reviewer}`);
}

async function remindIfDue(context: ReviewContext): Promise<Findings> {
  const { session, options, event, host, project } = context;
  const isDue = ({ files, told }: typeof EMPTY) => files.length - told >= Math.max(1, options.threshold);
  // A subagent cannot launch the reviewer, so the reminder waits for the main agent.
  if (event.role === "subagent" || !isDue(session.read(KEY, EMPTY))) return;

  let isFirst = false;
  const state = await session.update(KEY, EMPTY, (old) => {
    isFirst = isDue(old);
    return isFirst ? { ...old, told: old.files.length, reminders: old.reminders + 1 } : old;
  });
  if (!state || !isFirst) return;

  const { files, reminders } = state;
  const isDefined = host.findAgent(options.reviewer, context) !== undefined;
  context.log(isDefined ? "test-nudge-fired" : "test-nudge-skipped", { files: files.length });
  if (!isDefined) return;
  return {
    kind: "advice",
    message: `${plural(files.length, "test file")} ${OPENINGS[(reminders - 1) % OPENINGS.length]} ` +
      `Give the ${quote(options.reviewer)} subagent exactly this list, as work in progress: ` +
      `${listSome(files.map((path) => quote(project.show(String(path)))), LISTED)}.`,
  };
}
