/** Which files a diff, or a merge under way, concerns. */
import { readPointer } from "../../guards/analysis/git/repository.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import type { Files, World } from "../../guards/guard.ts";
import { gitText } from "./blobs.ts";

/** The files in which git names the other side of a merge or pick that is not committed yet. */
const UNFINISHED = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REBASE_HEAD", "SQUASH_MSG"];

/** The paths, from the repository's top, that differ between what these arguments of `git diff` name. */
export async function changedNames(world: World, top: string, ...sides: string[]): Promise<string[]> {
  const args = [
    "diff",
    "--name-only",
    "-z",
    "--no-renames",
    "--no-ext-diff",
    "--ignore-submodules",
    ...sides,
    "--",
  ];
  return (await gitText(world, top, args)).split("\0").filter(Boolean);
}

/** The files that an unfinished merge is bringing in. */
export async function incomingNames(top: string, world: World): Promise<string[]> {
  const others = UNFINISHED.flatMap((name) =>
    /\b[0-9a-f]{40,64}\b/.exec(world.files.read(gitFile(top, name, world.files)) ?? "") ?? []
  );
  return (await Promise.all(others.map((other) => changedNames(world, top, `HEAD...${other}`)))).flat();
}

/** A file in the work tree's own git folder, which for a linked worktree lies elsewhere. */
export function gitFile(top: string, name: string, files: Files): string {
  return joinPath(readPointer(top, ".git", files) ?? joinPath(top, ".git"), name);
}
