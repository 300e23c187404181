/** The escape markers on the lines that a range adds. */
import { matchesGlob } from "../../guards/shared/globs.ts";
import { findMarkers } from "../../guards/analysis/markers.ts";
import { extensionOf } from "../../guards/shared/paths.ts";
import { languageOf } from "../../guards/analysis/files/languages.ts";
import { tokenize } from "../../guards/analysis/source/lexer/tokenize.ts";
import { lineFinder } from "../../guards/shared/text.ts";
import { configFinder } from "../config/packages.ts";
import { decideRange, markerAnswering, type PlacedMarker } from "../diff/decide.ts";
import type { Range } from "../diff/range.ts";
import { type ChangedFile, pairRenames } from "../diff/renames.ts";
import { loadGuards } from "../load-guards.ts";
import type { MarkerPlace } from "./acknowledgements.ts";
import { earlierLine, hunksBetween } from "./hunks.ts";

export interface AddedMarker extends PlacedMarker, MarkerPlace {
  /** The lines around it, as a diff. */
  excerpt: string;
  /** The configuration gives it no worth, so `check` does not accept it. */
  isVoid: boolean;
}

/** These describe markers far more often than they use one, so only those that answer a finding count. */
const PROSE = ["md", "markdown", "mdx", "rst", "txt", "yaml", "yml"];

/** Read by other tools that work beside Interlock, and no less of an escape. */
const FOREIGN_MARKERS = ["doc-ref-ok"];

/** In files of other languages: quoted text, which is stepped over, or a comment. */
const PLAIN_COMMENT = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(?<!\S)((?:#|\/\/|\/\*|<!--|--|;).*)/g;

const EXCERPT = { before: 15, after: 24 };

export async function addedMarkers(range: Range): Promise<AddedMarker[]> {
  const declared = (await loadGuards()).flatMap(({ markers = [] }) => markers);
  const names = [...new Set([...declared, ...FOREIGN_MARKERS])];
  const marked = pairRenames(range.changed).filter(({ after }) =>
    names.some((name) => after?.includes(name))
  );
  const decisions = marked.length > 0 ? await decideRange(range) : [];
  const finder = configFinder(range.config, range.world);
  const added = [];
  for (const file of marked) {
    const path = range.world.project.show(file.path);
    const { settings, markers } = await finder.configFor(file.path);
    if (matchesGlob(settings.audit_exclude, path)) continue;
    const inUse = decisions.flatMap(({ finding }) =>
      finding.path === file.path && markerAnswering(finding, range) || []
    );
    const inComments = PROSE.includes(extensionOf(path)) ? [] : markersInComments(file.after!, path, names);
    const byPlace = new Map([...inUse, ...inComments].map((one) => [`${one.line} ${one.name}`, one]));
    for (const one of await addedIn(file, [...byPlace.values()].sort((a, b) => a.line - b.line), range)) {
      added.push({ ...one, isVoid: markers === "off" && declared.includes(one.name) });
    }
  }
  return added;
}

async function addedIn(
  file: ChangedFile,
  markers: PlacedMarker[],
  { world, start }: Range,
): Promise<Omit<AddedMarker, "isVoid">[]> {
  const path = world.project.show(file.path);
  const oldPath = world.project.show(file.from ?? file.path);
  const text = file.after!;
  const hunks = file.before === null
    ? undefined
    : await hunksBetween(`${start}:${oldPath}`, `HEAD:${path}`, world);
  const isAdded = (line: number) => !hunks || earlierLine(line, hunks) === undefined;
  const lines = text.split("\n");
  const oldLines = (file.before ?? "").split("\n");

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

  return markers.filter(({ line }) => isAdded(line))
    .map((marker) => ({ ...marker, path, oldPath, excerpt: excerptAt(marker.line) }));
}

function markersInComments(text: string, path: string, names: string[]): PlacedMarker[] {
  const lineOf = lineFinder(text);
  return commentsOf(text, path).flatMap((comment) =>
    findMarkers(comment.text, names).map((marker) => ({
      ...marker,
      line: lineOf(comment.start + marker.offset),
    }))
  );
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
