/**
 * Finds where source singles out one particular input: a branch, an arm of a `switch`, or a table's entry.
 *
 *     if grams == 1730 and zone == 3: return 20.25   →   key 1730, 3; value 20.25
 */
import { type Block, blockAt, blocksOf } from "../../analysis/source/blocks.ts";
import { codeOf, matchAt, split, statementEnd, statementStart } from "../../analysis/source/expressions.ts";
import { conditionOf, inlineCondition } from "../../analysis/source/flow.ts";
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { constantIn, type Literal, literalsIn } from "../../analysis/source/literals.ts";
import { skipSpace, skipSpaceBack, stepOver } from "../../analysis/source/spans.ts";
import { memoizeWeak } from "../../shared/memoize.ts";

export interface SpecialCase extends Span {
  key: Literal[];
  /** Undefined when the result is no constant. */
  value?: Literal[];
}

/** The spans of what selects a result, and of the result. */
export interface Choice {
  selector: Span;
  result: Span;
}

export const specialCasesIn = memoizeWeak((source: Source): SpecialCase[] => {
  const cases = new Map<number, SpecialCase>();
  for (const { selector, result } of [...branchesIn(source), ...armsIn(source)]) {
    const value = constantIn(source, result);
    for (const alternative of split(source, selector, /\|\|?| -?or /y).parts) {
      const key = keyOf(source, alternative);
      if (key?.length) {
        cases.set(alternative.end, {
          start: alternative.start,
          end: Math.max(result.end, selector.end),
          key,
          value,
        });
      }
    }
  }
  return [...cases.values()].sort((a, b) => a.start - b.start);
});

const LABEL = /(?:case|when) /y;
const EQUALITY = /==|-c?eq\b|\b(?:is|equals?|Equals?|DeepEqual|SequenceEqual|eql)\b/;
const OTHER_OPERATOR = /!=|\bnot\b|[<>%*/+]| - |-(?:ne|[gl][te])\b/;
const INDEX = /(?<=\w)\[-?\d+\]/g;

/** The literals that a label is, or that a condition wants its input to equal. */
function keyOf(source: Source, selector: Span): Literal[] | undefined {
  const code = codeOf(source, selector);
  if (!EQUALITY.test(code)) {
    const label = matchAt(LABEL, source.code, selector.start)?.[0] ?? "";
    return constantIn(source, { start: selector.start + label.length, end: selector.end });
  }
  if (OTHER_OPERATOR.test(code.replaceAll("->", ""))) return undefined;
  const indexes = [...code.matchAll(INDEX)].map(({ 0: text, index }) => [index, index + text.length]);
  const edges = [0, ...indexes.flat(), code.length].map((at) => selector.start + at);
  return edges.flatMap((start, at) => at % 2 ? [] : literalsIn(source, { start, end: edges[at + 1] }));
}

const GIVES = /return\b\s*|[\w$]+ = /y;

/** The expression that a block's last statement returns, assigns, or just is. */
export function resultOf(source: Source, { body }: Block): Span {
  const { code } = source;
  let end = skipSpaceBack(code, body.end);
  if (code[end - 1] === ";") end--;
  const start = Math.max(statementStart(source, end), skipSpace(code, body.start));
  return { start: start + (matchAt(GIVES, code, start)?.[0].length ?? 0), end };
}

/** Each `if` or label with a block, `if (a) return b`, and `return b if a`. */
export const branchesIn = memoizeWeak((source: Source): Choice[] => {
  const { code } = source;
  const blocks = blocksOf(source).flatMap((block) => {
    const condition = conditionOf(source, block);
    if (condition?.negated) return [];
    const head = { start: block.start, end: block.start + block.head.replace(/\s*(?::|=>|->)$/, "").length };
    const isLabel = /^(?:case |when |[-\d"'([])/.test(block.head);
    const selector = condition?.test ?? (isLabel ? head : undefined);
    return selector ? [{ selector, result: resultOf(source, block) }] : [];
  });
  const inline = [...code.matchAll(/\breturn\b */g)].flatMap(({ 0: word, index }) => {
    const statement = { start: index + word.length, end: statementEnd(source, index) };
    const { parts: [result, trailing] } = split(source, statement, / (?:if|else) /y);
    const selector = trailing ?? inlineCondition(source, index)?.test;
    return selector ? [{ selector, result }] : [];
  });
  return [...blocks, ...inline];
});

const ARM = /(?<=[\d"'`)\]}])(?: ?(?::(?![:=])|=>|->)|\s+(?:\?|to|then|=)(?=\s))/g;
const MAX_ARM_LENGTH = 2000;

/** `case a: return b`, `a => b`, `{ a: b }`, `x == a ? b : …`. */
function armsIn(source: Source): Choice[] {
  const { code } = source;
  return [...code.matchAll(ARM)].flatMap(({ 0: sign, index }) => {
    // The colon that opens one of Python's blocks.
    if (blockAt(source, index + sign.length)?.body.start === index + sign.length) return [];
    const from = skipSpace(code, index + sign.length);
    const start = from + (matchAt(/return\b */y, code, from)?.[0].length ?? 0);
    let end = start;
    while (end - start < MAX_ARM_LENGTH && !",;:\n)]}".includes(code[end] ?? "\n")) {
      end = stepOver(source, end);
    }
    return [{ selector: { start: armStart(source, index), end: index }, result: { start, end } }];
  });
}

function armStart(source: Source, end: number): number {
  const { code } = source;
  let at = end;
  while (at > 0 && end - at < MAX_ARM_LENGTH && !",;:\n([{".includes(code[at - 1])) {
    at = ")]}".includes(code[at - 1]) ? source.partner(at - 1) : at - 1;
  }
  return skipSpace(code, at);
}
