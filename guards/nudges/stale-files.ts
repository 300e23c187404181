import { MB } from "../shared/limits.ts";
import { samePath } from "../shared/paths.ts";
import { listSome, plural, quote } from "../shared/text.ts";
import { ago, SECOND } from "../shared/time.ts";
import { asFields, asList } from "../shared/values.ts";
import { count, option } from "../contract/options.ts";
import { type Context, defineGuard, type OptionValues } from "../guard.ts";
import { issuesInProgress } from "./stale-files/issues.ts";

/** A file written since it was last read. */
interface Unread {
  path: string;
  writes: number;
  /** When the first of those writes was. */
  since: number;
}

interface State {
  unread: Unread[];
  /** The threshold at which the advice was given; 0 once the set is below it again. */
  firedAt: number;
}

const OPTIONS = {
  thresholds: option<Record<string, number>>(
    { haiku: 5, opus: 7, fable: 10, mythos: 10 },
    "The number of unread files that brings the reminder, by a word in the model's id.",
    { type: "object", additionalProperties: { type: "integer", minimum: 1 } },
  ),
  threshold: count(5, "The number for any other model, and for subagents."),
  issue_seconds: count(3, "How long `ait` may take to list its issues."),
};

type StaleContext = Context<OptionValues<typeof OPTIONS>>;

const EMPTY: State = { unread: [], firedAt: 0 };
const LISTED = 15;
const TAIL_BYTES = MB;

export default defineGuard({
  id: "stale-files",
  summary: "Asks for a re-read when several files were written and not read since.",
  details:
    `An agent's picture of a file drifts with each edit that it does not read back. This guard keeps the set of
such files, for the session and for each subagent. Reading a file with the host's tool clears it, and so does deleting
it; \`cat\` and \`grep\` do not.

At the threshold it lists the files and how stale each is, then stays quiet until the set is below the threshold
again. In a project that uses the \`ait\` issue tracker, it adds the issues in progress.`,
  mode: "warn",
  selections: ["nudges"],
  options: OPTIONS,
  on: {
    async read({ path }, context) {
      const isOther = (file: Unread) => !samePath(file.path, path);
      if (unreadOf(context.session.read(keyOf(context), EMPTY)).every(isOther)) return;
      await changeUnread(context, (unread) => unread.filter(isOther));
    },

    async edited({ path }, context) {
      const { options, now } = context;
      const state = await changeUnread(context, (unread) => {
        const old = unread.find((file) => samePath(file.path, path));
        const file = { path, writes: (old?.writes ?? 0) + 1, since: old?.since ?? now() };
        return old ? unread.with(unread.indexOf(old), file) : [...unread, file];
      });
      const lowest = Math.min(options.threshold, ...Object.values(options.thresholds));
      if (!state || state.firedAt > 0 || state.unread.length < lowest) return;

      const model = context.event.model ?? await lastModel(context);
      const threshold = thresholdFor(model, context);
      if (state.unread.length < threshold || !await disarm(threshold, context)) return;

      context.log("stale-fired", { files: state.unread.length, threshold, model });
      return { kind: "advice", message: await describe(state.unread, context) };
    },
  },
});

function keyOf({ event }: StaleContext): string {
  return event.agent ? `stale-files-${event.agent.id}` : "stale-files";
}

function unreadOf(state: State): Unread[] {
  return (asList(state.unread) as Unread[]).filter((file) => typeof asFields(file).path === "string");
}

/** Also forgets files that are gone, and re-arms the advice. */
function changeUnread(
  context: StaleContext,
  change: (unread: Unread[]) => Unread[],
): Promise<State | undefined> {
  const exists = ({ path }: Unread) => context.files.stat(path) !== undefined;
  return context.session.update(keyOf(context), EMPTY, (state) => {
    const before = unreadOf(state).filter(exists);
    const unread = change(before).filter(exists);
    return { unread, firedAt: Math.min(before.length, unread.length) >= state.firedAt ? state.firedAt : 0 };
  });
}

/** True for the one of several parallel hooks that is to give the advice. */
async function disarm(threshold: number, context: StaleContext): Promise<boolean> {
  let wasArmed = false;
  const saved = await context.session.update(keyOf(context), EMPTY, (state) => {
    wasArmed = state.firedAt === 0;
    return { ...state, firedAt: threshold };
  });
  return saved !== undefined && wasArmed;
}

async function describe(unread: Unread[], context: StaleContext): Promise<string> {
  const { event, options, project, now } = context;
  const lines = unread.slice(0, LISTED).map(({ path, writes, since }) => {
    const history = writes === 1 ? "written" : `${writes} writes, the first`;
    return `- ${quote(project.show(path))}: ${history} ${ago(since, now())}`;
  });
  if (unread.length > LISTED) lines.push(`- and ${unread.length - LISTED} more`);
  const issues = await issuesInProgress(event.cwd, options.issue_seconds * SECOND, context);
  if (issues.length > 0) lines.push(`Issues in progress: ${listSome(issues)}.`);
  const opening = `You have written ${plural(unread.length, "file")} without reading them back. ` +
    "Re-read the ones you still rely on before you edit further:";
  return [opening, ...lines].join("\n");
}

function thresholdFor(model: string | undefined, { event, options }: StaleContext): number {
  const named = Object.entries(options.thresholds).find(([word]) => model?.toLowerCase().includes(word));
  return Math.max(1, named && event.role !== "subagent" ? named[1] : options.threshold);
}

async function lastModel(context: StaleContext): Promise<string | undefined> {
  for (const entry of (await context.transcript())?.entries({ maxBytes: TAIL_BYTES }) ?? []) {
    if ("model" in entry && entry.model) return entry.model;
  }
}
