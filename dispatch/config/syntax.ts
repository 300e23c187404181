/** The syntax of a configuration file: parsing it, and finding the line of a key or of a fault. */
import { parse as parseJsonc } from "@std/jsonc";
import { escapeRegExp, lineFinder, quote } from "../../guards/shared/text.ts";
import { messageOf } from "../../guards/shared/values.ts";
import { parseYaml } from "../../guards/shared/yaml.ts";
import { ConfigError, type ConfigSource } from "./types.ts";
import type { Trail } from "./validate.ts";

/** Strings are matched so that a comment sign inside one is left alone. */
const COMMENTS = {
  jsonc: /"(?:[^"\\\n]|\\.)*"|(\/\/.*|\/\*[^]*?(?:\*\/|$))/g,
  yaml: /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|(?<=^|\s)(#.*)/gm,
};

/** A link can come with a clone, and lead to a file of passwords. */
export const NOT_QUOTED = "It is a link to a file that may be private, so it is not quoted here.";

/** Null for a file with nothing in it. Throws `ConfigError`. */
export function parseSource(source: ConfigSource): unknown {
  if (withoutComments(source).trim() === "") return null;
  if (source.text.includes("\0")) {
    throw new ConfigError(
      source.path,
      1,
      "holds NUL bytes, as UTF-16 with no byte-order mark does. Save it as UTF-8.",
    );
  }
  try {
    return isJsonc(source) ? parseJsonc(source.text) : parseYaml(source.text);
  } catch (error) {
    // YAML's parser goes on, after a colon, to quote the file.
    const [problem] = messageOf(error).split(/:?\n/);
    const cause = source.link ? `. ${NOT_QUOTED}` : `: ${quote(problem, 200)}`;
    throw new ConfigError(source.path, faultLine(source, problem), `does not parse${cause}`);
  }
}

/** The parsers keep no positions, so each key of the trail is looked for after the one before it. */
export function lineOf(source: ConfigSource, trail: Trail): number {
  const text = withoutComments(source);
  let at = 0;
  for (const [depth, step] of trail.entries()) {
    const rest = text.slice(at);
    const found = typeof step === "number" ? itemOffset(rest, step) : keyOffset(rest, step, depth === 0);
    at += Math.max(found, 0);
  }
  return lineFinder(text)(at);
}

function keyOffset(text: string, key: string, outermost: boolean): number {
  const named = `["']?${escapeRegExp(key)}["']?[ \\t]*:`;
  const atMargin = outermost ? text.search(new RegExp(`^${named}`, "m")) : -1;
  return atMargin >= 0 ? atMargin : text.search(new RegExp(`(?<=^|[\\s{,])${named}`));
}

/** Items are told apart by starting a line at the same indentation as the first. */
function itemOffset(text: string, position: number): number {
  const opening = /^.*\n+(?=([ \t]*[-{"]))/.exec(text)?.[1];
  if (opening === undefined) return -1;
  const item = [...text.matchAll(new RegExp(`\\n${escapeRegExp(opening)}`, "g"))][position];
  return item ? item.index + 1 : -1;
}

/** YAML's parser ends its message with a line, and JSONC's with an offset. With neither, the file's end is at fault. */
function faultLine({ text }: ConfigSource, problem: string): number {
  const [, line, offset] = /at line (\d+), column \d+$|at position (\d+)$/.exec(problem) ?? [];
  return line ? Number(line) : lineFinder(text)(Math.min(Number(offset ?? Infinity), text.trimEnd().length));
}

function isJsonc({ path }: ConfigSource): boolean {
  return path.endsWith(".jsonc");
}

/** Blanks comments, keeping every offset. */
function withoutComments(source: ConfigSource): string {
  return source.text.replace(
    COMMENTS[isJsonc(source) ? "jsonc" : "yaml"],
    (match, comment?: string) => comment ? comment.replace(/./g, " ") : match,
  );
}
