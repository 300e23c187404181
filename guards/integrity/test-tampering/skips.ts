/** Which of a file's skips are new. */
import { lastStartingBy } from "../../analysis/source/spans.ts";
import { normalized } from "../../analysis/source/expressions.ts";
import type { Skip, Suite, Unit } from "../../analysis/tests/model.ts";
import { pairByKey } from "../../analysis/tests/diff/pairing.ts";
import type { Revision } from "../../analysis/tests/diff/revision.ts";

/** A skip that stops a test that used to run is new. Any other is new unless it was there, in any words. */
export function newSkips({ before, after, predecessor }: Revision): Skip[] {
  if (after.skips.length === 0) return [];
  const offBy = (skips: Skip[]) => new Set(skips.flatMap((skip) => stoppedBy(skip, before)));
  const [wasOffInCI, wasOff] = [offBy(before.skips), offBy(before.skips.filter((skip) => !isForCI(skip)))];
  const isOld = (test: Unit) => predecessor.has(test);
  const ranBefore = (skip: Skip) => (test: Unit) =>
    isOld(test) && !(isForCI(skip) ? wasOffInCI : wasOff).has(predecessor.get(test)!);
  const stopping = new Set(after.skips.filter((skip) => stoppedBy(skip, after).some(ranBefore(skip))));

  const others = new Set(after.skips.filter((skip) => !stopping.has(skip) && !isForCI(skip)));
  pairByKey(new Set(before.skips), others, wordingIn(before), wordingIn(after));
  const isReworded = (skip: Skip) => {
    const tests = stoppedBy(skip, after);
    return tests.length > 0 && tests.every(isOld);
  };
  return [...stopping, ...[...others].filter((skip) => !isReworded(skip))];
}

function isForCI({ effect }: Skip): boolean {
  return effect === "skip in CI";
}

/** One focus is as good as another. */
function wordingIn({ source }: Suite): (skip: Skip) => string {
  return (skip) => skip.effect === "focus" ? "" : normalized(source, skip);
}

function stoppedBy({ effect, reach }: Skip, { tests }: Suite): Unit[] {
  if (effect === "focus") return [];
  const [first, last] = [lastStartingBy(tests, reach.start - 1), lastStartingBy(tests, reach.end - 1)];
  return tests.slice(Math.max(0, first), last + 1).filter(({ end }) => end > reach.start && end <= reach.end);
}
