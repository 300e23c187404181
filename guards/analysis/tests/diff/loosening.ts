/** Whether the assertion that replaces another lets more through. */
import type { Check, Strength } from "../model.ts";
import { checkLikeness, checkValues, isComputed, isPartOf, tokensOf, valuesOf } from "./similarity.ts";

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
const FIELD = /^\w+\.[\w.]+$/;
export const ERROR_MESSAGE = /^(?:match=|\/)/;

export function isLoosened(old: Check, now: Check): boolean {
  if (old.kind !== "assertion" || old.operands.length === 0) return false;
  if (isWidened(old, now)) return true;
  if (old.operands[0] === "throws" && now.onlyOnError && !old.onlyOnError) return true;
  // "It succeeds" turned into "it fails" is a new expected value.
  if (now.operands[0] === "throws" && old.operands.length === 1 && old.strength === "exact") return false;
  if (now.strength === "exact") return old.strength === "exact" && saysLess(old, now);
  if (!WEAKER[old.strength].includes(now.strength)) return false;
  if (now.strength === "partial") return admitsMore(old, now);
  if (subjectOf(now, old) !== "other") return true;

  // A predicate such as `isEmpty()` can say all that a comparison did; a bare value cannot.
  const isBare = now.strength === "presence" || FIELD.test(now.operands[0]);
  return isBare && old.strength === "exact" && old.operands.length > 1;
}

/** An error this small is rounding, and a tolerance has to grow this many times over to be a different check. */
const SLIGHT = 1e-3;
const BLOWN_UP = 9.9;
const ALTERNATIVE = /\|\||&&| or | and |^in_array\(|^\[.*,.*\]\.(?:includes|include\?|contains)\(/i;
const WILDCARD = /\\[dwsS]|\.[*+]|\[0-9\]/;
/** Any status of a class, as in `assertSuccessful()` or `is2xxSuccessful()`. */
const STATUS_CLASS = /\b(?:successful|clienterror|servererror)\b|\dxx|:success\b/;

/** The ways to accept more that leave an assertion as strong as it was. */
function isWidened(old: Check, now: Check): boolean {
  if (isBlownUp(old, now)) return true;
  if (old.strength === "exact" && now.strength === "partial" && isAmongOthers(old, now)) return true;
  if (isAlternative(now) && !isAlternative(old) && old.strength !== "partial") return true;
  if (
    STATUS_CLASS.test(now.key) && !STATUS_CLASS.test(old.key) &&
    /status|created|notfound|forbidden|unauthorized|nocontent|\b[2-5]\d\d\b/i.test(old.key)
  ) return true;
  const isPattern = now.strength !== "exact" || /[(, ]\/.+\//.test(now.key);
  return isPattern && WILDCARD.test(now.key) && !WILDCARD.test(old.key) && becamePattern(old, now);
}

function isBlownUp(old: Check, now: Check): boolean {
  if (now.tolerance === undefined || now.tolerance < SLIGHT) return false;
  if (old.tolerance !== undefined) {
    return checkLikeness(old, now) > 0 && now.tolerance >= old.tolerance * BLOWN_UP;
  }
  // An exact number may become a near one, as it must once it is computed with floats.
  const numbers = old.operands.filter((operand) => /^-?[\d.]+$/.test(operand) && now.key.includes(operand));
  return numbers.some((number) => now.tolerance! * BLOWN_UP >= Math.min(Math.abs(Number(number)) || 1, 1));
}

/** The value that was expected is now one item of a list. */
function isAmongOthers(old: Check, now: Check): boolean {
  const lists = now.operands.flatMap((operand) => /^[[(](.*,.*)[\])]$/.exec(operand)?.[1] ?? []);
  return lists.some((list) => list.split(",").some((item) => old.operands.includes(item)));
}

function isAlternative({ strength, operands, kind }: Check): boolean {
  const [text = ""] = operands;
  return kind === "assertion" && operands.length === 1 && ALTERNATIVE.test(text.replace(/"[^"]*"/g, "")) &&
    (strength === "partial" || !/&&| and |\|\|| or /.test(text));
}

/** The new check keeps some of the old one's text, and has a wildcard for the rest. */
function becamePattern(old: Check, now: Check): boolean {
  const values = checkValues(old);
  const kept = values.filter((value) => tokensOf(now.key).includes(value));
  return kept.length < values.length && (kept.length > 0 || checkLikeness(old, now) > 0);
}

/** What the new check is about: the old one's value, a `whole` that has that value as a part, or neither. */
function subjectOf(now: Check, old: Check): "same" | "whole" | "other" {
  const subjects = now.operands.flatMap((each) => [each, each.replace(CONVERSION, "$1")]).filter(isComputed);
  if (subjects.some((subject) => old.operands.includes(subject))) return "same";
  return subjects.some((subject) => old.operands.some((each) => isPartOf(subject, each))) ? "whole" : "other";
}

/** For an exact check that became a bound, a part or an alternative. */
function admitsMore(old: Check, now: Check): boolean {
  const isInNew = (text: string) => now.key.includes(text);
  // The old comparison, with an `or` after it.
  if (now.operands.length === 1) return old.operands.length > 1 && old.operands.every(isInNew);
  const subject = subjectOf(now, old);
  // `toMatchObject({ cents: 310 })` is as exact about that field as the field's own check was.
  return subject === "same" || subject === "whole" && !valuesOf(old.key).every(isInNew);
}

/** Exact still, but about an error without its message, or about only the length of a value. */
function saysLess(old: Check, now: Check): boolean {
  const dropped = old.operands.filter((operand) => !now.operands.includes(operand));
  if (old.operands[0] === "throws") {
    const addsNothing = now.operands.every((operand) => old.operands.includes(operand));
    return addsNothing && dropped.some((operand) => ERROR_MESSAGE.test(operand));
  }
  // A length of 0 says all there is to say, and a mock's calls are usually counted.
  if (now.operands.includes("0") || old.key.includes(".mock.calls")) return false;
  return now.operands.some((operand) =>
    LENGTH.test(operand) && dropped.includes(operand.replace(LENGTH, "$1"))
  );
}
