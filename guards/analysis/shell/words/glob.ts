/** Matches wildcards against the planned disk. */
import { isKnown, UNKNOWN } from "../../../shared/text.ts";
import { isReadOnly } from "../programs/read-only.ts";
import { type Frame, pathOf } from "../state.ts";
import { type Piece, textOf } from "./field.ts";
import { walk } from "./walk.ts";
import { hasWildcard, patternOf, unescaped, wildcardMatcher } from "./wildcards.ts";

/** A last segment that selects all that a folder holds, or all but a few names. */
const EVERYTHING = /^(?:\*+|\.\*|\*\.\*|\.\[[!^]\.\]\*|\.\?\?\*|!\(.*\))$/;

/**
 * A wildcard that follows these words. A command that only reads is never refused for the size of its search: its
 * `**` is then read as `*`, as bash reads it by default, and failing that the word is unknown.
 */
export function expandArgument(
  field: Piece[],
  words: string[],
  frame: Frame,
  emptying?: Map<string, string>,
): string[] {
  if (!isReadOnly(words)) return expandGlob(field, frame, emptying);
  const { disk } = frame.analysis;
  const shallow = field.map((piece) =>
    piece.quoted ? piece : { ...piece, text: piece.text.replaceAll("**", "*") }
  );
  return disk.withinLimit(() => expandGlob(field, frame)) ??
    disk.withinLimit(() => expandGlob(shallow, frame)) ??
    [UNKNOWN + textOf(field)];
}

/** The matching paths, spelled as the pattern is; or the word itself when nothing matches. */
function expandGlob(field: Piece[], frame: Frame, emptying?: Map<string, string>): string[] {
  const word = textOf(field);
  const pattern = patternOf(field);
  if (!hasWildcard(pattern)) return [word];
  const segments = pattern.split("/");
  const matches = isKnown(word) ? search(segments, frame) : [];
  const paths = matches.length > 0 ? matches : [word];

  const named = segments.findLastIndex((segment) => segment !== "" && !EVERYTHING.test(segment)) + 1;
  if (segments.slice(named).some((segment) => segment !== "")) {
    const depth = named === 0 && segments[0] === "" ? 1 : named;
    const folderOf = (path: string) => path.split("/").slice(0, depth).map((name) => `${name}/`).join("");
    for (const path of paths) emptying?.set(path, pathOf(frame, folderOf(path)));
  }
  return paths;
}

/** For programs that match wildcards themselves, in an argument that the shell left alone. */
export function globWord(word: string, frame: Frame, emptying?: Map<string, string>): string[] {
  return expandGlob([{ text: word, quoted: false }], frame, emptying);
}

function search(segments: string[], frame: Frame): string[] {
  const { disk } = frame.analysis;
  let found = [""];
  for (const [index, segment] of segments.entries()) {
    const separator = index < segments.length - 1 ? "/" : "";
    const matches = hasWildcard(segment) ? wildcardMatcher(segment) : undefined;
    found = found.flatMap((prefix) => {
      if (!matches) return [prefix + unescaped(segment) + separator];
      const folder = pathOf(frame, prefix);
      if (segment === "**" && separator) {
        const below = [...walk(disk, folder, ({ name }) => !name.startsWith("."))];
        const folders = below.filter(({ kind, name }) => kind === "folder" && !name.startsWith("."));
        return [prefix, ...folders.map(({ relative }) => `${prefix}${relative}/`)];
      }
      return disk.list(folder)
        .filter(({ name }) => (segment.startsWith(".") || !name.startsWith(".")) && matches(name))
        .map(({ name }) => prefix + name + separator);
    });
  }
  const last = segments.at(-1)!;
  if (hasWildcard(last)) return found;
  return found.filter((path) => {
    const kind = disk.kind(pathOf(frame, path));
    return last === "" ? kind === "folder" : kind !== undefined;
  });
}
