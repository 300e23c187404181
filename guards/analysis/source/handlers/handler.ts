/** What every language's error handling is reduced to. */
import { skipSpace, skipSpaceBack } from "../spans.ts";
import type { Source, Span } from "../lexer/tokenize.ts";

/** Runs from its head to the end of its body. */
export interface Handler extends Span {
  /**
   * - `clause`: `except`, `catch`, `rescue`.
   * - `suppress`: Python's context manager, Kotlin's `runCatching`.
   * - `callback`: a promise's `.catch`.
   * - `check`: Go's `if err != nil`, Rust's `Err(_)` arm.
   * - `result`: a call's result is taken, passed on or thrown away.
   * - `extra result`: Go's `value, _ :=`.
   * - `silencer`: `_ = err`, `rescue nil`, `-ErrorAction Ignore`.
   */
  form: "clause" | "suppress" | "callback" | "check" | "result" | "extra result" | "silencer";
  /** The kinds of error it is for, without their modules. Empty when it takes every kind. */
  caught: string[];
  reaction: Reaction;
  /** The code whose errors it gets. */
  attempt: Span;
  /** What surrounds a clause. */
  context?: {
    /** Another clause of the same statement takes other errors, or the outcome without one. */
    hasAlternative: boolean;
    /** Where the code after the whole statement starts, when its block has any. */
    next?: number;
  };
}

/**
 * `skips` is a bare `continue` or `return`. `substitutes` puts a fixed value, such as `[]`, in the result's place.
 * `reports` raises, returns or logs an error.
 */
export type Reaction = "nothing" | "skips" | "gives null" | "substitutes" | "reports" | "other";

/** A value that says nothing of what went wrong: a constant, or an empty or all-is-well collection. */
const FIXED_VALUE =
  String.raw`(?:None|nil|\$?null|undefined|\$?true|\$?false|-?[\d.]+|["'] *["']|\[ ?\]|\{ ?\}|` +
  String
    .raw`\{ ?[\w"' ]+: true,? ?\}|(?:[\w.]*empty\w*|\w+\.of|list|dict|set|array|new \w+)(?:<[\w, ]*>)?\(\))`;

const REACTIONS: [RegExp, Reaction][] = [
  [
    /^(?:(?:pass|\.\.\.|\(\)|Unit|void (?!0)\w+|\$null|(?:\$null|_) = \$?\w+|\$_ \| Out-Null|;) ?)*$/i,
    "nothing",
  ],
  [/^(?:pass;? )?(?:continue|next|return) ?;?$/i, "skips"],
  [/^(?:(?:return|next) )?(?:None|nil|\$?null|undefined|void 0) ?;?$/i, "gives null"],
  [new RegExp(`^(?:return |[\\w$.@]+ = )?${FIXED_VALUE} ?;?$`, "i"), "substitutes"],
  [/\b(?:raise|throw|panic|bail|Err|err|Errorf|log|logger|logging|console|warn|Write-Error)\b/i, "reports"],
];

const CATCH_ALL = /^(?:(?:System\.)?Exception|BaseException|Throwable|RuntimeException|StandardError)$/;

/** How much of a body or an attempt is read. Idioms are short, and nesting must not make reading quadratic. */
const GIST_CHARS = 1000;

/** The start of a stretch of one of a source's views, on one line with single spaces. */
export function oneLineText(view: string, { start, end }: Span): string {
  const from = skipSpace(view, start);
  const to = Math.min(skipSpaceBack(view, end), from + GIST_CHARS);
  return view.slice(from, Math.max(from, to)).replace(/\s+/g, " ");
}

export function reactionOf(source: Source, body: Span): Reaction {
  const code = oneLineText(source.code, body);
  return REACTIONS.find(([pattern]) => pattern.test(code))?.[1] ?? "other";
}

export function caughtKinds(list: string): string[] {
  const kinds = (list.match(/[\w.\\:]+/g) ?? []).map((name) => name.split(/[.\\:]/).at(-1) ?? name);
  return kinds.some((kind) => CATCH_ALL.test(kind)) ? [] : kinds.sort();
}

export function lineEnd(code: string, at: number): number {
  const length = code.slice(at, at + GIST_CHARS).indexOf("\n");
  return length < 0 ? Math.min(code.length, at + GIST_CHARS) : at + length;
}

export function lineStart(code: string, at: number): number {
  const from = Math.max(0, at - GIST_CHARS);
  return from + code.slice(from, at).lastIndexOf("\n") + 1;
}

/** The chain of names, calls and indexes that ends at an offset, such as `db.open(path).save()`. */
export function chainBefore(source: Source, end: number): Span {
  const { code } = source;
  let start = code[end] === "." ? skipSpaceBack(code, end) : end;
  while (start > 0 && end - start < GIST_CHARS) {
    const char = code[start - 1];
    if (char === ")" || char === "]") start = source.partner(start - 1);
    else if (char === ".") start = skipSpaceBack(code, start - 1);
    else if (/[\w$:?!]/.test(char)) start--;
    else break;
  }
  return { start, end };
}
