/** Finds assertions that cannot fail their test: after `return`, under `if False`, or inside a swallowing `try`. */
import { type Block, blocksOf } from "../source/blocks.ts";
import { GRAMMARS } from "../source/grammar.ts";
import { skipSpace } from "../source/spans.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import type { Framework } from "./framework.ts";
import { codeBefore, codeOf } from "../source/expressions.ts";
import { blocksAround, exitsIn, falseConditionAround } from "../source/flow.ts";
import { contains, type IneffectiveReason } from "./model.ts";

/** Limits that no real test nears, and that keep a generated one linear. */
const MAX_EXITS = 50;
const MAX_HANDLERS = 16;
const MAX_UNIT_LENGTH = 4000;

/** A handler that fails, asserts, or keeps the error for later. */
const PASSES_ON =
  /\b(?:raise|throw|reject|fail\w*|flunk|assert\w*|expect|should|equal|same|match|done ?\(\w|t\.(?!log|skip|pass)|push|append|add)|\w = \w/i;
const EXPECTS_FAILURE =
  /^with .*\b(?:suppress|raises|assertRaises)\(.*\b(?:AssertionError|Exception|BaseException)\b|\b(?:catch_unwind|runCatching)\b/;
const KEEPS_FAILURE = / as \w+$|=/;
const FUNCTION = /^(?:async )?(?:def|function) (\w+)|^const (\w+) = .*=>$/;
/** A decorator, or being an argument, hands a function to something that will call it. */
const HANDED_OVER = /^\s*@|(?:[(,=]|return)$/;

/** Tells why a check inside `unit` could not fail its test. */
export function ineffectiveAssertionFinder(
  source: Source,
  framework: Framework,
  unit: Span,
): (check: Span) => IneffectiveReason | undefined {
  const exits = exitsIn(source, unit)
    .filter(({ condition, skipped }) => !condition && hasCode(source, skipped))
    .slice(0, MAX_EXITS);

  /** `inner` is the next block in, which in Ruby may be the handler itself. */
  function disarmedBy(block: Block, inner: Block | undefined): IneffectiveReason | undefined {
    const { head, start } = block;
    if (EXPECTS_FAILURE.test(head) && !KEEPS_FAILURE.test(head)) return { by: "expectation", at: start };
    if (isNeverCalled(source, block, unit)) return { by: "uncalled", at: start };
    const handler = handlersIn(source).get(block)?.find(({ head }) => framework.catchesFailure?.test(head));
    const drops = handler && handler !== inner && !PASSES_ON.test(codeOf(source, handler.body));
    return drops ? { by: "handler", at: handler.start } : undefined;
  }

  return ({ start }) => {
    const exit = exits.find(({ skipped }) => contains(skipped, start));
    if (exit) return { by: "return", at: exit.at };
    const never = falseConditionAround(source, start);
    if (never !== undefined) return { by: "condition", at: never };
    const blocks = blocksAround(source, start).filter((block) => block.start >= unit.start);
    return blocks.map((block, depth) => disarmedBy(block, blocks[depth - 1])).find(Boolean);
  };
}

/** A plain function inside a test, whose name the test never uses. */
function isNeverCalled(source: Source, { head, start, parent }: Block, unit: Span): boolean {
  const isLocal = parent && parent.start >= unit.start && !parent.head.startsWith("class ");
  if (!isLocal || unit.end - unit.start >= MAX_UNIT_LENGTH) return false;
  const name = FUNCTION.exec(head)?.slice(1).find(Boolean);
  if (!name) return false;
  const lead = codeBefore(source, start).trimEnd().split("\n").at(-1)!;
  const mentions = codeOf(source, unit).split(name).length - 1;
  return mentions === 1 && !HANDED_OVER.test(lead);
}

function hasCode({ code }: Source, { start, end }: Span): boolean {
  return skipSpace(code, code[start] === ";" ? start + 1 : start) < end;
}

/** The handlers of each `try`. In Ruby they stand inside the block that they guard. */
const handlersIn = memoizeWeak((source: Source) => {
  const handlers = new Map<Block, Block[]>();
  const lastTry = new Map<Block | undefined, Block>();
  for (const block of blocksOf(source)) {
    if (/(?:^|= ?)try\b/i.test(block.head)) lastTry.set(block.parent, block);
    if (!/^(?:catch|except|rescue)\b/i.test(block.head)) continue;
    const guarded = GRAMMARS[source.language].nestsHandlers ? block.parent : lastTry.get(block.parent);
    if (guarded) handlers.set(guarded, [...handlers.get(guarded)?.slice(0, MAX_HANDLERS) ?? [], block]);
  }
  return handlers;
});
