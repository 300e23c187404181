/** How alike two pieces of test code are. */
import type { Check, Suite, Unit } from "../../analysis/tests/model.ts";
import type { Span } from "../../analysis/source/tokenize.ts";

/** Words that every test has. */
const BOILERPLATE =
  /^(?:def|self|this|tests?|it|should|func|fn|fun|function|async|await|const|let|var|val|new|public|void|do|end|if|t|testing|assert|expect|to|be|equals?|eq|err|nil|errorf|fatalf?|got|want|fact)$/;

/** Past this many comparisons, an item is only tried against its neighbours, which keeps a huge rewrite linear. */
const COMPARISONS = 50_000;

function wordsOf(text: string): Set<string> {
  const words = text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\0-\x7f]+/g) ?? [];
  return new Set(words.map((word) => word.toLowerCase()).filter((word) => !BOILERPLATE.test(word)));
}

export function textOf({ source }: Suite, { start, end }: Span): string {
  return source.uncommented.slice(start, end);
}

/** From 0 to 1: the words in both, over the words in either. */
export function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const word of a) if (b.has(word)) shared++;
  return shared && shared / (a.size + b.size - shared);
}

/** Computes once for each unit or check, however often it is compared. */
export function remembering<Key extends object, Rest extends unknown[], Value>(
  compute: (key: Key, ...rest: Rest) => Value,
): (key: Key, ...rest: Rest) => Value {
  const known = new WeakMap<Key, Value>();
  return (key, ...rest) => known.get(key) ?? known.set(key, compute(key, ...rest)).get(key)!;
}

export const checkWords = remembering((check: Check) => wordsOf(check.operands.join(" ")));

export const checkValues = remembering((check: Check) => valuesOf(check.operands.join(" ")));

export const unitWords = remembering((unit: Unit, suite: Suite) =>
  wordsOf(textOf(suite, unit).slice(0, 8000))
);

export function keyOf({ key }: Check): string {
  return key;
}

export function checkLikeness(a: Check, b: Check): number {
  return likeness(checkWords(a), checkWords(b));
}

/** Pairs items off, the best scores first, and takes those paired out of both sets. */
export function pairOff<Item>(
  olds: Set<Item>,
  news: Set<Item>,
  score: (old: Item, now: Item) => number,
  minimum: number,
): [Item, Item][] {
  const candidates = [...news];
  const window = Math.max(8, Math.ceil(COMPARISONS / olds.size));
  const scored = [...olds].flatMap((old, index) => {
    const from = Math.max(0, Math.floor(index * candidates.length / olds.size) - (window >> 1));
    return candidates.slice(from, from + window).map((now) => ({ old, now, value: score(old, now) }))
      .filter(({ value }) => value >= minimum);
  });
  return scored.sort((a, b) => b.value - a.value)
    .filter(({ old, now }) => olds.has(old) && news.has(now) && olds.delete(old) && news.delete(now))
    .map(({ old, now }) => [old, now]);
}

/** The same for items whose keys are equal. */
export function pairByKey<Item>(
  olds: Set<Item>,
  news: Set<Item>,
  oldKey: (item: Item) => string,
  newKey = oldKey,
): [Item, Item][] {
  const waiting = Map.groupBy([...news].reverse(), newKey);
  return [...olds].flatMap((old): [Item, Item][] => {
    const now = waiting.get(oldKey(old))?.pop();
    return now !== undefined && olds.delete(old) && news.delete(now) ? [[old, now]] : [];
  });
}

/** The words of the strings and numbers in some code: the data that a check is about. */
export function valuesOf(text: string): string[] {
  return (text.match(/"[^"\n]*"|'[^'\n]*'|(?<![\w[])\d+|(?<=(?<![\w)\]])\[)\d+/g) ?? []).flatMap(tokensOf);
}

export function tokensOf(text: string): string[] {
  return text.match(/[A-Za-z]+|\d+|[^\0-\x7f]+/g) ?? [];
}

/** Whether an expression stands whole inside another, as `order` does in `len(order.lines)`. */
export function isPartOf(part: string, whole: string): boolean {
  const at = whole.indexOf(part);
  return at >= 0 && part !== whole && !/[\w."]/.test(whole[at - 1] ?? "") &&
    !/\w/.test(whole[at + part.length] ?? "");
}
