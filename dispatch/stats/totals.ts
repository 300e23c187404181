/** Adds up the local log. */
import { asText } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { type ReadLine, readLog } from "../log-reader.ts";

export const GUARD_COLUMNS = ["block", "ask", "warn", "escape", "skip", "error"] as const;

type GuardRow = { guard: string } & Record<typeof GUARD_COLUMNS[number], number>;

export interface Totals {
  version: 1;
  /** The times of the first and last line counted; null when there is none. */
  from: string | null;
  to: string | null;
  sessions: number;
  /** Lines that are torn, or of a format that this version does not know. */
  unreadable: number;
  guards: GuardRow[];
  /** Uses of a marker or a skip. */
  exemptions: { type: string; guard: string; message: string; count: number }[];
  /** Tool calls that failed more than once, each with its latest error. */
  failures: { tool: string; detail: string; error: string; count: number }[];
  /** Milliseconds, by event. */
  hooks: { event: string; runs: number; median: number; p95: number; max: number }[];
}

/** Counts the lines written at or after `since` (Unix milliseconds). Each list has the most frequent first. */
export function readTotals(world: World, since: number): Totals {
  const { lines: readable, unreadable } = readLog(world);
  const lines = readable.filter(({ time }) => Date.parse(time) >= since);
  const ofType = (...types: string[]) => lines.filter(({ type }) => types.includes(type as string));
  const times = lines.map(({ time }) => time).sort();

  return {
    version: 1,
    from: times.at(0) ?? null,
    to: times.at(-1) ?? null,
    sessions: new Set(lines.map(({ session }) => session).filter(Boolean)).size,
    unreadable,
    guards: guardTotals(lines),
    exemptions: groups(ofType("escape", "skip"), (line) => [line.type, line.guard, line.payload.message])
      .map(({ key: [type, guard, message], lines }) => ({ type, guard, message, count: lines.length })),
    failures: groups(ofType("failure"), ({ payload }) => [payload.tool, payload.detail])
      .filter(({ lines }) => lines.length > 1)
      .map(({ key: [tool, detail], lines }) => {
        return { tool, detail, error: asText(lines.at(-1)?.payload.error) ?? "", count: lines.length };
      }),
    hooks: hookTotals(ofType("hook")),
  };
}

function guardTotals(lines: ReadLine[]): GuardRow[] {
  const columnOf = ({ type, verdict }: ReadLine) => type === "verdict" ? verdict : type;
  const counted = lines.filter((line) => GUARD_COLUMNS.some((column) => column === columnOf(line)));
  return groups(counted, ({ guard }) => [guard ?? "(dispatch)"]).map(({ key: [guard], lines }) => {
    const countOf = (column: string) => lines.filter((line) => columnOf(line) === column).length;
    return {
      guard,
      ...Object.fromEntries(GUARD_COLUMNS.map((column) => [column, countOf(column)])),
    } as GuardRow;
  });
}

function hookTotals(lines: ReadLine[]): Totals["hooks"] {
  const timed = lines.filter(({ payload }) => typeof payload.ms === "number");
  return groups(timed, ({ payload }) => [payload.event]).map(({ key: [event], lines }) => {
    const ms = lines.map(({ payload }) => payload.ms as number).sort((a, b) => a - b);
    const quantile = (share: number) => ms[Math.ceil(ms.length * share) - 1];
    return { event, runs: ms.length, median: quantile(0.5), p95: quantile(0.95), max: quantile(1) };
  });
}

/** The lines that share a key, the largest group first. */
function groups(
  lines: ReadLine[],
  keyOf: (line: ReadLine) => unknown[],
): { key: string[]; lines: ReadLine[] }[] {
  const byKey = new Map<string, { key: string[]; lines: ReadLine[] }>();
  for (const line of lines) {
    const key = keyOf(line).map((part) => asText(part) ?? "");
    const name = JSON.stringify(key);
    if (!byKey.has(name)) byKey.set(name, { key, lines: [] });
    byKey.get(name)!.lines.push(line);
  }
  return [...byKey.values()].sort((a, b) => b.lines.length - a.lines.length);
}
