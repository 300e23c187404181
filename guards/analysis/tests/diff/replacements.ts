/** Whether a lost check or test gives way to others on the same value, which may or may not say as much. */
import { memoizeWeak } from "../../../shared/memoize.ts";
import { frameworkOf } from "../frameworks.ts";
import { type Check, isLive, type Suite, type Unit } from "../model.ts";
import { isCalledLess, STANDARD_LIBRARY } from "./errors.ts";
import type { Loss } from "./losses.ts";
import type { Revision } from "./revision.ts";
import { hasRows } from "./refactorings.ts";
import { calledIn, checkLikeness, isComputed, isPartOf, unitLikeness } from "./similarity.ts";
import { subsumes } from "./subsumption.ts";

const MAX_CANDIDATES = 60;
/** How alike two checks are when one is the other in new words. */
const RESTATED = 0.6;
/** A name that an expression starts from, as `order` in `len(order.lines)`. */
const ROOT = /(?<![\w.$])\$?[A-Za-z_]\w*/g;
const ASSIGNMENT = /(?<![\w.$])(\$?\w+(?:, \w+){0,4}) :?= (.{1,300})/g;
/** A variable that a call fills in, as in `Decode(&order)`. */
const OUT_ARGUMENT = /(?<=[(,] ?(?:&mut |&|out (?:var )?))\w+/g;
const NUMBER_CONVERSION = /\b(?:u?int\d*|float\d*|double|Number)(?=\()/g;
const SUM = /^(?=.*[-+*/%])(?:\w+\b(?![(.])|\d+\.\d|[-+*/%() ;$])+$/;
const COMMON =
  /^(?:len|str|string|strings|self|this|true|false|null|nil|None|True|False|undefined|err|throws|t)$/;

/** A check that was plainly loosened is not replaced, and one that asks only for some value replaces nothing. */
export function isReplaced({ unit, check, standIn }: Loss, revision: Revision): boolean {
  const now = revision.successor.get(unit);
  if (!now || !check || standIn || check.kind === "row") return false;
  if (guardedRepeatedStep(check, unit, now, revision)) return true;
  // That a variable had a value says little, once the test checks others and does without it.
  const isUnused = (name: string) =>
    !inputsIn(now, revision.after).has(name) && inputsIn(unit, revision.before).has(name);
  if (check.strength === "presence" && rootsOf(check).some(isUnused)) {
    return newlyChecked(now, unit, revision.after).size > 0;
  }

  const sources = new Set(rootsOf(check));
  for (const name of sources) {
    for (const input of inputsIn(unit, revision.before).get(name) ?? []) sources.add(input);
  }
  return [...sources].some((name) => newlyChecked(now, unit, revision.after).has(name)) ||
    isImplied(check, unit, now) || isArithmetic(check, unit, now, revision.before);
}

/** It only made sure that a step worked. The test has dropped one round of that step, and none of its firm checks. */
function guardedRepeatedStep(check: Check, old: Unit, now: Unit, revision: Revision): boolean {
  const [had, has] = [old, now].map(({ checks }) => checks.filter(isFirm).length);
  if (has === 0 || has < had) return false;
  if (check.kind === "error") return isCalledLess(check, old, now, revision);
  const timesAssigned = (unit: Unit, suite: Suite) =>
    assignmentsIn(unit, suite).filter(({ names }) => names.includes(check.operands[0])).length;
  return check.strength === "presence" &&
    now.checks.some((other) => isLive(other) && other.key === check.key) &&
    timesAssigned(now, revision.after) < timesAssigned(old, revision.before);
}

/** For each variable of a test, the variables that it is computed from. */
const inputsIn = memoizeWeak((unit: Unit, suite: Suite) => {
  const assignments = assignmentsIn(unit, suite);
  const variables = new Set(assignments.flatMap(({ names }) => names));
  return new Map(assignments.flatMap(({ names, value }) => {
    const inputs = namesIn(value).filter((name) => variables.has(name));
    return names.map((name) => [name, inputs]);
  }));
});

const assignmentsIn = memoizeWeak((unit: Unit, { source }: Suite) =>
  [...source.code.slice(unit.start, unit.end).matchAll(ASSIGNMENT)].map(([, names, value]) => ({
    names: [...names.split(", "), ...value.match(OUT_ARGUMENT) ?? []],
    value,
  }))
);

/** It checks only the test's own sums, on values that other checks still pin down. */
function isArithmetic(check: Check, old: Unit, now: Unit, before: Suite): boolean {
  const isPinned = (name: string) =>
    now.checks.some((other) => isFirm(other) && other.strength === "exact" && other.operands.includes(name));
  const subjects = check.operands.filter(isComputed);
  return subjects.length > 0 && subjects.every((subject) => {
    const [assigned, again] = assignmentsIn(old, before).filter(({ names }) => names.includes(subject));
    const sum = assigned?.value.replace(NUMBER_CONVERSION, "") ?? "";
    return !again && SUM.test(sum) && namesIn(sum).length > 0 && namesIn(sum).every(isPinned);
  });
}

/** A check beside it stays, and pins down the whole of a value of which this one reads a part. */
function isImplied(check: Check, old: Unit, now: Unit): boolean {
  const at = old.checks.indexOf(check);
  const parts = check.operands.filter((operand) =>
    !/\(/.test(operand.replace(/^len\(/, "")) || STANDARD_LIBRARY.test(operand)
  );
  return [old.checks[at - 1], old.checks[at + 1]].some((other) =>
    other?.strength === "exact" && other.kind === "assertion" && now.checks.some(({ key }) =>
      key === other.key
    ) &&
    isComputed(other.operands[0] ?? "0") && parts.some((part) => isPartOf(other.operands[0], part))
  );
}

/** Whether a new test with real checks exercises what a removed one did. */
export function isRewritten(test: Unit, { before, after, edited, predecessor }: Revision): boolean {
  const had = [...calledIn(test, before)];
  // A one-liner does not call the code itself, so its words have to tell.
  const takesOver = (now: Unit) =>
    now.name === "" && frameworkOf(after.source).hasOneLiners
      ? unitLikeness(test, before, now, after) > 0
      : had.filter((name) => calledIn(now, after).has(name)).length * 2 > had.length;
  return edited.after.slice(0, MAX_CANDIDATES).some((now) =>
    now.kind === "test" && !predecessor.has(now) && now.checks.some(isFirm) && takesOver(now)
  );
}

/** What the new checks are about, leaving out any that only restates an old one. */
const newlyChecked = memoizeWeak((now: Unit, old: Unit, after: Suite) => {
  const olds = old.checks.slice(0, MAX_CANDIDATES);
  const restates = (check: Check, other: Check) =>
    check.key === other.key || checkLikeness(check, other) >= RESTATED ||
    subsumes(check, other, areIn(check));
  const gained = now.checks.slice(0, MAX_CANDIDATES).filter((check) =>
    isFirm(check) && check.kind !== "call" && !olds.some((other) => restates(check, other))
  );
  // The checks of a new table are the old ones, with their data taken out.
  return new Set(
    hasRows(now) && !hasRows(old)
      ? []
      : gained.flatMap(rootsOf).flatMap((name) => [name, ...inputsIn(now, after).get(name) ?? []]),
  );
});

function areIn({ key }: Check): (values: string[]) => boolean {
  return (values) => values.length > 0 && values.every((value) => key.includes(value));
}

function isFirm(check: Check): boolean {
  return isLive(check) && check.strength !== "presence" && check.kind !== "error" && check.kind !== "row";
}

function rootsOf({ operands }: Check): string[] {
  return namesIn(operands.join(" "));
}

function namesIn(code: string): string[] {
  return (code.replace(/"[^"]*"/g, "").match(ROOT) ?? []).filter((name) => !COMMON.test(name));
}
