/** Applies the limit on the size of a file. */
import type { Files } from "../../guard.ts";
import { LIMITS } from "../../shared/limits.ts";

export function isTooBig(path: string, files: Files): boolean {
  return (files.stat(path)?.size ?? 0) > LIMITS.fileBytes;
}

/** For a file that a command only reads, such as a log or a dump: one that is too big is as good as unknown. */
export function readInput(path: string, files: Files): string | undefined {
  return isTooBig(path, files) ? undefined : files.read(path);
}
