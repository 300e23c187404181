/** Parses the `*** Begin Patch` format. It accepts all that Codex does, and passes over lines that Codex refuses. */
import { normalizeText } from "../../../shared/text.ts";

/** What a patch does to one file. */
export interface Section {
  verb: "Add" | "Delete" | "Update";
  path: string;
  movedTo?: string;
  hunks: PatchHunk[];
}

export interface PatchHunk {
  /** The text after `@@`: a line somewhere above the hunk. */
  anchor?: string;
  lines: { sign: " " | "-" | "+"; text: string }[];
  atEnd?: boolean;
}

const HEADER = /^\*\*\* (Add|Delete|Update) File: (.+)/s;
const MOVE = "*** Move to: ";

export function readSections(patch: string): Section[] {
  const sections: Section[] = [];
  let section: Section | undefined;
  for (const line of normalizeText(patch).trimEnd().split("\n")) {
    // Within an update, a leading space makes any line a context line.
    const marker = section?.verb === "Update" ? line.trimEnd() : line.trim();
    const [, verb, path] = HEADER.exec(marker) ?? [];
    if (path) sections.push(section = { verb: verb as Section["verb"], path, hunks: [] });
    else if (marker === "*** End Patch") section = undefined;
    else if (section) addLine(section, line, marker);
  }
  return sections;
}

function addLine(section: Section, line: string, marker: string): void {
  const { hunks } = section;
  const [sign = " "] = line;
  if (marker.startsWith(MOVE)) section.movedTo ??= marker.slice(MOVE.length);
  else if (marker.startsWith("@@")) hunks.push({ anchor: marker.slice(3) || undefined, lines: [] });
  else if (marker === "*** End of File" && hunks.length > 0) hunks.at(-1)!.atEnd = true;
  else if ((sign === " " || sign === "-" || sign === "+") && !hunks.at(-1)?.atEnd) {
    if (hunks.length === 0) hunks.push({ lines: [] });
    hunks.at(-1)!.lines.push({ sign, text: line.slice(1) });
  }
}

/** The lines that hunks add, or remove, each with its line break. */
export function linesSigned(wanted: "+" | "-", hunks: PatchHunk[]): string {
  return hunks.flatMap(({ lines }) => lines.flatMap(({ sign, text }) => sign === wanted ? `${text}\n` : []))
    .join("");
}
