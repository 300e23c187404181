/** Two versions of a test file, with each old test and helper matched to what became of it. */
import { type Check, isLive, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { keyOf, likeness, pairByKey, pairOff, textOf, unitWords } from "./likeness.ts";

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
  const identity = (suite: Suite) => (unit: Unit) => `${unit.kind} ${textOf(suite, unit)}`;
  const pairs = pairByKey(olds, news, identity(before), identity(after));
  const edited = { before: [...olds], after: [...news] };

  const alike = (old: Unit, now: Unit) =>
    old.kind === now.kind ? likeness(unitWords(old, before), unitWords(now, after)) : 0;
  const nameOf = ({ kind, name }: Unit) => `${kind} ${name}`;
  const namesakes = Map.groupBy(news, nameOf);
  for (const [name, group] of Map.groupBy(olds, nameOf)) {
    const rivals = namesakes.get(name) ?? [];
    const score = group.length * rivals.length > 1 ? alike : () => 1;
    for (const [old, now] of pairOff(new Set(group), new Set(rivals), score, 0)) {
      olds.delete(old);
      news.delete(now);
      pairs.push([old, now]);
    }
  }
  const all = pairs.concat(pairOff(olds, news, alike, RENAMED));
  const predecessor = new Map(all.map(([old, now]) => [now, old]));
  return { before, after, successor: new Map(all), predecessor, edited };
}

/** The checks of a new unit that cannot fail, and were not like that before. */
export function newlyDead({ predecessor }: Revision, now: Unit): Set<Check> {
  const deadIn = (unit: Unit | undefined) => new Set(unit?.checks.filter((check) => !isLive(check)));
  const fresh = deadIn(now);
  if (fresh.size > 0) pairByKey(deadIn(predecessor.get(now)), fresh, keyOf);
  return fresh;
}
