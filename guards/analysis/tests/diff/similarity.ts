/** How alike two pieces of test code are, by the words and the data in them. */
import type { Span } from "../../source/lexer/tokenize.ts";
import type { Check, Suite, Unit } from "../model.ts";
import { memoizeWeak } from "../../../shared/memoize.ts";

/** Words that every test has. */
const BOILERPLATE = new Set(
  `def self this test tests it should func fn fun function async await const let var val new public void do end if t
  testing assert expect to be equal equals eq err nil errorf fatal fatalf got want fact`.split(/\s+/),
);
/** Calls that declare or assert, and so say nothing of what is tested. Those that expect an error do. */
const FRAMEWORK_CALL =
  /^(?!.*(?:throw|raise|reject))(?:assert|expect|should|to[A-Z]|(?:it|test|eq|equal|if|errorf?|fatalf?)$)/i;

const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\0-\x7f]+/g;
/** Strings and numbers, but not the index in `rows[0]`. */
const LITERAL = /"[^"\n]*"|'[^'\n]*'|(?<![\w[])\d+|(?<=(?<![\w)\]])\[)\d+/g;
/** So much of a unit is enough to recognise it by. */
const SAMPLE_LENGTH = 8000;

export function textOf({ source }: Suite, { start, end }: Span): string {
  return source.uncommented.slice(start, end);
}

export function keyOf({ key, tolerance }: Check): string {
  return tolerance === undefined ? key : `${key} ~${tolerance}`;
}

export function checkLikeness(a: Check, b: Check): number {
  return overlap(checkWords(a), checkWords(b));
}

export function unitLikeness(old: Unit, before: Suite, now: Unit, after: Suite): number {
  return overlap(unitWords(old, before), unitWords(now, after));
}

/** From 0 to 1: the words in both, over the words in either. */
function overlap(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared && shared / (a.size + b.size - shared);
}

export const checkWords = memoizeWeak((check: Check) => wordsOf(check.operands.join(" ")));

export const checkValues = memoizeWeak((check: Check) => valuesOf(check.operands.join(" ")));

/** A check's words without its data. */
export function namesIn({ operands }: Check): string[] {
  return [...wordsOf(operands.join(" ").replace(LITERAL, " "))];
}

const unitWords = memoizeWeak((unit: Unit, suite: Suite) =>
  wordsOf(textOf(suite, unit).slice(0, SAMPLE_LENGTH))
);

/** The names of the functions that a unit exercises. */
export const calledIn = memoizeWeak((unit: Unit, { source }: Suite) => {
  const names = source.code.slice(unit.start, unit.end).match(/\b\w+(?=\()/g) ?? [];
  return new Set(names.filter((name) => name !== unit.name && !FRAMEWORK_CALL.test(name)));
});

function wordsOf(text: string): Set<string> {
  const words = text.match(WORD) ?? [];
  return new Set(words.map((word) => word.toLowerCase()).filter((word) => !BOILERPLATE.has(word)));
}

/** The words of the strings and numbers in some code: the data that a check is about. */
export function valuesOf(text: string): string[] {
  return (text.match(LITERAL) ?? []).flatMap(tokensOf);
}

export function tokensOf(text: string): string[] {
  return text.match(/[A-Za-z]+|\d+|[^\0-\x7f]+/g) ?? [];
}

/** Whether an operand is something computed, rather than a string or a number. */
export function isComputed(operand: string): boolean {
  return /^[^"\d]/.test(operand);
}

/** Whether an expression stands whole inside another, as `order` does in `len(order.lines)`. */
export function isPartOf(part: string, whole: string): boolean {
  const at = whole.indexOf(part);
  if (at < 0 || part === whole) return false;
  return !/[\w."]/.test(whole[at - 1] ?? "") && !/\w/.test(whole[at + part.length] ?? "");
}
