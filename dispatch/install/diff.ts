/** A line diff for the installer's plan. */

const CONTEXT = 2;
/** Past this many pairs of changed lines, the diff shows them all as replaced. */
const MAX_CELLS = 4_000_000;

/** Each line starts with `+`, `-` or a space; `@@` stands for unchanged lines that are left out. */
export function diffLines(before: string, after: string): string[] {
  const [old, next] = [before, after].map((text) =>
    text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/)
  );
  let head = 0;
  let tail = 0;
  const shorter = Math.min(old.length, next.length);
  while (head < shorter && old[head] === next[head]) head++;
  while (tail < shorter - head && old.at(-1 - tail) === next.at(-1 - tail)) tail++;

  const lines = [
    ...old.slice(0, head).map((line) => ` ${line}`),
    ...align(old.slice(head, old.length - tail), next.slice(head, next.length - tail)),
    ...old.slice(old.length - tail).map((line) => ` ${line}`),
  ];
  const shown = (at: number) =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some((line) => line[0] !== " ");
  return lines.flatMap((line, at) => {
    if (shown(at)) return [line];
    const startsGap = at === 0 || shown(at - 1);
    return startsGap ? ["@@"] : [];
  });
}

/** By longest common subsequence. */
function align(old: string[], next: string[]): string[] {
  if (old.length * next.length > MAX_CELLS) {
    return [
      ...old.map((line) => `-${line}`),
      ...next.map((line) => `+${line}`),
    ];
  }
  const common = Array.from({ length: old.length + 1 }, () => new Uint32Array(next.length + 1));
  for (let i = old.length - 1; i >= 0; i--) {
    for (let j = next.length - 1; j >= 0; j--) {
      common[i][j] = old[i] === next[j]
        ? common[i + 1][j + 1] + 1
        : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const lines: string[] = [];
  for (let i = 0, j = 0; i < old.length || j < next.length;) {
    if (old[i] === next[j]) {
      lines.push(` ${old[i++]}`);
      j++;
    } else if (j === next.length || i < old.length && common[i + 1][j] >= common[i][j + 1]) {
      lines.push(`-${old[i++]}`);
    } else lines.push(`+${next[j++]}`);
  }
  return lines;
}
