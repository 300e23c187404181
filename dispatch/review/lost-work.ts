/** Rescues the user's unsaved work that a program destroyed, from the copies made as the turn began. */
import { addedLines } from "../../guards/analysis/edits/changes.ts";
import { isReplaceable } from "../../guards/analysis/files/disposable.ts";
import { managerOf } from "../../guards/analysis/files/lock-files.ts";
import { wordsBeyond } from "../../guards/analysis/situation/ownership/files.ts";
import { byProgram } from "../../guards/analysis/situation/ownership/programs.ts";
import type { TurnRecord } from "../../guards/analysis/situation/ownership/turn-calls.ts";
import { type SavedFile, stampOf } from "../../guards/analysis/situation/ownership/turn-start.ts";
import { once } from "../../guards/shared/memoize.ts";
import { listSome, quote } from "../../guards/shared/text.ts";
import { messageOf } from "../../guards/shared/values.ts";
import type { Action, Message } from "../../guards/guard.ts";
import { gitText, readWorkTree } from "../diff/blobs.ts";
import type { ChangedFile } from "../diff/renames.ts";
import type { Run } from "../hook/run.ts";
import { holdNotes, notesOf } from "../hook/summary.ts";
import { keepCopy } from "../rescue/keep.ts";
import type { RescueItem } from "../rescue/save.ts";
import { listCopies } from "../rescue/store.ts";

export interface WorkTreeChanges {
  top: string;
  /** The files of that work tree that were uncommitted as the turn began, and have been written or removed since. */
  touched: string[];
  /** Those that are uncommitted now. */
  dirty: string[];
  changed: ChangedFile[];
}

type Copied = SavedFile & { path: string; copy: string };

/** The note waits with the turn's others, so that it outlasts a stop that is sent back. */
export async function rescueLostWork(changes: WorkTreeChanges, turn: TurnRecord, run: Run): Promise<void> {
  const lost = await lostFiles(changes, turn);
  if (lost.length === 0) return;
  const items = lost.map(({ path, copy, mode = 0o600 }): RescueItem => (
    { kind: "file", path, mode, size: Deno.statSync(copy).size, read: () => Deno.readFileSync(copy) }
  ));
  const names = listSome(lost.map(({ path }) => quote(run.world.project.show(path), 80)), 3);
  const finding: Message = await keepCopy(items, run).then(
    (kept) => ({
      ...kept,
      message: `Uncommitted work of yours was destroyed during this turn. ${kept.message}`,
    }),
    (error) => {
      const message = `Your uncommitted work in ${names} is gone, and no rescue copy could be kept: ${
        messageOf(error)
      }.`;
      return { kind: "note", message };
    },
  );
  await holdNotes(notesOf([{ guard: "rescue", finding, disposition: "note" }], run.world.project), run);
}

async function lostFiles(
  { top, touched, dirty, changed }: WorkTreeChanges,
  turn: TurnRecord,
): Promise<Copied[]> {
  const { start, calls, input } = turn;
  const rescued = once(() =>
    new Set(
      listCopies(input).filter(({ time }) => Date.parse(time) >= start.time)
        .flatMap(({ entries }) => entries.map(({ path }) => path)),
    )
  );
  // A file keeps its size and time when it is moved.
  const stamps = once(() =>
    new Set(dirty.filter((path) => !start.dirty[path]).map((path) => stampOf(path, input.files)))
  );
  const written = once(() =>
    new Set(
      changed.flatMap(({ before, after }) => addedLines(before ?? "", after ?? "")).map(({ text }) =>
        text.trim()
      ),
    )
  );

  const lost: Copied[] = [];
  for (const path of touched) {
    input.checkDeadline();
    const { copy, ...saved } = start.dirty[path];
    if (!copy || path in start.owned || calls.complete && await byProgram(path, turn) === "no") continue;
    if (managerOf(path) || isReplaceable(input.project.locate(path)?.relative ?? "")) continue;
    if (rescued().has(path) || stamps().has(saved.stamp)) continue;
    if (await isGone(path, copy, written, turn)) lost.push({ ...saved, path, copy });
  }
  return lost.length === 0 ? [] : await notInGit(lost, top, turn);
}

/**
 * Text is gone when most of its unsaved words are neither in the file nor in what the turn wrote elsewhere, so a
 * formatter, a renaming or a split loses nothing. A call that names the file was judged for what it did itself.
 */
async function isGone(
  path: string,
  copy: string,
  written: () => Set<string>,
  { calls, input }: TurnRecord,
): Promise<boolean> {
  const edited = calls.naming(path).map(({ entry }) => entry && replacedBy(entry.call.action));
  if (edited.includes(undefined)) return false;
  const [earlier, now] = [readWorkTree(input, path, copy), readWorkTree(input, path)];
  if (typeof earlier !== "string") return !input.files.stat(path)?.size;

  const notMoved = earlier.split("\n").filter((line) => !written().has(line.trim())).join("\n");
  const missing = wordsBeyond(`${now ?? ""} ${edited.join(" ")}`, notMoved);
  if (missing.length === 0) return false;
  const unsaved = wordsBeyond(await input.git.committed(path) ?? "", earlier);
  const kept = wordsBeyond(missing.join(" "), unsaved.join(" "));
  return kept.length * 2 < unsaved.length;
}

/** Leaves out what a commit or a stash made since, or the index, holds. */
async function notInGit(lost: Copied[], top: string, { start, input }: TurnRecord): Promise<Copied[]> {
  const recent = ["--all", "--reflog", `--since=@${Math.floor(start.time / 1000) - 1}`];
  const [ids, ...listings] = await Promise.all([
    gitText(input, top, ["hash-object", "--stdin-paths"], lost.map(({ copy }) => `${copy}\n`).join("")),
    gitText(input, top, [
      "log",
      ...recent,
      "-m",
      "--root",
      "--raw",
      "--no-abbrev",
      "--no-renames",
      "--format=",
    ]),
    gitText(input, top, ["ls-files", "--stage"]),
  ]);
  const held = new Set(listings.flatMap((listing) => listing.match(/\b[0-9a-f]{40,}\b/g) ?? []));
  const idOf = ids.split("\n");
  return lost.filter((_, index) => !held.has(idOf[index]));
}

/** The text that an edit takes out. Undefined for any other call. */
function replacedBy(action: Action): string | undefined {
  if (action.kind === "patch") return action.text;
  return action.kind === "edit" ? action.replacements.map(({ old }) => old).join("\n") : undefined;
}
