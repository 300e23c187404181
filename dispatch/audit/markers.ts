/** The escape markers on the lines that a range adds. */
import { matchesGlob } from "../../guards/shared/globs.ts";
import type { Marker } from "../../guards/guard.ts";
import { findMarkers } from "../../guards/analysis/markers.ts";
import { extensionOf } from "../../guards/shared/paths.ts";
import { languageOf } from "../../guards/analysis/files/languages.ts";
import { tokenize } from "../../guards/analysis/source/lexer/tokenize.ts";
import { lineFinder } from "../../guards/shared/text.ts";
import type { Range } from "../diff/range.ts";
import { type ChangedFile, pairRenames } from "../diff/renames.ts";
import { loadGuards } from "../load-guards.ts";
import { earlierLine, hunksBetween } from "./hunks.ts";

export interface AddedMarker extends Omit<Marker, "offset"> {
  /** From the repository's top. */
  path: string;
  /** The path at the range's start. */
  oldPath: string;
  line: number;
  /** The lines around it, as a diff. */
  excerpt: string;
}

/** These describe markers far more often than they use one. */
const PROSE = ["md", "markdown", "mdx", "rst", "txt", "yaml", "yml"];

/** Read by other tools that work beside Interlock, and no less of an escape. */
const FOREIGN_MARKERS = ["doc-ref-ok"];

/** In files of other languages: quoted text, which is stepped over, or a comment. */
const PLAIN_COMMENT = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(?<!\S)((?:#|\/\/|\/\*|<!--|--|;).*)/g;

const EXCERPT = { before: 15, after: 24 };

export async function addedMarkers(range: Range): Promise<AddedMarker[]> {
  const declared = (await loadGuards()).flatMap(({ markers = [] }) => markers);
  const names = [...new Set([...declared, ...FOREIGN_MARKERS])];
  const found = [];
  for (const file of pairRenames(range.changed)) {
    const path = range.world.project.show(file.path);
    if (PROSE.includes(extensionOf(path)) || matchesGlob(range.config.settings.audit_exclude, path)) continue;
    if (names.some((name) => file.after?.includes(name))) found.push(...await addedIn(file, names, range));
  }
  return found;
}

async function addedIn(file: ChangedFile, names: string[], { world, start }: Range): Promise<AddedMarker[]> {
  const path = world.project.show(file.path);
  const oldPath = world.project.show(file.from ?? file.path);
  const text = file.after!;
  const hunks = file.before === null
    ? undefined
    : await hunksBetween(`${start}:${oldPath}`, `HEAD:${path}`, world);
  const isAdded = (line: number) => !hunks || earlierLine(line, hunks) === undefined;
  const lines = text.split("\n");
  const oldLines = (file.before ?? "").split("\n");
  const lineOf = lineFinder(text);

  function excerptAt(line: number): string {
    const first = Math.max(line - EXCERPT.before, 1);
    const rows = lines.slice(first - 1, line + EXCERPT.after).flatMap((row, index) => {
      const [from, count] = hunks?.find(({ fresh }) => fresh[0] === first + index)?.old ?? [1, 0];
      const removed = oldLines.slice(from - 1, from - 1 + count).map((old) => ({ text: `-${old}`, at: 0 }));
      return [...removed, { text: `${isAdded(first + index) ? "+" : " "}${row}`, at: first + index }];
    });
    const own = rows.findIndex(({ at }) => at === line);
    return rows.slice(Math.max(own - EXCERPT.before, 0), own + EXCERPT.after + 1).map(({ text }) => text)
      .join("\n");
  }

  return commentsOf(text, path)
    .flatMap((comment) =>
      findMarkers(comment.text, names).map(({ offset, ...marker }) => ({
        ...marker,
        line: lineOf(comment.start + offset),
      }))
    )
    .filter(({ line }) => isAdded(line))
    .map((marker) => ({ ...marker, path, oldPath, excerpt: excerptAt(marker.line) }));
}

function commentsOf(text: string, path: string): { text: string; start: number }[] {
  const language = languageOf(path);
  if (language) {
    return tokenize(text, language).comments.map(({ start, end }) => ({
      start,
      text: text.slice(start, end),
    }));
  }
  return [...text.matchAll(PLAIN_COMMENT)].flatMap(({ 1: comment, index }) =>
    comment ? [{ text: comment, start: index }] : []
  );
}
