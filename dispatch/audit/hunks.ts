/** How one file's lines correspond between two commits. */
import type { World } from "../../guards/guard.ts";
import { gitText } from "../diff/blobs.ts";

/** Lines are counted from 1. Each side is where the hunk starts there, and how many lines it has. */
export interface Hunk {
  old: [start: number, count: number];
  fresh: [start: number, count: number];
}

/** Each side is `COMMIT:PATH`. */
export async function hunksBetween(old: string, fresh: string, world: World): Promise<Hunk[]> {
  const flags = [
    "--unified=0",
    "--inter-hunk-context=0",
    "--diff-algorithm=myers",
    "--text",
    "--no-color",
    "--no-ext-diff",
    "--no-textconv",
  ];
  const diff = await gitText(world, world.project.root, [
    "diff",
    ...flags,
    "--ignore-cr-at-eol",
    old,
    fresh,
    "--",
  ]);
  // A side with no lines is numbered by the line before it.
  const side = (
    start: string,
    count = "1",
  ): [number, number] => [Number(start) + Number(count === "0"), Number(count)];
  return [...diff.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)]
    .map((match) => ({ old: side(match[1], match[2]), fresh: side(match[3], match[4]) }));
}

/** Where a line of the newer side stood in the older, or undefined when it was added or changed. */
export function earlierLine(line: number, hunks: Hunk[]): number | undefined {
  const last = hunks.findLast(({ fresh: [start] }) => start <= line);
  if (!last) return line;
  const past = line - (last.fresh[0] + last.fresh[1]);
  return past < 0 ? undefined : last.old[0] + last.old[1] + past;
}
