/**
 * The literals in an expression, in a form that compares across layouts and languages.
 *
 *     vec![1_000u32, 2.50, "a b", True]   →   1000, 2.5, "a b", true
 */
import { codeOf } from "./expressions.ts";
import type { Source, Span } from "./lexer/tokenize.ts";

export type Literal = string | number | boolean;

/** An opening quote with its prefix, a number with its suffix, a truth value, or any other word. */
const TOKEN =
  /[a-zA-Z@$]{0,2}#{0,9}["'`]|((?:(?<![\w)\]] ?)-)?\b(?:0x[\da-f_]+|\d[\d_]*(?:\.\d+)?(?:e-?\d+)?))\w*|\$?\b(true|false)\b|[\w$]+/gi;
/** In the code view, all that is left inside a string is what it interpolates. */
const HOLDS_CODE = /["'`]\s*[^\s"'`#]/;
const QUOTED = /^[a-zA-Z@$#]*("""|'''|["'`])([^]*)\1#*$/;

/** The literals of an expression in order, and its code with a comma in the place of each. */
function read(source: Source, span: Span): { literals: Literal[]; rest: string } {
  const code = codeOf(source, span);
  const literals: Literal[] = [];
  let [rest, from] = ["", 0];
  TOKEN.lastIndex = 0;
  for (let token; (token = TOKEN.exec(code));) {
    const [word, number, truth] = token;
    const start = span.start + token.index;
    const end = source.stringEnd(start) ?? source.stringEnd(start + word.length - 1);
    if (end !== undefined) {
      TOKEN.lastIndex = end - span.start;
      if (HOLDS_CODE.test(source.code.slice(start, end))) continue;
      literals.push(QUOTED.exec(source.text.slice(start, end))?.[2] ?? "");
    } else if (number) literals.push(Number(number.replaceAll("_", "")));
    else if (truth) literals.push(truth.toLowerCase() === "true");
    else continue;
    rest += `${code.slice(from, token.index)},`;
    from = TOKEN.lastIndex;
  }
  return { literals, rest: rest + code.slice(from) };
}

export function literalsIn(source: Source, span: Span): Literal[] {
  return read(source, span).literals;
}

/** The words that only build a value: constructors, types, field names, conversions and nulls. */
const BUILDS_VALUE =
  /\b[A-Z]\w*(?:<[\w, ]*>)?(?=[({.:[])|(?<=\])\w+|\w+(?=\[\]| ?[:=])|\b(?:new|vec!|map|\w*[oO]f|asList|from|array|tuple|\w*set|to_\w+|into|nil|null|None)(?!\w)|=>/g;

/** The literals of an expression that holds nothing else: no variable, and no operator. */
export function constantIn(source: Source, span: Span): Literal[] | undefined {
  const { literals, rest } = read(source, span);
  return span.end > span.start && /^[\s()[\]{},.:=@&]*$/.test(rest.replace(BUILDS_VALUE, ""))
    ? literals
    : undefined;
}
