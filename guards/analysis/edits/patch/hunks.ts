/** Applies a patch's hunks where Codex would. */
import type { World } from "../../../guard.ts";
import { lineFinder } from "../../../shared/text.ts";
import { once } from "../../../shared/memoize.ts";
import type { PatchHunk } from "./sections.ts";

/** How lines are compared, strictest first. A strict match anywhere beats a looser one that comes earlier. */
const FORMS: ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  (line) =>
    line.trim().replace(/[\u2010-\u2015\u2212]/g, "-").replace(/[\u2018-\u201b]/g, "'")
      .replace(/[\u201c-\u201f]/g, '"').replace(/[\u00a0\u2002-\u200a\u202f\u205f\u3000]/g, " "),
];

/** The first line of a run of lines, at or after `from`. */
type Seek = (wanted: string[], from: number) => number | undefined;

/** Undefined when a hunk's place cannot be found. */
export function applyHunks(text: string, hunks: PatchHunk[], world: World): string | undefined {
  const old = text === "" ? [] : text.replace(/\n$/, "").split("\n");
  const seek = seeker(old);
  const result: string[] = [];
  const appended: string[] = [];
  let next = 0;
  const keepUpTo = (end: number) => {
    while (next < end) result.push(old[next++]);
  };

  for (const hunk of hunks) {
    world.checkDeadline();
    if (hunk.anchor !== undefined) {
      const anchor = seek([hunk.anchor], next);
      if (anchor === undefined) return undefined;
      keepUpTo(anchor + 1);
    }
    // A hunk with no old lines goes to the end of the file, whatever its anchor.
    if (hunk.lines.every(({ sign }) => sign === "+")) {
      for (const { text } of hunk.lines) appended.push(text);
      continue;
    }
    const placed = place(hunk, next, old.length, seek);
    if (!placed) return undefined;
    keepUpTo(placed.start);
    for (const { sign, text } of placed.lines) {
      if (sign === "+") result.push(text);
      else if (sign === "-") next++;
      else keepUpTo(next + 1);
    }
  }
  keepUpTo(old.length);
  return result.concat(appended).map((line) => `${line}\n`).join("");
}

function place({ lines, atEnd }: PatchHunk, from: number, length: number, seek: Seek) {
  for (const tried of [lines, withoutFinalBreak(lines)]) {
    const wanted = tried.flatMap(({ sign, text }) => sign === "+" ? [] : text);
    const start = wanted.length === 0
      ? from
      : seek(wanted, atEnd ? Math.max(from, length - wanted.length) : from);
    if (start !== undefined) return { start, lines: tried };
  }
}

/** An empty last line, old or new, may only stand for the file's final line break. */
function withoutFinalBreak(lines: PatchHunk["lines"]): PatchHunk["lines"] {
  const [lastOld, lastNew] = ["+", "-"].map((other) => lines.findLastIndex(({ sign }) => sign !== other));
  if (lines[lastOld].text !== "") return lines;
  return lines.flatMap(({ sign, text }, at) => {
    const inOld = sign !== "+" && at !== lastOld;
    const inNew = sign !== "-" && (at !== lastNew || text !== "");
    return inOld || inNew ? { sign: inOld && inNew ? " " : inOld ? "-" : "+", text } : [];
  });
}

function seeker(lines: string[]): Seek {
  const searches = FORMS.map((form) => once(() => searchIn(lines, form)));
  return (wanted, from) => {
    for (const search of from < lines.length ? searches : []) {
      const start = search()(wanted, from);
      if (start !== undefined) return start;
    }
  };
}

/** One string search for the whole run, as comparing line by line is quadratic on repetitive files. */
function searchIn(lines: string[], form: (line: string) => string): Seek {
  const formed = lines.map(form);
  const text = `\n${formed.join("\n")}\n`;
  const lineAt = lineFinder(text);
  const breaks = [0];
  for (const line of formed) breaks.push(breaks.at(-1)! + line.length + 1);
  return (wanted, from) => {
    const offset = text.indexOf(`\n${wanted.map(form).join("\n")}\n`, breaks[from]);
    return offset < 0 ? undefined : lineAt(offset) - 1;
  };
}
