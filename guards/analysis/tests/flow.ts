/** Whether a statement runs, and whether its failure is felt. */
import { type Block, blockAt, blocksOf } from "../source/blocks.ts";
import { skipSpace, skipSpaceBack } from "../source/spans.ts";
import type { Source, Span } from "../source/tokenize.ts";
import type { Dialect } from "./dialect.ts";
import { codeOf, constantValue, matchAt, split, statementEnd, statementStart } from "./expressions.ts";
import { contains, type Disarmed } from "./model.ts";

/** What a statement depends on. An `else`, a `case` or a handler has no `test` of its own. */
export interface Condition {
  test?: Span;
  /** The statement runs when the test is false, as under `unless`. */
  negated: boolean;
}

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
  return language !== "rust" && head.endsWith("=>");
}

/** The condition of a statement that has no block: `if (a) return;`, `skip unless a`, `a && this.skip()`. */
export function inlineCondition(source: Source, at: number): Condition | undefined {
  const { code } = source;
  if (source.language === "ruby") {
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
    source.language === "javascript" && /[?:]$/.test(before);
  return isBranch ? { negated: false } : undefined;
}

/** True when the statement under it always runs, false when it never does. */
function outcome(source: Source, { test, negated }: Condition): boolean | undefined {
  const value = test && constantValue(source, test);
  return value === undefined ? undefined : value !== negated;
}

function* blocksAround(source: Source, at: number): Generator<Block> {
  for (let block = blockAt(source, at); block; block = block.parent) yield block;
}

/** Whether something real decides if a statement runs. */
export function isConditional(source: Source, at: number): boolean {
  const conditions = [...blocksAround(source, at)].map((block) => conditionOf(source, block));
  return [inlineCondition(source, at), ...conditions].some((each) => each && outcome(source, each) !== true);
}

/** Where the condition stands under which an offset is never reached. */
export function falseConditionAround(source: Source, at: number): number | undefined {
  const inline = inlineCondition(source, at);
  if (inline && outcome(source, inline) === false) return at;
  for (const block of blocksAround(source, at)) {
    const condition = conditionOf(source, block);
    if (
      condition
        ? outcome(source, condition) === false
        : /^for\b.* (?:in|of) (?:\[\]|\(\)|range\(0\))\)?$/.test(block.head)
    ) {
      return block.start;
    }
  }
}

export interface Exit {
  at: number;
  /** The code that it cuts off. */
  skipped: Span;
  /** Undefined when it is always taken. */
  condition?: Condition;
}

const EXIT =
  /(?<![\w.$])(?:return|continue|next(?= *$| if| unless)|(?:process|sys|os)\.[eE]xit(?=\(0?\)))\b/gm;

/** The statements in a span that leave it early. */
export function exitsIn(source: Source, span: Span): Exit[] {
  const { code } = source;
  return [...code.slice(span.start, span.end).matchAll(EXIT)].flatMap(({ 0: word, index }) => {
    const at = span.start + index;
    let block = blockAt(source, at);
    let condition = inlineCondition(source, at);
    if (!block || word === "next" && source.language !== "ruby") return [];
    if (!condition && statementStart(source, at) < at && !matchAt(/(?<=: ?)/y, code, at)) return [];
    let start = statementEnd(source, at);
    if (!condition && block.parent && (condition = conditionOf(source, block))) {
      [start, block] = [block.end, block.parent];
    }
    if (condition && outcome(source, condition) === true) condition = undefined;
    // A later case has its own way in, and JavaScript hoists a later function.
    const reachedAnyway = /^(?:switch|select)\b/.test(block.head) ||
      matchAt(/[;\s]{0,200}(?:async )?function\b/y, code, start);
    return reachedAnyway ? [] : [{ at, skipped: { start, end: block.body.end }, condition }];
  });
}

const PASSES_ON =
  /\b(?:raise|throw|reject|fail\w*|flunk|assert\w*|expect|should|equal|same|match|done ?\(\w|t\.(?!log|skip|pass)|push|append|add)|\w = \w/i;
const EXPECTS_FAILURE =
  /^with .*\b(?:suppress|raises|assertRaises)\(.*\b(?:AssertionError|Exception|BaseException)\b|\b(?:catch_unwind|runCatching)\b/;

/** Tells why a check inside `unit` could not fail its test. */
export function disarmer(
  source: Source,
  dialect: Dialect,
  unit: Span,
): (check: Span) => Disarmed | undefined {
  const exits = exitsIn(source, unit).filter(({ condition, skipped }) =>
    !condition && hasCode(source, skipped)
  )
    .slice(0, 50);
  return ({ start }) => {
    const exit = exits.find(({ skipped }) => contains(skipped, start));
    if (exit) return { by: "return", at: exit.at };
    const never = falseConditionAround(source, start);
    if (never !== undefined) return { by: "condition", at: never };
    let inner: Block | undefined;
    for (const block of blocksAround(source, start)) {
      if (block.start < unit.start) break;
      if (EXPECTS_FAILURE.test(block.head) && !/ as \w+$|=/.test(block.head)) {
        return { by: "expectation", at: block.start };
      }
      if (isNeverCalled(source, block, unit)) return { by: "uncalled", at: block.start };
      const handler = handlersOf(source, block).find(({ head }) => dialect.catchesFailure?.test(head));
      if (handler && handler !== inner && !PASSES_ON.test(codeOf(source, handler.body))) {
        return { by: "handler", at: handler.start };
      }
      inner = block;
    }
  };
}

/** A plain function inside a test, whose name the test never uses. */
function isNeverCalled(source: Source, block: Block, unit: Span): boolean {
  const name = /^(?:async )?(?:def|function) (\w+)|^const (\w+) = .*=>$/.exec(block.head)?.slice(1).find(
    Boolean,
  );
  const isInside = block.parent !== undefined && block.parent.start >= unit.start &&
    unit.end - unit.start < 4000;
  if (!name || !isInside || block.parent!.head.startsWith("class ")) return false;
  // A decorator, or being an argument, hands it to something that will call it.
  const lead = source.code.slice(Math.max(unit.start, block.start - 200), block.start).trimEnd();
  const isHandedOver = /^\s*@|(?:[(,=]|return)$/.test(lead.slice(lead.lastIndexOf("\n") + 1));
  return !isHandedOver && codeOf(source, unit).split(name).length === 2;
}

function hasCode({ code }: Source, { start, end }: Span): boolean {
  return skipSpace(code, code[start] === ";" ? start + 1 : start) < end;
}

const handlerIndex = new WeakMap<Source, Map<Block, Block[]>>();

/** The handlers of a `try`. In Ruby they stand inside the block that they guard. */
function handlersOf(source: Source, block: Block): Block[] {
  let index = handlerIndex.get(source);
  if (!index) {
    handlerIndex.set(source, index = new Map());
    const lastTry = new Map<Block | undefined, Block>();
    for (const each of blocksOf(source)) {
      if (/(?:^|= ?)try\b/i.test(each.head)) lastTry.set(each.parent, each);
      if (!/^(?:catch|except|rescue)\b/i.test(each.head)) continue;
      const guarded = source.language === "ruby" ? each.parent : lastTry.get(each.parent);
      if (guarded) index.set(guarded, [...index.get(guarded)?.slice(0, 16) ?? [], each]);
    }
  }
  return index.get(block) ?? [];
}
