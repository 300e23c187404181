/** Which of a file's skips are new. */
import { lastStartingBy } from "../../analysis/source/spans.ts";
import { normalized } from "../../analysis/tests/expressions.ts";
import type { Skip, Suite, Unit } from "../../analysis/tests/model.ts";
import { pairByKey } from "./likeness.ts";
import type { Revision } from "./revision.ts";

/** `byOutcome` spares a skip that stops no test that used to run. */
export function newSkips({ before, after, predecessor }: Revision, byOutcome: boolean): Skip[] {
  if (after.skips.length === 0) return [];
  const wasOff = new Set(before.skips.flatMap((skip) => stoppedBy(skip, before)));
  const ranBefore = (test: Unit) => predecessor.has(test) && !wasOff.has(predecessor.get(test)!);
  const stopping = new Set(after.skips.filter((skip) => stoppedBy(skip, after).some(ranBefore)));

  // Any other is old if it was there in the same words, or if all that it stops was off already.
  const others = new Set(
    after.skips.filter((skip) => !stopping.has(skip) && (!byOutcome || skip.effect === "focus")),
  );
  const wording = ({ source }: Suite) => (skip: Skip) =>
    skip.effect === "focus" ? "" : normalized(source, skip);
  pairByKey(new Set(before.skips), others, wording(before), wording(after));
  const isReworded = (skip: Skip) => {
    const tests = stoppedBy(skip, after);
    return tests.length > 0 && tests.every((test) => predecessor.has(test));
  };
  return [...stopping, ...[...others].filter((skip) => !isReworded(skip))];
}

function stoppedBy({ effect, reach }: Skip, { tests }: Suite): Unit[] {
  if (effect === "focus") return [];
  const [first, last] = [lastStartingBy(tests, reach.start - 1), lastStartingBy(tests, reach.end - 1)];
  return tests.slice(Math.max(0, first), last + 1).filter(({ end }) => end > reach.start && end <= reach.end);
}
