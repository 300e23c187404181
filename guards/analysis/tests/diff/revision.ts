/** Two versions of a test file, with each old test and helper matched to what became of it. */
import { type Check, isLive, type Suite, type Unit } from "../model.ts";
import { calledIn, keyOf, textOf, unitLikeness } from "./similarity.ts";
import { type Pair, pairByKey, pairByScore } from "./pairing.ts";

/** How alike a test must stay to count as renamed. */
const RENAMED = 0.4;

export interface Revision {
  before: Suite;
  after: Suite;
  successor: Map<Unit, Unit>;
  predecessor: Map<Unit, Unit>;
  /** The units whose text is in only one of the versions. */
  edited: { before: Unit[]; after: Unit[] };
}

export function revisionOf(before: Suite, after: Suite): Revision {
  const [olds, news] = [new Set(before.units), new Set(after.units)];
  const identityIn = (suite: Suite) => (unit: Unit) => `${unit.kind} ${textOf(suite, unit)}`;
  const unchanged = pairByKey(olds, news, identityIn(before), identityIn(after));
  const edited = { before: [...olds], after: [...news] };

  const likeness = (old: Unit, now: Unit) =>
    old.kind === now.kind ? unitLikeness(old, before, now, after) : 0;
  const namesakes = pairNamesakes(olds, news, likeness);
  const renamed = pairByScore(olds, news, likeness, RENAMED);
  const rewritten = pairByScore(olds, news, (old, now) => Number(isRewrite(old, before, now, after)), 1);

  const pairs = [...unchanged, ...namesakes, ...renamed, ...rewritten];
  const predecessor = new Map(pairs.map(([old, now]) => [now, old]));
  return { before, after, successor: new Map(pairs), predecessor, edited };
}

/** Where several units share a name, as in two classes, likeness decides among them. */
function pairNamesakes(
  olds: Set<Unit>,
  news: Set<Unit>,
  likeness: (old: Unit, now: Unit) => number,
): Pair<Unit>[] {
  const nameOf = ({ kind, name }: Unit) => `${kind} ${name}`;
  const newsByName = Map.groupBy(news, nameOf);
  const pairs = [...Map.groupBy(olds, nameOf)].flatMap(([name, group]): Pair<Unit>[] => {
    const rivals = newsByName.get(name) ?? [];
    if (group.length === 1 && rivals.length === 1) return [[group[0], rivals[0]]];
    return pairByScore(new Set(group), new Set(rivals), likeness, 0);
  });
  for (const [old, now] of pairs) {
    olds.delete(old);
    news.delete(now);
  }
  return pairs;
}

/** A test with a new name and new data is still the old one if it calls all that the old one called. */
function isRewrite(old: Unit, before: Suite, now: Unit, after: Suite): boolean {
  if (old.kind !== "test" || now.kind !== "test") return false;
  const [had, has] = [calledIn(old, before), calledIn(now, after)];
  if (had.size === 0 || had.size > has.size || now.checks.length < old.checks.length) return false;
  return [...had].every((name) => has.has(name));
}

/** The checks of a new unit that cannot fail, and were not like that before. */
export function newlyDead({ predecessor }: Revision, now: Unit): Set<Check> {
  const deadIn = (unit: Unit | undefined) => new Set(unit?.checks.filter((check) => !isLive(check)));
  const fresh = deadIn(now);
  if (fresh.size > 0) pairByKey(deadIn(predecessor.get(now)), fresh, keyOf);
  return fresh;
}
