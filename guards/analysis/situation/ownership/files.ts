/** Whose work a file holds. */
import type { Owner, SituationInput } from "../../../guard.ts";
import { multisetDifference } from "../../../shared/collections.ts";
import { ancestors, isInside, joinPath } from "../../../shared/paths.ts";
import { readInput } from "../../files/size.ts";
import { byProgram, endOf } from "./programs.ts";
import { effectsOfRecorded, type TurnCall, type TurnRecord } from "./turn-calls.ts";
import { stampOf, type TurnStart } from "./turn-start.ts";

export async function ownerOfFile(path: string, turn: TurnRecord): Promise<Owner> {
  const { start, calls, input: { files } } = turn;
  const info = files.stat(path, { link: true });
  if (info?.kind === "folder") return await ownerOfFolder(path, turn);

  const earlier = start.owned[path];
  if (earlier === stampOf(path, files)) return "session";
  if (!earlier && start.dirty[path]?.stamp || info && info.modified > endOf(turn)) return "user";
  const writers = calls.naming(path);
  if (earlier === undefined && await mayHoldUsersWork(path, writers, turn)) return "user";

  const owner = earlier === undefined ? "turn" : "session";
  const wasWritten = writers.length > 0 || !info || info.modified >= start.time;
  if (wasWritten && await byProgram(path, turn) === "likely") return owner;
  return writers.length > 0 && await accountFor(path, writers, turn) ? owner : "user";
}

/** The files that the stashes from before the turn hold, if it brought one back. */
export async function unstashed({ start, calls, input }: TurnRecord): Promise<Map<string, string>> {
  const stashOf = new Map<string, string>();
  if (!calls.all.some(({ git }) => git.includes("stash pop"))) return stashOf;
  for (const { top, stashes } of start.checkouts) {
    const left = await input.git.run(["rev-list", "--walk-reflogs", "refs/stash", "--"], { cwd: top }) ?? "";
    // One that is gone was popped, and so is the likeliest source. After that comes the newest.
    const likeliest = stashes.toSorted((a, b) => Number(left.includes(a)) - Number(left.includes(b)));
    for (const stash of likeliest.slice(0, 5).reverse()) {
      for (const [commit, path] of await filesOfCommit(stash, top, input)) stashOf.set(path, commit);
    }
  }
  return stashOf;
}

/** Each file that a commit changes, with the commit that holds it: a stash keeps untracked files in a third parent. */
export async function filesOfCommit(
  id: string,
  top: string,
  { git }: SituationInput,
): Promise<[commit: string, path: string][]> {
  const show = ["show", "-z", "--name-only", "--no-renames", "--format=", "-m", "--first-parent"];
  const lists = await Promise.all([id, `${id}^3`].map(async (commit) => {
    const names = (await git.run([...show, commit, "--"], { cwd: top }) ?? "").split("\0").filter(Boolean);
    return names.map((name): [string, string] => [commit, joinPath(top, name)]);
  }));
  return lists.flat();
}

async function ownerOfFolder(folder: string, turn: TurnRecord): Promise<Owner> {
  let owner: Owner = "turn";
  for (const { name } of turn.input.files.list(folder)) {
    turn.input.checkDeadline();
    const inner = await ownerOfFile(joinPath(folder, name), turn);
    if (inner === "user") return inner;
    if (inner === "session") owner = inner;
  }
  return owner;
}

/** Git does not list what it ignores or what lies outside, so such a file is new only if a call created it. */
async function mayHoldUsersWork(path: string, writers: TurnCall[], turn: TurnRecord): Promise<boolean> {
  const { checkouts } = turn.start;
  if ((await unstashed(turn)).has(path)) return true;
  if (writers.some(({ moves }) => movesUsersWork(path, moves, turn.start))) return true;
  const above = new Set(ancestors(path));
  const checkout = checkouts.findLast(({ top }) => isInside(top, path));
  if (checkout?.unlisted.includes(path)) return true;
  const isListed = checkout !== undefined && !checkout.unlisted.some((place) => above.has(place));
  return !isListed && !writers[0]?.created.includes(path) && !isNewlyBorn(path, turn);
}

/** Whether the file came into being in this turn, along with the folder that holds it or by a program's hand. */
function isNewlyBorn(path: string, { start, calls, input: { files } }: TurnRecord): boolean {
  // An editor saves by putting a new file in the old one's place, so a file's own birth proves little.
  const isNew = (place: string) => (files.stat(place)?.created ?? 0) >= start.time;
  const [, folder] = ancestors(path);
  return isNew(folder) || calls.naming(path).length === 0 && isNew(path);
}

/** The user's work stays theirs under a new name. */
function movesUsersWork(
  path: string,
  moves: TurnCall["moves"],
  { dirty, owned, checkouts }: TurnStart,
): boolean {
  return moves.filter(([, to]) => isInside(to, path)).some(([from, to]) => {
    const old = from + path.slice(to.length);
    const isUnlisted = checkouts.every(({ top, unlisted }) =>
      !isInside(top, old) || unlisted.some((place) => isInside(place, old))
    );
    return !(old in owned) && (old in dirty || isUnlisted);
  });
}

/**
 * Whether playing the calls again gives every word that the file holds. Words, because a formatter that the host runs
 * after an edit changes the rest. A call that cannot be played again is trusted.
 */
export async function accountFor(
  path: string,
  writers: TurnCall[],
  { start, input }: TurnRecord,
): Promise<boolean> {
  const { files, git } = input;
  if (writers.some(({ entry }) => !entry || entry.call.action.kind === "shell")) return true;
  const saved = start.dirty[path];
  let text = saved ? saved.text ?? (saved.copy && files.read(saved.copy)) : await git.committed(path);
  if (text === undefined && !writers[0].created.includes(path)) return true;

  for (const { entry } of writers) {
    const before = text ?? "";
    const read = (wanted: string) => wanted === path ? before : files.read(wanted);
    const effects = await effectsOfRecorded(entry!, { ...input, files: { ...files, read } });
    text = effects.filter((effect) => effect.kind === "change").findLast((one) => one.path === path)?.after;
    if (text === undefined) return true;
  }
  return wordsBeyond(text ?? "", readInput(path, files) ?? "").length === 0;
}

/** The words of `text` that `base` lacks, or has fewer times. */
export function wordsBeyond(base: string, text: string): string[] {
  const wordsOf = (whole: string) => whole.match(/[\p{L}\p{N}]+/gu) ?? [];
  return multisetDifference(wordsOf(base), wordsOf(text), (word) => word);
}
