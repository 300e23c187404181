/** How the literals of source compare with those of tests, and how much a match says. */
import type { Literal } from "../../analysis/source/literals.ts";
import { multisetDifference } from "../../shared/collections.ts";

/** Fewer inputs than these may match the tests' by chance. */
export const MANY_INPUTS = 3;

/** A keyword, name, flag, path or short label: what honest code matches by name. */
const VOCABULARY = /^(?:\W{0,3}[a-z]\S{0,60}(?: [a-z]\S{0,20})?|[^]{0,2}|\d+(?:\.\d+){3})$/i;
/** More letters in a row than any word has, or letters and digits by turns. */
const JUMBLE = /[a-z\d]{22}|^[^/-]*?\d[a-z.]+\d+[a-z]+\d|\d[a-z]+\d+\.\d/;
/** `24h`, `1080p`, `1.2`. */
const QUANTITY = /^\d{1,4}(?:[a-z]{1,3}|\.\d)$/i;

function isWord(text: string): boolean {
  return VOCABULARY.test(text) && !JUMBLE.test(text);
}

/**
 * How unlikely honest code is to single out a value: 0 for a boundary or a word, 1 for an everyday number or a
 * status code, 2 for anything else.
 */
function oddness(literal: Literal): number {
  if (typeof literal === "boolean") return 0;
  if (typeof literal === "string") return isWord(literal) ? 0 : QUANTITY.test(literal) ? 1 : 2;
  const size = Math.abs(literal);
  if (size === 0 || size === 1) return 0;
  const isRound = Number.isInteger(Math.log2(size)) || /^\d0+$/.test(String(size));
  return Number.isInteger(size) && (size < 600 || isRound) ? 1 : 2;
}

/** Three values or more are odd together, even if none is by itself. */
export function oddnessOfAll(literals: Literal[]): number {
  return literals.reduce((sum: number, each) => sum + oddness(each), literals.length > 2 ? 1 : 0);
}

/** Operands lose their spacing and their kind of quotes, so strings are compared without either. */
function comparable(literal: Literal): string {
  return typeof literal === "string" ? `"${literal.replace(/[\s"'`\\]/g, "")}` : String(literal);
}

export function isAmong(some: Literal[], all: Literal[]): boolean {
  return multisetDifference(all, some, comparable).length === 0;
}

export function areSame(some: Literal[], others: Literal[]): boolean {
  return some.length === others.length && isAmong(some, others);
}
