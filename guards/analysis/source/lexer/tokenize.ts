/**
 * Tells code, comments and strings apart, in time linear in the text and whether or not it parses.
 * Every view of a text has the same length, so an offset means the same in all of them.
 */
import type { Marker } from "../../../guard.ts";
import { bestMarker } from "../../markers.ts";
import { lineFinder } from "../../../shared/text.ts";
import { once } from "../../../shared/memoize.ts";
import type { Language } from "../../files/languages.ts";
import { Scanner, type Span } from "./scanner.ts";
import { readPhpOutput, SYNTAX } from "./syntax.ts";

export type { Span };

export interface Comment extends Span {
  /** With its comment signs. */
  text: string;
  line: number;
}

export interface Source {
  language: Language;
  text: string;
  /** The text with spaces for comments and for what strings say. Quotes, embedded code and line breaks stay. */
  code: string;
  /** The text with spaces for comments only. */
  readonly uncommented: string;
  readonly comments: Comment[];
  /** String and regex literals with their quotes, by where they start. One inside another's hole follows it. */
  strings: Span[];
  /** A string is never closed, and hides the rest of the text. */
  unclosed: boolean;
  /** Counted from 1. */
  lineOf(offset: number): number;
  /** The offset of the bracket that pairs with the one here. An unclosed one runs to the end of the text. */
  partner(offset: number): number;
  /** The end of the literal that starts here, if one does. */
  stringEnd(offset: number): number | undefined;
  /** The marker that decides among the real comments on these lines, both included. */
  markerOn(names: readonly string[], firstLine: number, lastLine?: number): Marker | undefined;
}

/** Enough for the two sides of a change and its committed form, which several guards read in turn. */
const REMEMBERED = 6;
const recent: Source[] = [];

export function tokenize(text: string, language: Language): Source {
  const known = recent.find((source) => source.language === language && source.text === text);
  if (known) return known;
  const source = read(text, language);
  if (recent.push(source) > REMEMBERED) recent.shift();
  return source;
}

function read(text: string, language: Language): Source {
  const scanner = new Scanner(text, SYNTAX[language]);
  // PHP with no opening tag at all is a fragment of code.
  scanner.code(language === "php" && /<\?(?:php|=)/i.test(text) ? readPhpOutput(scanner, 0) : 0);

  const uncommented = blank(text, scanner.comments);
  const code = blank(uncommented, scanner.prose);
  const lines = once(() => lineFinder(text));
  const lineOf = (offset: number) => lines()(offset);
  const partners = once(() => pairBrackets(code));
  const stringEnds = once(() => new Map(scanner.strings.map(({ start, end }) => [start, end])));
  const comments = once(() =>
    scanner.comments.map(({ start, end }) => ({
      start,
      end,
      text: text.slice(start, end),
      line: lineOf(start),
    }))
  );
  const commentLines = once(() => byLine(comments()));
  return {
    language,
    text,
    code,
    uncommented,
    get comments(): Comment[] {
      return comments();
    },
    strings: scanner.strings,
    unclosed: scanner.unclosed,
    lineOf,
    partner: (offset) => partners().get(offset) ?? ("([{".includes(code[offset]) ? code.length : 0),
    stringEnd: (offset) => stringEnds().get(offset),
    markerOn(names, firstLine, lastLine = firstLine) {
      const said: string[] = [];
      for (let line = firstLine; line <= lastLine; line++) said.push(commentLines().get(line) ?? "");
      return bestMarker(said, names);
    },
  };
}

function blank(text: string, spans: Span[]): string {
  let [result, at] = ["", 0];
  for (const { start, end } of spans) {
    const from = Math.max(start, at);
    if (end <= from) continue;
    const hidden = text.slice(from, end);
    const spaces = hidden.includes("\n")
      ? hidden.replace(/[^\n]+/g, (line) => " ".repeat(line.length))
      : " ".repeat(hidden.length);
    result += text.slice(at, from) + spaces;
    at = end;
  }
  return result + text.slice(at);
}

function pairBrackets(code: string): Map<number, number> {
  const partners = new Map<number, number>();
  // A stack for each kind, so that one stray bracket unsettles only its own kind.
  const open: number[][] = [[], [], []];
  for (const pattern = /[()[\]{}]/g; pattern.test(code);) {
    const at = pattern.lastIndex - 1;
    const kind = "([{)]}".indexOf(code[at]);
    if (kind < 3) open[kind].push(at);
    else {
      const start = open[kind - 3].pop();
      if (start !== undefined) partners.set(start, at).set(at, start);
    }
  }
  return partners;
}

/** What comments say on each line. */
function byLine(comments: Comment[]): Map<number, string> {
  const lines = new Map<number, string>();
  for (const { text, line } of comments) {
    text.split("\n").forEach((part, index) =>
      lines.set(line + index, `${lines.get(line + index) ?? ""}${part}\n`)
    );
  }
  return lines;
}
