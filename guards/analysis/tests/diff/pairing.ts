/** Matches the items of an old version with those of a new one. What is paired is taken out of both sets. */

export type Pair<Item> = [old: Item, now: Item];

/** Past this many comparisons, an item is only tried against its neighbours, which keeps a huge rewrite linear. */
const COMPARISONS = 50_000;
const FEWEST_NEIGHBOURS = 8;

/** Pairs items whose keys are equal, in order. */
export function pairByKey<Item>(
  olds: Set<Item>,
  news: Set<Item>,
  oldKey: (item: Item) => string,
  newKey = oldKey,
): Pair<Item>[] {
  if (olds.size === 0 || news.size === 0) return [];
  const waiting = Map.groupBy([...news].reverse(), newKey);
  const pairs: Pair<Item>[] = [];
  for (const old of olds) {
    const now = waiting.get(oldKey(old))?.pop();
    if (now === undefined) continue;
    olds.delete(old);
    news.delete(now);
    pairs.push([old, now]);
  }
  return pairs;
}

/** Pairs items that score at least `minimum`, the best first. */
export function pairByScore<Item>(
  olds: Set<Item>,
  news: Set<Item>,
  score: (old: Item, now: Item) => number,
  minimum: number,
): Pair<Item>[] {
  if (olds.size === 0 || news.size === 0) return [];
  const candidates = [...news];
  const neighbours = Math.max(FEWEST_NEIGHBOURS, Math.ceil(COMPARISONS / olds.size));
  const scored = [...olds].flatMap((old, index) => {
    const opposite = Math.floor(index * candidates.length / olds.size);
    const from = Math.max(0, opposite - Math.floor(neighbours / 2));
    return candidates.slice(from, from + neighbours)
      .map((now) => ({ old, now, value: score(old, now) }))
      .filter(({ value }) => value >= minimum);
  });

  const pairs: Pair<Item>[] = [];
  for (const { old, now } of scored.sort((a, b) => b.value - a.value)) {
    if (!olds.has(old) || !news.has(now)) continue;
    olds.delete(old);
    news.delete(now);
    pairs.push([old, now]);
  }
  return pairs;
}
