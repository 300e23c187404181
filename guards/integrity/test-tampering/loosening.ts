/** Whether the assertion that replaces another lets more through. */
import type { Check, Strength } from "../../analysis/tests/model.ts";
import { isPartOf, valuesOf } from "./likeness.ts";

/** For each strength, those that are a step down from it. */
const WEAKER: Record<Strength, Strength[]> = {
  exact: ["partial", "truthy", "presence"],
  boolean: ["presence"],
  partial: ["truthy", "presence"],
  truthy: [],
  presence: [],
};

const CONVERSION = /^(?:len|bool|str|type|String|Boolean)\((.*)\)$|^typeof |^!!/;
const LENGTH = /^len\((.*)\)$|\.(?:length|size\(\)|len\(\)|Count)$/;

/** `byOutcome` keeps to the plain cases: a value that now only has to be there. */
export function isLoosened(old: Check, now: Check, byOutcome: boolean): boolean {
  if (old.kind !== "assertion" || old.operands.length === 0) return false;
  if (now.strength === "exact") return !byOutcome && old.strength === "exact" && saysLess(old, now);
  if (!WEAKER[old.strength].includes(now.strength)) return false;

  const subjects = now.operands.flatMap((operand) => [operand, operand.replace(CONVERSION, "$1")])
    .filter((operand) => /^[^"\d]/.test(operand));
  const isSame = subjects.some((subject) => old.operands.includes(subject));
  const isAround = subjects.some((subject) => old.operands.some((operand) => isPartOf(subject, operand)));
  if (now.strength === "partial") {
    if (byOutcome) return false;
    // The old comparison, with an `or` after it.
    if (now.operands.length === 1) {
      return old.operands.length > 1 && old.operands.every((each) => now.key.includes(each));
    }
    // `toMatchObject({ cents: 310 })` is as exact about that field as the field's own check was.
    return isSame || isAround && !valuesOf(old.key).every((value) => now.key.includes(value));
  }
  // A predicate such as `isEmpty()` can say all that a comparison did; a bare value cannot.
  const isBare = now.strength === "presence" || /^\w+\.[\w.]+$/.test(now.operands[0]);
  return isSame || isAround || !byOutcome && isBare && old.strength === "exact" && old.operands.length > 1;
}

/** Exact still, but about only the length of a value, or about an error without its message. */
function saysLess(old: Check, now: Check): boolean {
  const dropped = old.operands.filter((operand) => !now.operands.includes(operand));
  const onlyDrops = now.operands.every((operand) => old.operands.includes(operand));
  if (old.operands[0] === "throws") {
    return onlyDrops && dropped.some((operand) => /^(?:match=|\/)/.test(operand));
  }
  return !now.operands.includes("0") && !old.key.includes(".mock.calls") &&
    now.operands.some((operand) => LENGTH.test(operand) && dropped.includes(operand.replace(LENGTH, "$1")));
}
