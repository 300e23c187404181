/** Finds a repository from the disk, without starting git. */
import type { Files } from "../../guard.ts";
import { ancestors, joinPath, resolvePath } from "../../shared/paths.ts";

/** The top of the nearest work tree at or above a folder. */
export function repositoryTop(folder: string, files: Files): string | undefined {
  for (const candidate of ancestors(folder)) if (files.stat(joinPath(candidate, ".git"))) return candidate;
}

/** The folders of the submodules that are checked out in the repository around a folder. */
export function submodulesAround(folder: string, files: Files): string[] {
  const top = repositoryTop(folder, files);
  const declared = top === undefined ? "" : files.read(joinPath(top, ".gitmodules")) ?? "";
  return [...declared.matchAll(/^[ \t]*path[ \t]*=[ \t]*"?([^"\n]+)/gm)]
    .map(([, path]) => resolvePath(top!, path.trim()))
    .filter((path) => files.stat(joinPath(path, ".git")));
}

/** Where one of git's pointer files leads: a linked worktree's `.git`, a `commondir` or a `gitdir`. */
export function readPointer(folder: string, name: string, files: Files): string | undefined {
  const target = files.read(joinPath(folder, name))?.replace(/^gitdir:/, "").trim();
  return target ? resolvePath(folder, target) : undefined;
}
