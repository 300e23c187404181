/** Just enough reading of expressions to tell what an assertion or a condition says. */
import { skipSpace, skipSpaceBack, stepOver } from "./spans.ts";
import type { Source, Span } from "./lexer/tokenize.ts";

/** Longer expressions are cut, so that nested ones cannot cost the square of their length. */
const MAX_CHARS = 4000;
const MAX_PARTS = 16;
const MAX_NESTING = 8;
/** How far back `codeBefore` looks. */
const LEAD_LENGTH = 300;

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where the statement that runs through an offset ends. */
export function statementEnd(source: Source, at: number): number {
  const { code } = source;
  const limit = Math.min(code.length, at + MAX_CHARS);
  for (; at < limit && !";)]}".includes(code[at]); at = stepOver(source, at)) {
    if (code[at] !== "\n") continue;
    const continues = /[,\\=&|+.]/.test(code[skipSpaceBack(code, at) - 1]) ||
      code[skipSpace(code, at)] === ".";
    if (!continues) break;
    at = skipSpace(code, at) - 1;
  }
  return skipSpaceBack(code, at);
}

/** Where the statement starts that an offset is in, going back over brackets and chained lines. */
export function statementStart(source: Source, from: number): number {
  const { code } = source;
  let at = from;
  for (; at > 0 && from - at < MAX_CHARS && !";([{".includes(code[at - 1]); at--) {
    if (code[at - 1] === "\n" && !/[.|]/.test(code[skipSpace(code, at)])) break;
    if (")]}".includes(code[at - 1])) at = source.partner(at - 1) + 1;
  }
  return Math.min(skipSpace(code, at), from);
}

/** The parts between the matches of a sticky pattern, outside brackets and strings. */
export function split(
  source: Source,
  { start, end }: Span,
  separator: RegExp,
): { parts: Span[]; by: string[] } {
  const [parts, by]: [Span[], string[]] = [[], []];
  for (let at = start; at < Math.min(end, start + MAX_CHARS) && parts.length < MAX_PARTS;) {
    const found = matchAt(separator, source.code, at)?.[0];
    if (found) {
      parts.push(trim(source, { start, end: at }));
      by.push(found.trim());
      start = at += found.length;
    } else at = stepOver(source, at);
  }
  return { parts: [...parts, trim(source, { start, end })], by };
}

function trim({ code }: Source, span: Span): Span {
  const start = Math.min(skipSpace(code, span.start), span.end);
  return { start, end: Math.max(start, skipSpaceBack(code, span.end)) };
}

/** Without the parentheses around all of it. */
export function unwrap(source: Source, span: Span): Span {
  span = trim(source, span);
  while (source.code[span.start] === "(" && source.partner(span.start) === span.end - 1) {
    span = trim(source, { start: span.start + 1, end: span.end - 1 });
  }
  return span;
}

export function codeOf(source: Source, { start, end }: Span): string {
  return source.code.slice(start, Math.min(end, start + MAX_CHARS));
}

/** The code just before an offset, for a pattern that ends in `$`. */
export function codeBefore({ code }: Source, at: number): string {
  return code.slice(Math.max(0, at - LEAD_LENGTH), at);
}

const OPTIONAL_SPACE = / (?!\w)|(?<!\w) /g;
const TRAILING_SEPARATOR = /[,;](?=[)\]}])/g;
const CALLBACK_BODY = /^((?:async ?|move)?(?:func(?:tion)?\b|[(|]|\w+[=-]>)[^{"]{0,200})\{.*/;

/** An expression in a form that no formatter changes. It stops at a callback's body, which has checks of its own. */
export function normalized(source: Source, { start, end }: Span): string {
  return source.uncommented.slice(start, Math.min(end, start + MAX_CHARS))
    .replace(/\s+/g, " ")
    .replace(OPTIONAL_SPACE, "")
    .replace(/['`]/g, '"')
    .replace(TRAILING_SEPARATOR, "")
    .replace(CALLBACK_BODY, "$1");
}

const OR = /\|\|| -?or\b/y;
const AND = /&&| -?and\b/y;
const NOT = /!(?!=)|-?not\b/y;

/** The value of a condition that does not depend on anything. */
export function constantValue(source: Source, span: Span, depth = 0): boolean | undefined {
  span = unwrap(source, span);
  if (depth > MAX_NESTING) return undefined;
  for (const [operator, decisive] of [[OR, true], [AND, false]] as const) {
    const { parts } = split(source, span, operator);
    if (parts.length === 1) continue;
    const values = parts.map((part) => constantValue(source, part, depth + 1));
    return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
  }
  const not = matchAt(NOT, source.code, span.start)?.[0];
  if (not) {
    const value = constantValue(source, { ...span, start: span.start + not.length }, depth + 1);
    return value === undefined ? undefined : !value;
  }
  return literalValue(normalized(source, span));
}

/** The truth of a literal, or of a comparison of two. */
function literalValue(text: string): boolean | undefined {
  if (/^(?:\$?true|[1-9]\d*|"[^"]+")$/i.test(text)) return true;
  if (/^(?:\$?false|0|None|nil|null)$/i.test(text)) return false;
  const [, left, operator, right] = /^(\d+|true|false)(===?|!==?|[<>])(\d+|true|false)$/i.exec(text) ?? [];
  if (!operator) return undefined;
  if (operator === "<") return Number(left) < Number(right);
  if (operator === ">") return Number(left) > Number(right);
  return operator.startsWith("=") ? left === right : left !== right;
}
