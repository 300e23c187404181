/** Finds a repository from the disk, without starting git. */
import type { Files } from "../../guard.ts";
import { ancestors, joinPath } from "../paths.ts";

/** The top of the nearest work tree at or above a folder. */
export function repositoryTop(folder: string, files: Files): string | undefined {
  for (const candidate of ancestors(folder)) if (files.stat(joinPath(candidate, ".git"))) return candidate;
}
