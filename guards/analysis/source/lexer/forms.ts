/** The kinds of comment and string that several languages share. */
import type { Form, Quoting, Scanner } from "./scanner.ts";

export function lineComment(open: RegExp): Form {
  return { open, read: (scanner, at) => scanner.comment(at, scanner.find("\n", at)) };
}

/** `close` is global. */
export function blockComment(open: RegExp, close: RegExp): Form {
  return {
    open,
    read: (scanner, at, opening) => scanner.comment(at, scanner.search(close, at + opening.length).end),
  };
}

export function string(open: RegExp, quoting: Quoting | ((opening: string) => Quoting)): Form {
  return {
    open,
    read: (scanner, at, opening) =>
      scanner.string(at, at + opening.length, typeof quoting === "function" ? quoting(opening) : quoting),
  };
}

/** Code that holds a quote or a comment sign without opening anything. */
export function token(open: RegExp): Form {
  return { open, read: (_scanner, at, opening) => at + opening.length };
}

export const SLASH_COMMENT = lineComment(/\/\//);
export const STAR_COMMENT = blockComment(/\/\*/, /\*\//g);

export const NESTING_COMMENT: Form = {
  open: /\/\*/,
  read(scanner, start) {
    const edge = /\/\*|\*\//g;
    let at = start + 2;
    for (let depth = 1; depth > 0 && at < scanner.text.length;) {
      at = scanner.search(edge, at).end;
      depth += scanner.text[at - 1] === "*" ? 1 : -1;
    }
    return scanner.comment(start, at);
  },
};

export const DOUBLE_QUOTED = string(/"/, { close: '"', escape: "\\", oneLine: true });

/** Matched whole, so that a Rust lifetime or an apostrophe in a directive opens nothing. */
export const CHARACTER: Form = {
  open: /'(?:\\.[\w{}]{0,9}|[^'\\\n][\udc00-\udfff]?)'/,
  read: (scanner, at, opening) => scanner.plain(at, at + opening.length, 1, 1),
};

/** Reads a heredoc's body, which runs to the line that starts with its name, and gives that name's end. */
export function heredocBody(scanner: Scanner, start: number, name: string, hole?: string): number {
  const { text } = scanner;
  for (let line = start; line < text.length; line = scanner.find("\n", line) + 1) {
    let first = line;
    while (text[first] <= " " && (text[first] !== "\n" || first === start)) first++;
    const end = first + name.length;
    if (!text.startsWith(name, first) || /^(?:\w| +\w)/.test(text.slice(end, end + 4))) continue;
    return scanner.string(start, start, { close: "", escape: hole && "\\", hole }, end);
  }
  return scanner.plain(Math.min(start, text.length), text.length);
}
