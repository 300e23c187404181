/** Copies of the files that are uncommitted as a turn begins, in the session's state. Each lasts for that turn. */
import { kindOf } from "../../guards/analysis/files/classify.ts";
import {
  type SavedFile,
  stampOf,
  type TurnStart,
} from "../../guards/analysis/situation/ownership/turn-start.ts";
import { LIMITS, MB } from "../../guards/shared/limits.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { fingerprint } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import { MAX_DIFF_FILE_BYTES } from "../diff/blobs.ts";
import type { Run } from "../hook/run.ts";
import { sessionFolder } from "../state.ts";
import { writeAtomically } from "../storage.ts";

const MAX_COPIES = 1_000;
const MAX_COPIED_BYTES = 16 * MB;
const COPY_ORDER = ["test", "source", "other"];

/** A file written this recently may change again without its time changing. */
const SETTLED_MS = 2_000;

/**
 * The session's own files come first, as it is likely to go on with them. Then come tests, and small files before
 * large. A copy from the turn before is used again if it still holds.
 */
export function saveFiles(paths: string[], owned: TurnStart["owned"], run: Run): Record<string, SavedFile> {
  const { world, world: { files } } = run;
  const saved = Object.fromEntries(
    paths.map((path): [string, SavedFile] => [path, { stamp: stampOf(path, files) }]),
  );
  const wanted = paths.flatMap((path) => {
    const rank = COPY_ORDER.indexOf(kindOf(path, world));
    const info = rank < 0 ? undefined : files.stat(path, { link: true });
    return info?.kind === "file" && info.size <= MAX_DIFF_FILE_BYTES ? { path, rank, ...info } : [];
  }).sort((a, b) => Number(b.path in owned) - Number(a.path in owned) || a.rank - b.rank || a.size - b.size);

  let room = MAX_COPIED_BYTES;
  for (const { path, size, modified, mode } of wanted.slice(0, MAX_COPIES)) {
    if ((room -= size) < 0) break;
    const unsettled = world.now() - modified < SETTLED_MS ? world.now() : "";
    const copy = joinPath(folderOf(run), fingerprint(`${path} ${saved[path].stamp} ${unsettled}`));
    attempt(() => {
      if (!files.stat(copy)) writeAtomically(copy, Deno.readFileSync(path));
      saved[path] = { ...saved[path], copy, mode };
    });
  }
  return saved;
}

export function dropOtherCopies({ dirty, unreviewed }: TurnStart, run: Run): void {
  const needed = new Set([dirty, unreviewed?.dirty ?? {}].flatMap(Object.values).map(({ copy }) => copy));
  const all = run.world.files.list(folderOf(run)).map(({ name }) => joinPath(folderOf(run), name));
  // A fresh one may belong to another hook entry that is answering the same prompt.
  const isOld = (copy: string) =>
    run.world.now() - (run.world.files.stat(copy)?.modified ?? 0) > LIMITS.callMs;
  for (const copy of all.filter((copy) => !needed.has(copy) && isOld(copy))) {
    attempt(() => Deno.removeSync(copy));
  }
}

function folderOf({ world, event }: Run): string {
  return joinPath(sessionFolder(world, event), "copies");
}
