import { blockAt, blocksOf } from "../blocks.ts";
import { lastStartingBy, stepOver } from "../spans.ts";
import type { Source, Span } from "../lexer/tokenize.ts";
import { type Handler, lineEnd, lineStart, oneLineText, type Reaction, reactionOf } from "./handler.ts";

/** `err`, `err2`, `errClose`, `closeErr`, `werr`. */
const ERROR_NAME = /^(?:[a-z]{0,2}err\d*|err[A-Z_]\w*|\w+Err(?:or)?\d*)$/;
const CHECK = /^(?:else )?if (?:.*; ?)?\(?(?:(\w+) ?!= ?nil|nil ?!= ?(\w+))\)?$/;
/** Success, with nothing but zero values beside it. `false, nil` is a predicate's answer. */
const RETURNS_NIL = /^return (?:(?:nil|0|" *"|[\w.[\]*]+\{\}), ?)*nil;?$/;
const ASSIGNMENT =
  /(?:^ ?|[;{\t]|\b(?:if|var) | {2})((?:[\w.]+, ?){0,8})(\w+) ?:?= ?(?![=\s])|\breturn (?=[\w.]+\()/gm;

export function goHandlers(source: Source): Handler[] {
  const assigned = assignments(source);
  return [...assigned, ...checks(source, assigned.filter(({ reaction }) => reaction === "reports"))];
}

function assignments(source: Source): Handler[] {
  const { code } = source;
  return [...code.matchAll(ASSIGNMENT)].flatMap(({ 0: found, 1: others = "", 2: last, index }): Handler[] => {
    if (last === undefined ? !returnsError(source, index) : last !== "_" && !ERROR_NAME.test(last)) return [];
    const attempt = operandAt(source, index + found.length);
    const site = { start: index + found.search(/\w/), end: attempt.end, caught: [], attempt };
    if (last !== undefined && isTakenAsNoValue(source, last, attempt.end)) return [];
    if (last !== "_") return [{ ...site, form: "result", reaction: "reports" }];
    if (ERROR_NAME.test(lastValue(source, attempt))) {
      return [{ ...site, form: "silencer", reaction: "nothing" }];
    }
    // An index, a receive or a type assertion gives a boolean, never an error.
    const isCall = code[attempt.end - 1] === ")" && code[source.partner(attempt.end - 1) - 1] !== ".";
    if (!isCall) return [];
    return [{ ...site, form: /[^_, ]/.test(others) ? "extra result" : "result", reaction: "nothing" }];
  });
}

const OR_EMPTY = /^(?:\s*if|;) (\w+) != nil \|\| [^{\n]+\{\s*(return\b.*|continue)\s*\}/;
const AND_NOT_EMPTY = /^(?:\s*if|;) (\w+) == nil && [^{\n]+\{/;
const CHECK_LENGTH = 400;

/** `if err != nil || name == "" { return }` treats a failure as it does an empty answer, and tells nobody. */
function isTakenAsNoValue(source: Source, name: string, at: number): boolean {
  const next = source.code.slice(at, at + CHECK_LENGTH);
  const [, checked, exit] = OR_EMPTY.exec(next) ?? [];
  if (checked === name) return !exit.includes(name) && !returnsError(source, at);
  // The same the other way round, where nothing else is done and the error is not looked at again.
  const success = AND_NOT_EMPTY.exec(next);
  if (success?.[1] !== name) return false;
  const end = source.partner(at + success[0].length - 1) + 1;
  const rest = source.code.slice(end, blockAt(source, at)?.body.end);
  return !source.code.startsWith(" else", end) && !rest.includes(name);
}

/** The head of the innermost function around an offset. That of a literal starts with the call that takes it. */
export function functionHeadAt(source: Source, at: number): string {
  let block = blockAt(source, at);
  while (block && !/\bfunc\b/.test(block.head)) block = block.parent;
  return block
    ? source.code.slice(Math.min(block.start, lineStart(source.code, block.body.start)), block.body.start - 1)
      .trim()
    : "";
}

export function returnsError(source: Source, at: number): boolean {
  return /\) (?:error|\([^()]*\berror\))$/.test(functionHeadAt(source, at));
}

/** The value that the last name of an assignment gets: `err` in `_, _ = value, err`. */
function lastValue({ code }: Source, first: Span): string {
  return /^(?:, ?[\w.]+)*, ?(\w+)$/m.exec(code.slice(first.end, lineEnd(code, first.end)))?.[1] ??
    oneLineText(code, first);
}

function operandAt(source: Source, start: number): Span {
  const { code } = source;
  let end = start;
  while (end < code.length && /[\w.([]/.test(code[end])) end = stepOver(source, end);
  return { start, end };
}

function checks(source: Source, taken: Handler[]): Handler[] {
  return blocksOf(source).flatMap(({ start, head, body }) => {
    const match = head.includes("nil") ? CHECK.exec(head.replace(/\s+/g, " ")) : null;
    const name = match?.[1] ?? match?.[2];
    if (!name || name !== "e" && !ERROR_NAME.test(name)) return [];
    const attempt = taken[lastStartingBy(taken, body.start)]?.attempt ?? { start, end: start };
    return {
      form: "check",
      start,
      end: body.end,
      caught: [],
      reaction: checkReaction(source, body),
      attempt,
    };
  });
}

function checkReaction(source: Source, body: Span): Reaction {
  if (RETURNS_NIL.test(oneLineText(source.code, body))) return "gives null";
  const reaction = reactionOf(source, body);
  // Without exceptions, a `false` or a zero is how a function that has no error result tells its caller.
  return reaction === "substitutes" ? "other" : reaction;
}
