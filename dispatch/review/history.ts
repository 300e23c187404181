/** How HEAD moved during a turn, and which of the moves were the session's own work. */
import { decodeText } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { gitText } from "../diff/blobs.ts";
import { changedNames, gitFile } from "../diff/names.ts";
import type { Snapshot } from "./snapshot.ts";

interface Move {
  from: string;
  to: string;
  /** A commit made here, as against what a pull, merge, rebase or switch brought in. */
  own: boolean;
}

/** Consecutive moves of one kind, with the files that they changed in all. */
export interface Stretch extends Move {
  names: string[];
}

/** A reset brings in others' work only when it names a branch. */
const OWN_MOVE =
  /^(?:commit(?: \((?:amend|initial)\))?:|revert:|reset: moving to (?:(?:HEAD|@)(?:[~^].*)?|[0-9a-f]+)$)/;

export async function stretchesSince(snapshot: Snapshot, head: string, world: World): Promise<Stretch[]> {
  const joined: Move[] = [];
  for (const move of fromReflog(snapshot, head, world) ?? await fromDates(snapshot, head, world)) {
    if (joined.at(-1)?.own === move.own) joined.at(-1)!.to = move.to;
    else joined.push(move);
  }
  const stretches = [];
  for (const move of joined.filter(({ from, to }) => from !== to)) {
    const from = move.from ||
      (await gitText(world, snapshot.top, ["hash-object", "-t", "tree", "--stdin"], "")).trim();
    stretches.push({ ...move, names: await changedNames(world, snapshot.top, from, move.to) });
  }
  return stretches;
}

/** Undefined when there is no reflog, or it does not lead from the turn's start to here. */
function fromReflog(
  { top, reflog, head: start }: Snapshot,
  head: string,
  { files }: World,
): Move[] | undefined {
  const path = gitFile(top, "logs/HEAD", files);
  if (files.stat(path)?.size === reflog) return start === head ? [] : undefined;
  const added = decodeText(
    new TextEncoder().encode(files.read(path)).subarray(Math.max(reflog, 0)),
  );
  let from = start;
  const moves = [...added.matchAll(/^\w{40,} (\w{40,}) [^\t\n]*\t?(.*)$/gm)].map(([, to, message]) => {
    const move = { from, to, own: OWN_MOVE.test(message) };
    from = to;
    return move;
  });
  return from === head ? moves.filter(({ to }) => !/^0+$/.test(to)) : undefined;
}

/** Without a reflog, the plain commits on top that date from this turn count as its own. */
async function fromDates({ top, time, head: start }: Snapshot, head: string, world: World): Promise<Move[]> {
  if (head === start || head === "") return [];
  const range = start ? `${start}..${head}` : head;
  const log = await gitText(world, top, [
    "log",
    "--first-parent",
    "--max-count=200",
    "--format=%ct %P",
    range,
    "--",
  ]);
  let oldest = head;
  for (const [date, ...parents] of log.split("\n").filter(Boolean).map((line) => line.split(" "))) {
    if (parents.length > 1 || Number(date) < Math.floor(time / 1000)) break;
    oldest = parents[0];
  }
  return [{ from: start, to: oldest, own: false }, { from: oldest, to: head, own: true }];
}
