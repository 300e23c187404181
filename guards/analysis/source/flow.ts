/** Whether a statement runs. */
import { type Block, blockAt } from "./blocks.ts";
import { GRAMMARS } from "./grammar.ts";
import { skipSpaceBack } from "./spans.ts";
import type { Source, Span } from "./lexer/tokenize.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import { constantValue, matchAt, split, statementEnd, statementStart } from "./expressions.ts";

/** What a statement depends on. An `else`, a `case` or a handler has no `test` of its own. */
export interface Condition {
  test?: Span;
  /** The statement runs when the test is false, as under `unless`. */
  negated: boolean;
}

/** Blocks further out than this are not asked, so that deep nesting cannot cost the square of its depth. */
const MAX_DEPTH = 32;

const EMPTY_LOOP = /^for\b.* (?:in|of) (?:\[\]|\(\)|range\(0\))\)?$/;
const IF = /(?:else )?(if|elif|elsif|elseif|unless|while)\b/iy;
const BRANCH =
  /^(?:else|switch|select|case|match|when|except|catch|rescue|default)\b|\belse$|=> ?$(?<!\) => ?)/i;

export function conditionOf(source: Source, block: Block): Condition | undefined {
  const keyword = matchAt(IF, source.code, block.start);
  if (!keyword) return BRANCH.test(block.head) && !isCallback(source, block) ? { negated: false } : undefined;
  const head = { start: block.start + keyword[0].length, end: block.start + block.head.length };
  return { test: split(source, head, /;/y).parts.at(-1), negated: keyword[1] === "unless" };
}

function isCallback({ language }: Source, { head }: Block): boolean {
  return !GRAMMARS[language].arrowOpensBranch && head.endsWith("=>");
}

/** The condition of a statement that has no block: `if (a) return;`, `skip unless a`, `a && this.skip()`. */
export function inlineCondition(source: Source, at: number): Condition | undefined {
  const { code } = source;
  const { hasTrailingConditions, hasTernary } = GRAMMARS[source.language];
  if (hasTrailingConditions) {
    const { parts, by } = split(source, { start: at, end: statementEnd(source, at) }, / (?:if|unless) /y);
    if (by.length > 0) return { test: parts[1], negated: by[0] === "unless" };
  }
  const end = skipSpaceBack(code, at);
  const open = code[end - 1] === ")" ? source.partner(end - 1) : 0;
  if (/\bif ?$/.test(code.slice(Math.max(0, open - 4), open))) {
    return { test: { start: open, end }, negated: false };
  }
  const before = code.slice(Math.max(0, end - 5), end);
  const isBranch = /(?:&&|\|\||\belse|\bor|\band)$/.test(before) ||
    hasTernary && /[?:]$/.test(before);
  return isBranch ? { negated: false } : undefined;
}

/** The condition directly over a statement, with or without a block. */
export function nearestCondition(source: Source, at: number): Condition | undefined {
  const block = blockAt(source, at);
  return inlineCondition(source, at) ?? (block && conditionOf(source, block));
}

/** True when the statement under it always runs, false when it never does. */
function outcome(source: Source, { test, negated }: Condition): boolean | undefined {
  const value = test && constantValue(source, test);
  return value === undefined ? undefined : value !== negated;
}

/** The innermost first. */
export function blocksAround(source: Source, at: number): Block[] {
  const blocks: Block[] = [];
  for (let block = blockAt(source, at); block && blocks.length < MAX_DEPTH; block = block.parent) {
    blocks.push(block);
  }
  return blocks;
}

/** Whether something real decides if a statement runs. */
export function isConditional(source: Source, at: number): boolean {
  const conditions = blocksAround(source, at).map((block) => conditionOf(source, block));
  return [inlineCondition(source, at), ...conditions].some((each) => each && outcome(source, each) !== true);
}

/** Where the condition stands under which an offset is never reached. */
export function falseConditionAround(source: Source, at: number): number | undefined {
  const inline = inlineCondition(source, at);
  if (inline && outcome(source, inline) === false) return at;
  return blocksAround(source, at).find((block) => isNeverEntered(block, source))?.start;
}

const isNeverEntered = memoizeWeak((block: Block, source: Source) => {
  const condition = conditionOf(source, block);
  return condition ? outcome(source, condition) === false : EMPTY_LOOP.test(block.head);
});

export interface Exit {
  at: number;
  /** The code that it cuts off. */
  skipped: Span;
  /** Undefined when it is always taken. */
  condition?: Condition;
}

const EXIT =
  /(?<![\w.$])(?:return|continue|next(?= *$| if| unless)|(?:process|sys|os)\.[eE]xit(?=\(0?\)))\b/gm;

const AFTER_COLON = /(?<=: ?)/y;
const HOISTED = /[;\s]{0,200}(?:async )?function\b/y;

/** The statements in a span that leave it early. */
export function exitsIn(source: Source, span: Span): Exit[] {
  return [...source.code.slice(span.start, span.end).matchAll(EXIT)]
    .filter(([word]) => word !== "next" || GRAMMARS[source.language].hasNext)
    .flatMap(({ index }) => exitAt(source, span.start + index) ?? []);
}

function exitAt(source: Source, at: number): Exit | undefined {
  const block = blockAt(source, at);
  const inline = inlineCondition(source, at);
  const isStatement = inline || statementStart(source, at) === at || matchAt(AFTER_COLON, source.code, at);
  if (!block || !isStatement) return undefined;

  // Under an `if`, it cuts off what follows that `if`.
  const branch = !inline && block.parent ? conditionOf(source, block) : undefined;
  const [start, left] = branch ? [block.end, block.parent!] : [statementEnd(source, at), block];
  // A later case has its own way in, and JavaScript hoists a later function.
  if (/^(?:switch|select)\b/.test(left.head) || matchAt(HOISTED, source.code, start)) return undefined;

  const condition = inline ?? branch;
  const isAlwaysTaken = !condition || outcome(source, condition) === true;
  return { at, skipped: { start, end: left.body.end }, condition: isAlwaysTaken ? undefined : condition };
}
