/** JavaScript and TypeScript, where what a `/` or a `<` opens depends on what stands before it. */
import type { Form, Scanner } from "./scanner.ts";
import { DOUBLE_QUOTED, lineComment, SLASH_COMMENT, STAR_COMMENT, string } from "./forms.ts";

const BEFORE_VALUE =
  /^(?:return|typeof|instanceof|in|of|case|default|do|else|void|delete|throw|new|yield|await|\.\.\.)$/;

/** Whether a value is due here, rather than an operator. */
function expectsValue(scanner: Scanner, at: number): boolean {
  const { text } = scanner;
  const end = scanner.previousEnd(at);
  const last = text[end - 1];
  if (scanner.startOf.has(end) && last !== ")") return false;
  if (last === ")") {
    return /^(?:if|while|for|with)$/.test(scanner.wordBefore(spaceBefore(text, openingParen(scanner, end))));
  }
  if (last === "+" || last === "-") return text[end - 2] !== last;
  // TypeScript's `total! / 2`.
  if (last === "!") return !/[\w)\]]/.test(text[end - 2] ?? "");
  if (last === "}") return text[at + 1] !== ">" && text.slice(end, at).includes("\n");
  const word = scanner.wordBefore(end);
  return word ? BEFORE_VALUE.test(word) : last !== "]" && last !== "<";
}

function spaceBefore(text: string, at: number): number {
  return text[at - 1] === " " ? at - 1 : at;
}

/** Each answer is remembered, so that no stretch of text is walked backwards twice. */
function openingParen({ text, startOf }: Scanner, end: number): number {
  let at = end - 1;
  for (let depth = 1; at > 0 && depth > 0;) {
    const skipped = startOf.get(at);
    if (skipped !== undefined && skipped < at) at = skipped;
    else if (text[--at] === ")") depth++;
    else if (text[at] === "(") depth--;
  }
  startOf.set(end, at);
  return at;
}

const REGEX: Form = {
  open: /\//,
  read(scanner, start) {
    if (!expectsValue(scanner, start)) return start + 1;
    const { text } = scanner;
    let at = start + 1;
    for (let inClass = false; at < text.length && text[at] !== "\n"; at++) {
      if (text[at] === "\\") at++;
      else if (text[at] === "[" || text[at] === "]") inClass = text[at] === "[";
      else if (text[at] === "/" && !inClass) return scanner.plain(start, at + 1, 1, 1);
    }
    return scanner.plain(start, Math.min(at, text.length), 1);
  },
};

const closedTags = new WeakMap<Scanner, Set<string>>();

/** A tag that the text never closes is a type argument or a cast, or has no text inside to tell from code. */
function isClosed(scanner: Scanner, name: string): boolean {
  const names = closedTags.get(scanner) ??
    new Set(Array.from(scanner.text.matchAll(/<\/([\w.:-]*)\s*>/g), (match) => match[1]));
  closedTags.set(scanner, names);
  return names.has(name);
}

/** Gives the offset after the tag's `>`. */
function readTag(scanner: Scanner, start: number): number {
  const { text } = scanner;
  let at = start + 1;
  for (let depth = 1; at < text.length && depth > 0;) {
    const char = text[at];
    if (char === '"' || char === "'") at = scanner.string(at, at + 1, { close: char });
    else if (char === "{") at = scanner.hole(at + 1) + 1;
    else if (text.startsWith("//", at)) at = SLASH_COMMENT.read(scanner, at, "//");
    else if (text.startsWith("/*", at)) at = STAR_COMMENT.read(scanner, at, "/*");
    else {
      depth += Number(char === "<") - Number(char === ">");
      at++;
    }
  }
  return Math.min(at, text.length);
}

/** Gives the offset of the next tag. */
function readChildren(scanner: Scanner, at: number): number {
  while (at < scanner.text.length) {
    const next = scanner.search(/[<{]/g, at).start;
    if (next > at) scanner.plain(at, next);
    if (scanner.text[next] !== "{") return next;
    at = scanner.hole(next + 1) + 1;
  }
  return scanner.text.length;
}

const JSX: Form = {
  open: /<(?:[A-Za-z][\w.:-]*|(?=>))/,
  read(scanner, at, opening) {
    const { text } = scanner;
    if (!expectsValue(scanner, at) || !isClosed(scanner, opening.slice(1))) return at + opening.length;
    for (let depth = 0; at < text.length;) {
      const end = readTag(scanner, at);
      depth += text[at + 1] === "/" ? -1 : text[end - 2] === "/" ? 0 : 1;
      if (depth <= 0) return end;
      at = readChildren(scanner, end);
    }
    return at;
  },
};

export const JAVASCRIPT: Form[] = [
  SLASH_COMMENT,
  STAR_COMMENT,
  lineComment(/^#!/),
  DOUBLE_QUOTED,
  string(/'/, { close: "'", escape: "\\", oneLine: true }),
  string(/`/, { close: "`", escape: "\\", hole: "${" }),
  REGEX,
  JSX,
];
