/**
 * The calls that the session has made since a turn began. The activity file has those
 * that the hooks saw. The transcript adds the rest, and shows which were refused.
 */
import type { Call, Effect, Entry, SituationInput, World } from "../../../guard.ts";
import { LimitError, MB } from "../../../shared/limits.ts";
import { ancestors, resolvePath } from "../../../shared/paths.ts";
import { effectsOf } from "../../effects.ts";
import { type Activity, activityOf, NO_ACTIVITY, readActivity } from "./activity.ts";
import type { TurnStart } from "./turn-start.ts";

const SCAN_BYTES = 16 * MB;

/** All that is known of a tool from a plug-in is its name. */
const WRITING_TOOL =
  /write|edit|replace|insert|delete|remove|move|rename|patch|apply|exec|run|shell|command|_file/i;
const READING_TOOL = /read|get|list|search|find|view/i;

type CallEntry = Entry & { kind: "call" };

export interface TurnCall extends Activity {
  /** Missing while the transcript lacks it. */
  entry?: CallEntry;
}

export interface TurnCalls {
  /** Oldest first. */
  all: TurnCall[];
  /** False when there is no transcript to read, so that calls may be missing. */
  complete: boolean;
  /** A stop has ended the turn. */
  stopped: boolean;
  /** Something may have been written that no stop came after. */
  unfinished: boolean;
  /** The latest call or stop that the hooks saw. */
  last?: Activity;
  /** The calls that write a file by name, or a folder that holds it. */
  naming(path: string): TurnCall[];
}

/** A turn so far, and the world to judge it in. */
export interface TurnRecord {
  start: TurnStart;
  calls: TurnCalls;
  input: SituationInput;
}

export async function callsSince(start: TurnStart, input: SituationInput): Promise<TurnCalls> {
  const noted = readActivity(start.activity, input.files).filter(({ at = 0 }) => at >= start.time);
  const { entries, complete, hasSubagents } = await recordedSince(start, input);
  const byId = new Map<string | undefined, CallEntry>(entries.map((entry) => [entry.call.id ?? "", entry]));
  const seen = new Set(noted.flatMap(({ id }) => id ?? []));

  // Each hook entry that judges a call adds a line for it.
  const distinct = new Map(noted.filter(({ stop }) => !stop).map((one, index) => [one.id ?? index, one]));
  const calls: TurnCall[] = [...distinct.values()].map((one) => ({ ...one, entry: byId.get(one.id) }));
  for (const entry of entries.filter(({ call }) => !seen.has(call.id ?? ""))) {
    calls.push({ ...await activityOfRecorded(entry, hasSubagents, input), entry });
  }
  const all = calls.filter(({ entry }) => !entry || ran(entry));

  const writers = Map.groupBy(
    all.flatMap((call) => call.paths.map((path) => ({ path, call }))),
    ({ path }) => path,
  );
  const lastStop = noted.findLastIndex(({ stop }) => stop);
  return {
    all,
    complete,
    stopped: lastStop >= 0,
    unfinished: lastStop < 0 ? !complete || all.some(writes) : noted.slice(lastStop).some(writes),
    last: noted.at(-1),
    naming: (path) =>
      [...ancestors(path)].flatMap((place) => writers.get(place) ?? []).map(({ call }) => call),
  };
}

/** What a recorded call would do in this world. */
export async function effectsOfRecorded(
  { call, cwd = "." }: CallEntry,
  input: World & Pick<SituationInput, "event">,
): Promise<Effect[]> {
  const where = input.files.real(resolvePath(input.cwd, cwd));
  const event = { ...input.event, cwd: where, what: { kind: "beforeCall", call } as const };
  return await effectsOf(event, new Set(["change"]), input);
}

/** Oldest first, without the call that is being judged. */
async function recordedSince(
  start: TurnStart,
  { transcript, event: { what } }: SituationInput,
): Promise<{ entries: CallEntry[]; complete: boolean; hasSubagents: boolean }> {
  const record = await transcript();
  if (!record?.size) return { entries: [], complete: false, hasSubagents: false };

  // Without a size to go by, as in a subagent or after pruning, the turn reaches back to its prompt.
  const gained = record.size - start.transcriptBytes;
  const own: Entry[] = [];
  for (
    const entry of record.entries({ maxBytes: gained < 0 ? SCAN_BYTES : Math.min(gained + 1, SCAN_BYTES) })
  ) {
    if (entry.kind === "prompt" && (gained < 0 || start.transcriptBytes === 0 && what.kind !== "prompt")) {
      break;
    }
    own.push(entry);
  }
  const subagents = record.subagents(start.time);
  const delegated = subagents.flatMap((agent) => [...agent.entries({ maxBytes: SCAN_BYTES })])
    .filter(({ at = Infinity }) => at >= start.time);
  const judged = what.kind === "beforeCall" ? what.call.id : undefined;
  const entries = [...delegated, ...own].filter((entry) => entry.kind === "call")
    .filter(({ call, result }) => (result || what.kind !== "beforeCall") && (!judged || call.id !== judged));
  return { entries: entries.reverse(), complete: true, hasSubagents: subagents.length > 0 };
}

export function writes({ paths, program }: Activity): boolean {
  return program || paths.length > 0;
}

function ran({ call, result }: CallEntry): boolean {
  return result?.status !== "refused" && (result?.status !== "failed" || call.action.kind === "shell");
}

async function activityOfRecorded(
  entry: CallEntry,
  hasSubagents: boolean,
  input: SituationInput,
): Promise<Activity> {
  const { kind } = entry.call.action;
  if (kind === "spawn" || kind === "workflow") return { ...NO_ACTIVITY, program: !hasSubagents };
  if (kind === "other") return { ...NO_ACTIVITY, program: mayWrite(entry.call) };
  try {
    const effects = await effectsOfRecorded(entry, input);
    // Whether the file was there before can no longer be seen. Either way, it now holds only what the call wrote.
    const created = effects.flatMap((one) =>
      one.kind === "change" && one.how === "overwrite" ? one.path : []
    );
    return { ...activityOf(effects), created };
  } catch (error) {
    input.checkDeadline();
    if (error instanceof LimitError) return { ...NO_ACTIVITY, program: true };
    throw error;
  }
}

function mayWrite({ tool }: Call): boolean {
  return WRITING_TOOL.test(tool) && !READING_TOOL.test(tool);
}
