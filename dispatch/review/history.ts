/** How HEAD moved during a turn, and which of the moves were the session's own work. */
import type { Checkout } from "../../guards/analysis/situation/ownership/turn-start.ts";
import type { World } from "../../guards/guard.ts";
import { gitText } from "../diff/blobs.ts";
import { changedNames } from "../diff/names.ts";
import { readReflogs } from "./status.ts";

interface HeadMove {
  from: string;
  to: string;
  /** A commit made here, as against what a pull, merge, rebase or switch brought in. */
  own: boolean;
  /** For a commit that ends a conflict: the side that was being brought in. */
  theirs?: string;
}

/** Consecutive moves of one kind, with the files that they changed in all. */
export interface Stretch extends HeadMove {
  names: string[];
}

/** A reset brings in others' work only when it names a branch. */
const OWN_MOVE =
  /^(?:commit(?: \((?:amend|initial)\))?:|revert:|reset: moving to (?:(?:HEAD|@)(?:[~^].*)?|[0-9a-f]+)$)/;

/** `time` is when the turn began, and `head` where HEAD is now. */
export async function stretchesSince(
  start: Checkout,
  time: number,
  head: string,
  world: World,
): Promise<Stretch[]> {
  const joined: HeadMove[] = [];
  for (const move of await fromReflog(start, head, world) ?? await fromDates(start, time, head, world)) {
    const last = joined.at(-1);
    if (last?.own === move.own && !last.theirs && !move.theirs) last.to = move.to;
    else joined.push(move);
  }
  const stretches = [];
  for (const move of joined.filter(({ from, to }) => from !== to)) {
    const from = move.from ||
      (await gitText(world, start.top, ["hash-object", "-t", "tree", "--stdin"], "")).trim();
    stretches.push({ ...move, names: await changedNames(world, start.top, from, move.to) });
  }
  return stretches;
}

/** Undefined when there is no reflog, or it does not lead from the turn's start to here. */
async function fromReflog(start: Checkout, head: string, world: World): Promise<HeadMove[] | undefined> {
  const entries = (await readReflogs(start.top, world)).moves.toReversed();
  if ((entries[start.reflog - 1]?.id ?? "") !== start.head || (entries.at(-1)?.id ?? "") !== head) {
    return undefined;
  }

  let picked: string | undefined = start.incoming[0];
  return entries.slice(start.reflog).map(({ id: to, message }, index) => {
    const from = entries[start.reflog + index - 1]?.id ?? "";
    // The reflog does not name the commit that a rebase stopped at. The branch's old tip stands in for it.
    if (/^(?:rebase|pull).*? \(start\)/.test(message)) picked = from;
    const resolved = /^(?:(?:rebase|pull).*? \(continue\)|commit \(cherry-pick\))/.test(message)
      ? picked
      : undefined;
    const theirs = message.startsWith("commit (merge)") ? `${to}^2` : resolved;
    return { from, to, own: OWN_MOVE.test(message), theirs };
  });
}

/** Without a reflog, the plain commits on top that date from this turn count as its own. */
async function fromDates(start: Checkout, time: number, head: string, world: World): Promise<HeadMove[]> {
  if (head === start.head || head === "") return [];
  const range = start.head ? `${start.head}..${head}` : head;
  const list = [
    "log",
    "--first-parent",
    "--no-show-signature",
    "--max-count=200",
    "--format=%ct %P",
    range,
    "--",
  ];
  const log = await gitText(world, start.top, list);
  let oldest = head;
  for (const [date, ...parents] of log.split("\n").filter(Boolean).map((line) => line.split(" "))) {
    if (parents.length > 1 || Number(date) < Math.floor(time / 1000)) break;
    oldest = parents[0];
  }
  return [{ from: start.head, to: oldest, own: false }, { from: oldest, to: head, own: true }];
}
