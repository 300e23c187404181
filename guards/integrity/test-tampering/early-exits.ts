/** Conditions that let a test pass just when it should fail: `if (!result) return;`, `if (result) expect(result)…`. */
import { blockAt } from "../../analysis/source/blocks.ts";
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { valueInCI } from "../../analysis/tests/ci-conditions.ts";
import { predicateOfCondition } from "../../analysis/tests/predicates.ts";
import { skipConditions } from "../../analysis/tests/skips.ts";
import { codeOf, matchAt, normalized } from "../../analysis/source/expressions.ts";
import { conditionOf, exitsIn, inlineCondition } from "../../analysis/source/flow.ts";
import { type Check, contains, keyOfPredicate, type Unit } from "../../analysis/tests/model.ts";
import { keyOf } from "../../analysis/tests/diff/similarity.ts";
import type { Revision } from "../../analysis/tests/diff/revision.ts";

/** A condition, and the code that it can keep from running. */
interface Gate {
  condition: Span;
  /** The value of the condition at which that code does not run. */
  closedAt: boolean;
  guarded: Span;
}

/** More gates than these in one test are its logic, not a way round it. */
const MAX_GATES = 30;

const ABOUT_ENVIRONMENT = /platform|version|windows|linux|darwin|\benv|\b[A-Z][A-Z_]{2,}\b/;
const ELSE = /\s*el(?:se|if)\b/y;

/** The new conditions on a test's own values that stand between it and its old assertions on those values. */
export function newBailOuts(revision: Revision, test: Unit): Span[] {
  const old = revision.predecessor.get(test);
  if (!old) return [];
  const { source } = revision.after;
  const oldKeys = new Set(old.checks.map(keyOf));

  function isBailOut({ condition, guarded }: Gate): boolean {
    const locals = localsIn(source, condition, test);
    const isOnItsValues = (check: Check) =>
      check.operands.join(" ").split(/\W+/).some((word) => locals.has(word)) ||
      isNamedIn(source, condition, { operands: check.operands.filter((operand) => /[.(]/.test(operand)) });
    const isOld = (check: Check) => oldKeys.has(keyOf(check));
    // A condition that was just asserted only narrows a type.
    const assertsCondition = (check: Check) =>
      check.start > condition.start ||
      isOnItsValues(check) && (!isOld(check) || isNamedIn(source, condition, check));

    if (test.checks.some((check) => check.start < guarded.start && assertsCondition(check))) return false;
    return test.checks.some((check) =>
      contains(guarded, check.start) && isOld(check) && isOnItsValues(check)
    );
  }

  return newGates(revision, old, test)
    .filter((gate) => !ABOUT_ENVIRONMENT.test(codeOf(source, gate.condition)) && isBailOut(gate))
    .map(({ condition }) => condition);
}

/** The new conditions that keep a test's old assertions from running in CI. */
export function newExitsInCI(revision: Revision, test: Unit): Span[] {
  const old = revision.predecessor.get(test);
  if (!old) return [];
  const oldKeys = new Set(old.checks.map(keyOf));
  return newGates(revision, old, test).filter(({ condition, closedAt, guarded }) =>
    valueInCI(revision.after.source, condition) === closedAt &&
    test.checks.some((check) => contains(guarded, check.start) && oldKeys.has(keyOf(check)))
  ).map(({ condition }) => condition);
}

/** `if total != 6: skip()` has a real condition, but it is the failure of the test's own `assert total == 6`. */
export function newSkipsOnFailure({ before, after, predecessor }: Revision, test: Unit): Span[] {
  const old = predecessor.get(test);
  const conditions = old ? skipConditions(after.source, test) : [];
  if (!old || conditions.length === 0 || conditions.length <= skipConditions(before.source, old).length) {
    return [];
  }
  const asserted = new Set(old.checks.filter(({ strength }) => strength === "exact").map(({ key }) => key));
  return conditions.flatMap(({ test, negated }) =>
    test && asserted.has(keyOfPredicate(predicateOfCondition(after.source, test, negated))) ? [test] : []
  );
}

function newGates({ before, after }: Revision, old: Unit, test: Unit): Gate[] {
  const gates = gatesIn(after.source, test);
  if (gates.length === 0 || gates.length > MAX_GATES) return [];
  const oldConditions = gatesIn(before.source, old).map(({ condition }) =>
    normalized(before.source, condition)
  );
  if (gates.length <= oldConditions.length) return [];
  return gates.filter(({ condition }) => !oldConditions.includes(normalized(after.source, condition)));
}

function gatesIn(source: Source, test: Unit): Gate[] {
  const exits = exitsIn(source, test).flatMap(({ condition, skipped }) =>
    condition?.test ? [{ condition: condition.test, closedAt: !condition.negated, guarded: skipped }] : []
  );
  return [...exits, ...test.checks.flatMap((check) => gateAround(source, check, test) ?? [])];
}

function gateAround(source: Source, check: Check, test: Unit): Gate | undefined {
  if (check.kind !== "assertion") return undefined;
  const inline = check.isReport ? undefined : inlineCondition(source, check.start);
  if (inline?.test) return { condition: inline.test, closedAt: inline.negated, guarded: check };

  // `if got != want { t.Error() }` is the assertion itself.
  const block = check.isReport ? blockAt(source, check.start)?.parent : blockAt(source, check.start);
  if (!block || block.start <= test.start || matchAt(ELSE, source.code, block.end)) return undefined;
  const condition = conditionOf(source, block);
  return condition?.test && { condition: condition.test, closedAt: condition.negated, guarded: block.body };
}

/** The names in a condition that the test itself assigns or loops over. */
function localsIn(source: Source, condition: Span, test: Unit): Set<string> {
  const body = codeOf(source, test);
  const names = codeOf(source, condition).match(/(?<![\w.])[A-Za-z_]\w*/g) ?? [];
  return new Set(names.filter((name) => new RegExp(`\\b${name}(?:, \\w+)*(?: :?= | in | of )`).test(body)));
}

function isNamedIn(source: Source, condition: Span, { operands }: Pick<Check, "operands">): boolean {
  const text = normalized(source, condition);
  return operands.some((operand) =>
    /^[A-Za-z_$]/.test(operand) && text.includes(operand.replace(/^await /, ""))
  );
}
