/** The `Escape-Markers` trailers of a range, and which marker each entry names. */
import type { Range } from "../diff/range.ts";
import { trailersIn } from "../diff/trailers.ts";
import { earlierLine, hunksBetween } from "./hunks.ts";

export const TRAILER = "Escape-Markers";

export interface MarkerPlace {
  /** From the repository's top. */
  path: string;
  /** The path at the range's start. */
  oldPath: string;
  line: number;
}

interface Entry {
  /** Undefined for the commit about to be made. */
  commit?: string;
  path: string;
  line: number;
}

export function readEntries({ commits }: Range): { entries: Entry[]; malformed: string[] } {
  const written = commits.flatMap(({ id, message }) =>
    trailersIn(message, TRAILER).flatMap((value) => value.split(",")).map((text) => text.trim()).filter(
      Boolean,
    )
      .map((text) => ({ id, text, place: /^(?:\.\/)?(.+):(\d+)$/.exec(text) }))
  );
  return {
    entries: written.flatMap(({ id, place }) =>
      place ? [{ commit: id, path: place[1], line: Number(place[2]) }] : []
    ),
    malformed: written.filter(({ place }) => !place).map(({ text }) => text),
  };
}

/** An entry names the marker's line at HEAD, or the line that it had in the entry's own commit. */
export async function isAcknowledged(
  marker: MarkerPlace,
  entries: Entry[],
  { world }: Range,
): Promise<boolean> {
  if (entries.some(({ path, line }) => path === marker.path && line === marker.line)) return true;
  for (
    const { commit, path, line } of entries.filter(({ path }) =>
      path === marker.path || path === marker.oldPath
    )
  ) {
    if (!commit || await world.git.run(["cat-file", "-e", `${commit}:${path}`]) === undefined) continue;
    if (
      earlierLine(marker.line, await hunksBetween(`${commit}:${path}`, `HEAD:${marker.path}`, world)) === line
    ) return true;
  }
  return false;
}
