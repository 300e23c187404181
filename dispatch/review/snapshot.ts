/**
 * The snapshot of the repository at the start of a turn. It is kept in the session's state, never in the
 * repository.
 */
import { kindOf } from "../../guards/analysis/files/classify.ts";
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { MB } from "../../guards/shared/limits.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { readWorkTree } from "../diff/blobs.ts";
import { gitFile } from "../diff/names.ts";
import type { Run } from "../hook/run.ts";
import { readStatus } from "./status.ts";

export const SNAPSHOT = "turn-start";

/** How much uncommitted work is copied, tests first. A later change to the rest is not reviewed. */
const MAX_COPIES = 1_000;
const MAX_COPIED_CHARS = 8 * MB;
const COPY_ORDER = ["test", "source", "other"];

export interface Snapshot {
  turn: string;
  /** The folder under review, and the top of its repository. Both are "" when nothing was noted. */
  folder: string;
  top: string;
  head: string;
  /** Unix milliseconds. */
  time: number;
  /** The length of HEAD's reflog in bytes, or -1 without one. */
  reflog: number;
  /** Each uncommitted file by its path from the top: its text, null if deleted, or false if it was not copied. */
  dirty: [name: string, text: string | null | false][];
}

export const NO_SNAPSHOT: Snapshot = {
  turn: "",
  folder: "",
  top: "",
  head: "",
  time: 0,
  reflog: -1,
  dirty: [],
};

export async function takeSnapshot({ world, event }: Run): Promise<Snapshot> {
  const folder = world.project.locate(world.cwd)?.root ?? world.project.root;
  const top = repositoryTop(folder, world.files);
  const status = top && await readStatus(world, folder);
  if (!status) return NO_SNAPSHOT;
  return {
    turn: event.turnId ?? "",
    folder,
    top,
    head: status.head,
    time: world.now(),
    reflog: world.files.stat(gitFile(top, "logs/HEAD", world.files))?.size ?? -1,
    dirty: copy(status.dirty, top, world),
  };
}

function copy(names: string[], top: string, world: World): Snapshot["dirty"] {
  const ranked = names.map((name) => ({
    name,
    rank: COPY_ORDER.indexOf(kindOf(joinPath(top, name), world)),
  }));
  let room = MAX_COPIED_CHARS;
  return ranked.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank).map(({ name }, index) => {
    const text = index < MAX_COPIES && room > 0 ? readWorkTree(world, joinPath(top, name)) : undefined;
    room -= text?.length ?? 0;
    return [name, text === undefined ? false : text];
  });
}
