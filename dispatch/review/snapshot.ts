/** Notes the state of the work as a turn begins, for the turn's review and to tell whose work something is. */
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { asCommittingTurn } from "../../guards/analysis/situation/ownership/commits.ts";
import { ownerOfFile } from "../../guards/analysis/situation/ownership/files.ts";
import type { TurnRecord } from "../../guards/analysis/situation/ownership/turn-calls.ts";
import {
  type Checkout,
  NO_TURN_START,
  readTurnStart,
  stampOf,
  TURN_START,
  type TurnStart,
} from "../../guards/analysis/situation/ownership/turn-start.ts";
import { memoizeWeak } from "../../guards/shared/memoize.ts";
import type { World } from "../../guards/guard.ts";
import { incomingCommits } from "../diff/names.ts";
import type { Run } from "../hook/run.ts";
import { stillFiles } from "../world/files.ts";
import { activityFile } from "./activity.ts";
import { dropOtherCopies, saveFiles } from "./copies.ts";
import { readReflogs, readStatus } from "./status.ts";
import { turnSince } from "./turn.ts";

const MAX_COMMITTING_TURNS = 50;
const RECENT_COMMITS = 10;

/** Call it at every prompt. False when the state could not be saved. */
export const noteTurnStart = memoizeWeak(async (given: Run): Promise<boolean> => {
  const run = { ...given, world: { ...given.world, files: stillFiles() } };
  const { world, event, session } = run;
  const earlier = readTurnStart(session);
  // Text typed while the agent works joins the running turn, and so does a notification.
  if (event.agent || event.turnId && earlier.turn === event.turnId) return true;
  const last = earlier.time > 0 ? await turnSince(earlier, run) : undefined;
  if (last && !last.calls.stopped && event.what.kind === "prompt" && !event.what.human) return true;

  const time = world.now();
  const top = repositoryTop(world.project.locate(world.cwd) ? world.cwd : world.project.root, world.files);
  const tops = new Set([repositoryTop(world.project.root, world.files), top].flatMap((one) => one ?? []));
  const found = (await Promise.all([...tops].map((one) => readCheckouts(one, world)))).flat();
  const checkouts = [...new Map(found.map(({ checkout }) => [checkout.top, checkout])).values()];
  const dirty = [...new Set(found.flatMap(({ dirty }) => dirty))];
  const carried = { ...NO_TURN_START, ...last && await carriedOver(last, dirty) };
  const start: TurnStart = {
    ...carried,
    turn: event.turnId ?? "",
    time,
    activity: activityFile(run),
    transcriptBytes: (await run.transcript())?.size ?? 0,
    checkouts,
    dirty: saveFiles(dirty, carried.owned, run),
  };
  const saved = await session.update(TURN_START, NO_TURN_START, () => start);
  if (saved) dropOtherCopies(start, run);
  return saved !== undefined;
});

/** A work tree, then its changed submodules. One that git cannot show is left out, and the review deals with that. */
async function readCheckouts(top: string, world: World): Promise<{ checkout: Checkout; dirty: string[] }[]> {
  const [read] = await Promise.allSettled([
    Promise.all([readStatus(top, world), readReflogs(top, world), incomingCommits(top, world)]),
  ]);
  if (read.status === "rejected") return [];
  const [{ head, dirty, submodules, unlisted }, { moves, stashes }, incoming] = read.value;
  const recent = moves.slice(0, RECENT_COMMITS).map(({ id }) => id);
  const checkout = { top, head, reflog: moves.length, recent, stashes, incoming, unlisted };
  const inner = await Promise.all(submodules.map((path) => readCheckouts(path, world)));
  return [{ checkout, dirty }, ...inner.flat()];
}

/** What the turn before leaves to this one: the session's own work, and whatever no stop has reviewed. */
async function carriedOver(last: TurnRecord, dirty: string[]): Promise<Partial<TurnStart>> {
  const { start: { unreviewed, ...start }, calls, input } = last;
  const owned: TurnStart["owned"] = {};
  const uncommitted = new Set(dirty);
  const named = calls.all.flatMap(({ paths }) => paths);
  for (const path of new Set([...dirty, ...named, ...Object.keys(start.owned)])) {
    const kind = input.files.stat(path, { link: true })?.kind;
    const isWork = kind ? kind !== "folder" : uncommitted.has(path);
    if (isWork && await ownerOfFile(path, last) !== "user") owned[path] = stampOf(path, input.files);
  }
  const waiting = calls.stopped ? undefined : unreviewed;
  const committing = await asCommittingTurn(last, calls.last?.stop ? calls.last.at! : input.now());
  return {
    owned,
    committing: [...committing, ...start.committing].slice(0, MAX_COMMITTING_TURNS),
    unreviewed: waiting ?? (calls.unfinished ? start : undefined),
  };
}
