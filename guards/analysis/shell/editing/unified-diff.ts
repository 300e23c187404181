/** Reads and applies unified diffs. */
import { joinLines, linesOf } from "../streams.ts";

export interface FileDiff {
  /** Undefined for a file that is created. */
  from?: string;
  /** Undefined for a file that is deleted. */
  to?: string;
  hunks: Hunk[];
}

interface Hunk {
  line: number;
  /** Each starts with a space, `-` or `+`. */
  rows: string[];
}

/** How far from its stated line a hunk is looked for. */
const MAX_OFFSET = 2000;

/**
 * Gives one entry for each file. `reverse` swaps old and new, as `patch -R` does.
 *
 *     --- a/x
 *     +++ b/x
 *     @@ -3 +3 @@     →   from "a/x" to "b/x", with one hunk of the rows ["-old", "+new"]
 *     -old
 *     +new
 */
export function readDiff(text: string, reverse: boolean): FileDiff[] {
  const diffs: FileDiff[] = [];
  const lines = linesOf(text);
  const pathIn = (line: string) =>
    line.startsWith("/dev/null", 4) ? undefined : line.slice(4).split("\t")[0].trim();
  let hunk: Hunk | undefined;
  let announced = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    const header = /^diff --git (\S+) (\S+)$/.exec(line);
    const start = /^@@(?: -(\d+)\S* \+(\d+))?/.exec(line);
    if (header || line.startsWith("--- ") && lines[at + 1]?.startsWith("+++ ")) {
      if (!header && announced) diffs.pop();
      diffs.push(
        header
          ? { from: header[1], to: header[2], hunks: [] }
          : { from: pathIn(line), to: pathIn(lines[++at]), hunks: [] },
      );
      [hunk, announced] = [undefined, header !== null];
    } else if (announced && line.startsWith("deleted file mode")) diffs.at(-1)!.to = undefined;
    else if (start && diffs.length > 0) {
      hunk = { line: Number(start[reverse ? 2 : 1] ?? 1), rows: [] };
      diffs.at(-1)!.hunks.push(hunk);
    } else if (line === "-- ") hunk = undefined;
    else if (/^(?:[-+ ]|$)/.test(line)) hunk?.rows.push(reverse ? reversed(line) : line || " ");
  }
  return reverse ? diffs.map(({ from, to, hunks }) => ({ from: to, to: from, hunks })) : diffs;
}

export function addedText({ hunks }: FileDiff): string {
  return joinLines(
    hunks.flatMap(({ rows }) => rows.filter((row) => row[0] === "+").map((row) => row.slice(1))),
  );
}

/** Undefined when a hunk's context is not found as it stands. */
export function applyDiff(text: string, { hunks }: FileDiff): string | undefined {
  const lines = linesOf(text);
  const parts: string[][] = [];
  let copied = 0;
  for (const { line, rows } of hunks) {
    const side = (other: string) => rows.filter((row) => row[0] !== other).map((row) => row.slice(1));
    const old = side("+");
    const fits = (at: number) =>
      at >= copied && at <= lines.length && old.every((row, index) => lines[at + index] === row);
    const stated = old.length === 0 ? line : line - 1;
    let offset = 0;
    while (!fits(stated + offset)) {
      offset = offset > 0 ? -offset : 1 - offset;
      if (offset > MAX_OFFSET) return undefined;
    }
    parts.push(lines.slice(copied, stated + offset), side("-"));
    copied = stated + offset + old.length;
  }
  return joinLines([...parts.flat(), ...lines.slice(copied)]);
}

function reversed(row: string): string {
  const opposite: Record<string, string> = { "+": "-", "-": "+" };
  return (opposite[row[0]] ?? " ") + row.slice(1);
}
