import { megabytes } from "../shared/limits.ts";
import { memoryPools } from "./swarm-limit/memory.ts";
import { plural } from "../shared/text.ts";
import { ageOf, SECOND } from "../shared/time.ts";
import { asFields } from "../shared/values.ts";
import { count } from "../contract/options.ts";
import { type Context, defineGuard, type Event, type OptionValues } from "../guard.ts";

interface Slot {
  id: string;
  at: number;
}

const OPTIONS = {
  max_spawns: count(20, "How many spawns the window may hold, over all of the user's sessions."),
  window_seconds: count(60, "The length of the window."),
  min_memory_percent: count(4, "The share of memory that must be available."),
  max_parallel: count(16, "The most agents that the message suggests running at once."),
  // A burst loads the machine, so a short wait would give up on the lock just when the limit matters.
  lock_wait_ms: count(2000, "How long to wait for the count's lock before letting the spawn through."),
};

type SwarmContext = Context<OptionValues<typeof OPTIONS>>;

const KEY = "spawns";

/** The slot that each event took, until its outcome is known. */
const taken = new WeakMap<Event, string>();

export default defineGuard({
  id: "swarm-limit",
  summary: "Refuses a new subagent during a burst of spawns, or when memory is nearly gone.",
  details:
    `Blocks a spawn when the last minute already saw 20, counted over all of the user's sessions, or when under 4%
of memory is available. A container's limit counts as well as the machine's. Refused spawns are not counted,
whichever guard refused them. The message says when the next slot frees.

A spawn passes when memory cannot be measured (as on Windows) or the count cannot be locked. Agents that a workflow
starts raise no event, so they are not counted.`,
  mode: "on",
  selections: ["coordinator"],
  options: OPTIONS,
  on: {
    async spawn({ agentType }, context) {
      const { options, event, shared } = context;
      const message = await memoryShortage(context) ?? await takeSlot(context);
      if (!message) return;

      context.log("swarm-refusal", {
        count: inWindow(shared.read(KEY, []), context).length,
        tool: event.what.kind === "beforeCall" ? event.what.call.tool : undefined,
        agent_type: agentType,
      });
      const parallel = Math.max(1, Math.min(options.max_parallel, navigator.hardwareConcurrency - 2));
      const hint = `Let the running agents finish first, and run at most ${parallel} at once.`;
      return { kind: "objection", grade: "block", message, hint };
    },
  },

  async observe(outcome, context) {
    const id = taken.get(context.event);
    if (outcome === "block" && id) await changeSlots(context, (old) => old.filter((slot) => slot.id !== id));
    // In `warn` mode a spawn goes ahead without a slot, and still counts.
    if (outcome === "pass" && !id) await changeSlots(context, (old) => [...old, newSlot(context)]);
  },
});

async function memoryShortage(context: SwarmContext): Promise<string | undefined> {
  const percent = context.options.min_memory_percent;
  const short = (await memoryPools(context)).find(({ available, total }) =>
    available * 100 < total * percent
  );
  if (!short) return undefined;
  return `Only ${megabytes(short.available)} of ${
    megabytes(short.total)
  } of memory is available, under ${percent}%.`;
}

/** Says why, when no slot is free. Checking and counting are one step, so parallel spawns cannot share the last. */
async function takeSlot(context: SwarmContext): Promise<string | undefined> {
  const { max_spawns: limit, window_seconds: seconds } = context.options;
  const slot = newSlot(context);
  const slots = await changeSlots(context, (old) => old.length < limit ? [...old, slot] : old);
  if (slots === undefined || slots.includes(slot)) return void taken.set(context.event, slot.id);

  const full = `${
    plural(slots.length, "subagent")
  } started in the last ${seconds} s, and the limit is ${limit}.`;
  const nextToFree = slots.map(({ at }) => at).sort((a, b) => b - a)[limit - 1];
  if (nextToFree === undefined) return full;
  const wait = Math.ceil(seconds - (context.now() - nextToFree) / SECOND);
  return `${full} A slot frees in ${Math.max(1, wait)} s.`;
}

function newSlot({ now }: SwarmContext): Slot {
  return { id: Math.random().toString(36).slice(2), at: now() };
}

function changeSlots(context: SwarmContext, change: (slots: Slot[]) => Slot[]): Promise<Slot[] | undefined> {
  const { shared, options } = context;
  return shared.update<Slot[]>(KEY, [], (old) => change(inWindow(old, context)), options.lock_wait_ms);
}

/** A time ahead of the clock would hold its slot for longer than the window, so it is dropped. */
function inWindow(slots: Slot[], { now, options }: SwarmContext): Slot[] {
  return slots.filter((slot) => ageOf(asFields(slot).at, now(), SECOND) < options.window_seconds * SECOND);
}
