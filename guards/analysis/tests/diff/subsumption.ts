/** Whether one check takes in another, as a comparison of a whole object takes in those of its fields. */
import type { Check } from "../model.ts";
import { ERROR_MESSAGE } from "./loosening.ts";
import { checkValues, checkWords, isComputed, isPartOf, tokensOf, valuesOf } from "./similarity.ts";

/** Tells whether some data stands in the text that the edit adds. */
type AreKept = (values: string[]) => boolean;

/** `vars(user)` and `user.to_h` are about `user`, but `len(users)` is not about all of `users`. */
const WRAPPED = /^(?!len\()\w+\(([\w.]+)\)$|^([\w.]+)\.(?:to|as)_?[a-zA-Z]+(?:\(\))?$/;
/** `[row.id for row in rows]` and `rows.map(…)` have as many items as `rows`. */
const MAPPED = /^\[.* in ([\w.]+)\]$|^([\w.]+)\.map\(.*\)$/;
const CAUGHT_ERROR = /(?<!\w)(?:e|ex|exc|err|error|exception)(?!\w)/i;
const SIZE = /len|size|count/i;
const HAS_FIELDS = /^\{|\w[:=]>?["\w]/;
/** A shorter value, such as `0` or `a`, turns up anywhere by chance. */
const TELLING_LENGTH = 3;

export function subsumes(wider: Check, check: Check, areKept: AreKept): boolean {
  if (wider.kind === "row" || wider.kind === "error") return false;
  if (wider.operands[0] === "throws" && isPartOfManualCatch(check, wider)) return true;
  if (check.operands[0] === "throws" && checksMessageOf(check, wider)) return true;
  // A helper in this file is known to assert. One from elsewhere must at least be given the old check's data.
  if (wider.weight === Infinity) return sharedWords(wider, check) > 0 && areKept(checkValues(check));
  if (wider.weight > 1) return true;

  const wholes = wider.operands.filter(isComputed).map((operand) => operand.replace(WRAPPED, "$1$2"));
  const isSameSubject = check.operands.some((operand) => wholes.includes(operand));

  // Whatever is said about a value says that it is there.
  if (check.strength === "presence" && wider.strength !== "presence") {
    const isReadFrom = (subject: string) => wholes.some((whole) => isPartOf(subject, whole));
    if (isSameSubject || check.operands.some(isReadFrom)) return true;
  }

  // Equality of the whole settles what it contains, its length and its fields.
  if (wider.strength === "exact") {
    if (isSameSubject && check.strength === "partial") return true;
    const lists = wholes.map((whole) => whole.replace(MAPPED, "$1$2"));
    const part = check.operands.find((operand) => lists.some((whole) => isPartOf(whole, operand)));
    const expected = check.operands.filter((operand) => operand !== part);
    if (part) return SIZE.test(part) || check.strength === "partial" || areKept(valuesOf(expected.join(" ")));
  }
  return combines(wider, check, areKept);
}

/** The `fail()` after a call that should throw, and a check on the caught error that says nothing more. */
function isPartOfManualCatch(check: Check, wider: Check): boolean {
  if (check.operands.length === 0) return true;
  const values = checkValues(check);
  return check.operands.some((operand) => isComputed(operand) && CAUGHT_ERROR.test(operand)) &&
    (check.strength === "presence" ||
      values.length > 0 && values.every((value) => wider.key.includes(value)));
}

/** The message that an expected error had to have is now checked on the caught error. */
function checksMessageOf(expectation: Check, { operands }: Check): boolean {
  const wordsIn = (texts: string[]) => tokensOf(texts.join(" ").replace(/^match=/, ""));
  const message = wordsIn(expectation.operands.filter((operand) => ERROR_MESSAGE.test(operand)));
  return message.length > 0 &&
    operands.some((operand) => isComputed(operand) && CAUGHT_ERROR.test(operand)) &&
    message.every((word) => wordsIn(operands).includes(word));
}

/** `(a, b) == (1, 2)`, `a == 1 and b == 2`, `toMatchObject({ a: 1 })`, `raises(E, match="x")`. */
function combines(wider: Check, check: Check, areKept: AreKept): boolean {
  const isAsFirm = wider.strength === "exact" || wider.strength === check.strength ||
    wider.operands.some((operand) => HAS_FIELDS.test(operand));
  const values = checkValues(check);
  if (!isAsFirm || !areKept(values)) return false;

  const [shared, words] = [sharedWords(wider, check), checkWords(check).size];
  if (values.length === 0) return shared === words;
  return shared >= words / 2 || values.some(({ length }) => length >= TELLING_LENGTH);
}

function sharedWords(wider: Check, check: Check): number {
  return [...checkWords(check)].filter((word) => checkWords(wider).has(word)).length;
}
