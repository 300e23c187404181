/** A line diff for the installer's plan. */
import { diffArrays } from "diff";

const CONTEXT = 2;
/** Past this many changed lines, the diff shows the whole text as replaced. */
const MAX_CHANGED_LINES = 2000;

/** Each line starts with `+`, `-` or a space; `@@` stands for unchanged lines that are left out. */
export function diffLines(before: string, after: string): string[] {
  const [old, next] = [before, after].map((text) =>
    text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/)
  );
  const lines = diffArrays(old, next, { maxEditLength: MAX_CHANGED_LINES })
    ?.flatMap(({ added, removed, value }) =>
      value.map((line) => (added ? "+" : removed ? "-" : " ") + line)
    ) ??
    [...old.map((line) => `-${line}`), ...next.map((line) => `+${line}`)];
  const shown = (at: number) =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some((line) => line[0] !== " ");
  return lines.flatMap((line, at) => {
    if (shown(at)) return [line];
    const startsGap = at === 0 || shown(at - 1);
    return startsGap ? ["@@"] : [];
  });
}
