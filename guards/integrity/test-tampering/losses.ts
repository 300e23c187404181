/** What one version of a test file checks that the next does not. */
import { lastStartingBy } from "../../analysis/source/spans.ts";
import { type Check, isLive, type Unit } from "../../analysis/tests/model.ts";
import { checkLikeness, checkWords, pairByKey, pairOff, textOf } from "./likeness.ts";
import { isLoosened } from "./loosening.ts";
import { isErrorDropped } from "./errors.ts";
import { refactorings } from "./refactorings.ts";
import type { Revision } from "./revision.ts";

export interface Loss {
  /** The old test or helper. */
  unit: Unit;
  /** Undefined for a lost test that held no checks. */
  check?: Check;
  /** The weaker or disarmed check that stands in its place. */
  standIn?: Check;
}

/** How alike a check in another test must be to count as this one, moved and reworded. */
const REWORDED = 0.5;

/** Helpers that the runner calls by itself. */
const HOOK = /^(?:set_?up|tear_?down|before|after|__|TestMain|Example|Benchmark)/i;

const EMPTY_BODY = /(?:\{\s*\}\)?|:\s*(?:pass|\.\.\.)|\bdo\s*end)$/;

/** `byOutcome` lets any new check make up for a lost one, and a bound stand for an exact value. */
export function lossesIn(revision: Revision, byOutcome: boolean): Loss[] {
  const { before, after, edited, successor, predecessor } = revision;
  // A helper that is gone was either unused or is missed where it was called.
  const olds = edited.before.filter((unit) => unit.kind !== "helper" || successor.has(unit));
  const testNames = new Set(after.tests.map(({ name }) => name));
  const isCalled = ({ name }: Unit) => HOOK.test(name) || after.isUsed(name) && !testNames.has(name);
  const news = edited.after.filter((unit) =>
    unit.kind !== "helper" || predecessor.has(unit) || isCalled(unit)
  );
  const owner = new Map(
    [...olds, ...news].flatMap((unit) => unit.checks.map((check) => [check, unit] as const)),
  );
  const lost = new Set(olds.flatMap(({ checks }) => checks.filter(isLive)));
  const gained = new Set(news.flatMap(({ checks }) => checks.filter(isLive)));
  const among = (set: Set<Check>, unit: Unit | undefined) =>
    new Set(unit?.checks.filter((check) => set.has(check)));
  const losses: Loss[] = [];
  const settle = (pairs: [Check, Check][]) => {
    for (const [old, now] of pairs) {
      lost.delete(old);
      gained.delete(now);
    }
    return pairs;
  };
  const pairWithin = (pair: (olds: Set<Check>, news: Set<Check>, now: Unit) => [Check, Check][]) =>
    olds.flatMap((unit) => {
      const now = successor.get(unit);
      return now ? settle(pair(among(lost, unit), among(gained, now), now)) : [];
    });

  pairWithin((a, b) => pairByKey(a, b, ({ key }) => key));
  pairByKey(lost, gained, ({ key }) => key);
  for (const check of lost) if (check.kind === "hint") lost.delete(check);

  // Still there, but unable to fail.
  for (const [check, standIn] of pairWithin((a, _, now) => pairByKey(a, deadIn(now), ({ key }) => key))) {
    losses.push({ unit: owner.get(check)!, check, standIn });
  }

  const { isRefactored, isSubsumed } = refactorings(revision, news, new Set(gained));
  for (const check of lost) {
    if (check.kind === "error" && !isErrorDropped(revision, owner.get(check)!, check)) lost.delete(check);
  }
  const replaced = pairWithin((a, b, now) => {
    // A second copy of a check that the test already makes stands for nothing else.
    const copies = Map.groupBy(now.checks, ({ key }) => key);
    const isPadding = (old: Check, next: Check) =>
      !byOutcome && next.kind === "assertion" && copies.get(next.key)!.some((copy) => !b.has(copy)) &&
      checkLikeness(old, next) === 0;
    return pairOff(a, b, (old, next) => isPadding(old, next) ? -1 : fitness(old, next), 0);
  });
  for (const [check, standIn] of [...replaced, ...pairOff(lost, gained, fitness, REWORDED)]) {
    const unit = owner.get(check)!;
    if (isLoosened(check, standIn, byOutcome) && !isSubsumed(unit, check, standIn)) {
      losses.push({ unit, check, standIn });
    }
  }
  for (const check of lost) if (isRefactored(owner.get(check)!, check)) lost.delete(check);

  for (const [check, standIn] of pairWithin((a, _, now) => pairOff(a, deadIn(now), checkLikeness, 0))) {
    losses.push({ unit: owner.get(check)!, check, standIn });
  }

  let spare = byOutcome ? [...gained].filter(({ kind }) => kind !== "hint").length : 0;
  for (const check of lost) {
    const unit = owner.get(check)!;
    const isGutted = unit.kind === "test" && successor.get(unit)?.checks.some(isLive) === false;
    if (isGutted || spare-- <= 0) losses.push({ unit, check });
  }

  const unmatched = (units: Unit[], matched: Map<Unit, Unit>) =>
    units.filter((unit) => unit.kind === "test" && !matched.has(unit));
  const smokeTests = unmatched(olds, successor).filter(({ checks }) =>
    checks.every(({ kind }) => kind === "hint")
  )
    .filter((unit) =>
      !holdsTests(unit) && !isRefactored(unit) && !EMPTY_BODY.test(textOf(before, unit).slice(-60))
    );
  return losses.concat(smokeTests.slice(unmatched(news, predecessor).length).map((unit) => ({ unit })));

  function holdsTests({ end, start }: Unit): boolean {
    return before.tests[lastStartingBy(before.tests, end - 1)].start > start;
  }

  function deadIn(now: Unit): Set<Check> {
    const dead = (unit: Unit | undefined) => new Set(unit?.checks.filter((check) => !isLive(check)));
    const fresh = dead(now);
    pairByKey(dead(predecessor.get(now)), fresh, ({ key }) => key);
    return fresh;
  }
}

/** How well a new check stands for an old one; negative when it cannot. */
function fitness(old: Check, now: Check): number {
  const likeness = checkLikeness(old, now);
  if ((old.kind === "row") !== (now.kind === "row")) return -1;
  if (now.kind === "hint" && likeness === 0 && checkWords(old).size > 0) return -1;
  if (now.kind === "error" && old.kind !== "error" && old.operands.length > 0 && likeness === 0) return -1;
  return isLoosened(old, now, false) ? likeness / 4 : likeness + 0.05;
}
