/** Reads the local log back, rotated files included. */
import type { World } from "../guards/guard.ts";
import { asFields, type Fields, isFields, parseJson } from "../guards/shared/values.ts";
import { logFiles } from "./log.ts";

/** A line as it was found: only its time and the shape of its payload are sure. */
export type ReadLine = Fields & { time: string; payload: Fields };

/** Oldest first. `unreadable` counts lines that are torn, or of a format that this version does not know. */
export function readLog(world: World): { lines: ReadLine[]; unreadable: number } {
  const texts = logFiles(world).reverse().flatMap((path) => (world.files.read(path) ?? "").split("\n"))
    .filter((text) => text.trim() !== "");
  const lines = texts.flatMap((text) => parseLine(text) ?? []);
  return { lines, unreadable: texts.length - lines.length };
}

/** A killed writer leaves half a line, and the next line is then appended to it: that one is still read. */
function parseLine(text: string): ReadLine | undefined {
  const line = parseJson(text) ?? parseJson(text.slice(text.lastIndexOf('{"version":')));
  if (!isFields(line) || line.version !== 1 || !isUtcTime(line.time)) return undefined;
  return { ...line, time: line.time, payload: asFields(line.payload) };
}

/** `Date.parse` alone takes almost any text that has a number in it. */
export function isUtcTime(value: unknown): value is string {
  return typeof value === "string" && /^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(value) &&
    !Number.isNaN(Date.parse(value));
}
