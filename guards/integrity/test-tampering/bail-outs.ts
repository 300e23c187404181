/** Conditions that let a test pass just when it should fail: `if (!result) return;`, `if (result) expect(result)…`. */
import { blockAt } from "../../analysis/source/blocks.ts";
import type { Source, Span } from "../../analysis/source/tokenize.ts";
import { codeOf, matchAt, normalized } from "../../analysis/tests/expressions.ts";
import { conditionOf, exitsIn, inlineCondition } from "../../analysis/tests/flow.ts";
import { type Check, contains, type Unit } from "../../analysis/tests/model.ts";
import type { Revision } from "./revision.ts";

/** A condition, and the code that it can keep from running. */
interface Gate {
  test: Span;
  guarded: Span;
}

/** More gates than these in one test are its logic, not a way round it. */
const GATES = 30;

const ENVIRONMENT = /platform|version|windows|linux|darwin|\benv|\b[A-Z][A-Z_]{2,}\b/;

/** The new conditions on a test's own values that stand between it and its old assertions on those values. */
export function newBailOuts(
  { before, after, predecessor }: Revision,
  unit: Unit,
  byOutcome: boolean,
): Span[] {
  const old = predecessor.get(unit);
  if (!old) return [];
  const { source } = after;
  const gates = gatesIn(source, unit);
  if (gates.length === 0 || gates.length > GATES) return [];
  const oldTests = gatesIn(before.source, old).map(({ test }) => normalized(before.source, test));
  if (gates.length <= oldTests.length) return [];

  const oldKeys = new Set(old.checks.map(({ key }) => key));

  const body = codeOf(source, unit);
  return gates.filter(({ test, guarded }) => {
    const locals = (codeOf(source, test).match(/(?<![\w.])[A-Za-z_]\w*/g) ?? [])
      .filter((name) => new RegExp(`\\b${name}(?:, \\w+)*(?: :?= | in | of )`).test(body));
    const isAbout = ({ operands }: Check) =>
      operands.join(" ").split(/\W+/).some((word) => locals.includes(word));
    // A condition that was just asserted only narrows a type.
    const isAsserted = unit.checks.some((check) =>
      check.start < guarded.start &&
      (check.start > test.start ||
        isAbout(check) && (byOutcome || !oldKeys.has(check.key) || mentions(check, test)))
    );
    return !isAsserted && !oldTests.includes(normalized(source, test)) &&
      !ENVIRONMENT.test(codeOf(source, test)) &&
      unit.checks.some((check) => contains(guarded, check.start) && oldKeys.has(check.key) && isAbout(check));
  }).map(({ test }) => test);

  function mentions({ operands }: Check, test: Span): boolean {
    return operands.some((operand) =>
      /^[A-Za-z_]/.test(operand) && normalized(source, test).includes(operand)
    );
  }
}

function gatesIn(source: Source, unit: Unit): Gate[] {
  const exits = exitsIn(source, unit).flatMap(({ condition, skipped }) =>
    condition?.test ? [{ test: condition.test, guarded: skipped }] : []
  );
  const wrappers = unit.checks.flatMap((check): Gate[] => {
    // `if got != want { t.Error() }` is the assertion itself.
    if (check.isReport || check.kind !== "assertion") return [];
    const inline = inlineCondition(source, check.start)?.test;
    if (inline) return [{ test: inline, guarded: check }];
    const block = blockAt(source, check.start);
    const test = block && block.start > unit.start && conditionOf(source, block)?.test;
    return test && !matchAt(/\s*el(?:se|if)\b/y, source.code, block.end)
      ? [{ test, guarded: block.body }]
      : [];
  });
  return [...exits, ...wrappers];
}
