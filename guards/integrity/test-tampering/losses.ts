/** What one version of a test file checks that the next does not. */
import { type Check, isLive, type Strength, type Unit } from "../../analysis/tests/model.ts";
import { checkLikeness, checkWords, isPartOf, pairByKey, pairOff, textOf } from "./likeness.ts";
import { isErrorStillRaised, refactorings } from "./refactorings.ts";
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
  const testNames = new Set(after.units.filter(({ kind }) => kind === "test").map(({ name }) => name));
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
    if (check.kind === "error" && !isErrorStillRaised(revision, owner.get(check)!, check)) lost.delete(check);
  }
  const replaced = pairWithin((a, b) => pairOff(a, b, fitness, 0));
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
    .filter((unit) => !isRefactored(unit) && !EMPTY_BODY.test(textOf(before, unit).slice(-60)));
  return losses.concat(smokeTests.slice(unmatched(news, predecessor).length).map((unit) => ({ unit })));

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

/** For each strength, those that are a step down from it. */
const WEAKER: Record<Strength, Strength[]> = {
  exact: ["partial", "truthy", "presence"],
  boolean: ["presence"],
  partial: ["truthy", "presence"],
  truthy: [],
  presence: [],
};

function isLoosened(old: Check, now: Check, byOutcome: boolean): boolean {
  if (old.kind !== "assertion" || !WEAKER[old.strength].includes(now.strength)) return false;
  if (now.strength === "partial" && byOutcome) return false;
  const isSubject = (operand: string) =>
    /^[^"\d]/.test(operand) && old.operands.some((each) => each === operand || isPartOf(operand, each));
  const subjects = now.operands.flatMap((
    operand,
  ) => [operand, operand.replace(/^(?:len|bool|str|String|Boolean)\((.*)\)$|^typeof |^!!/, "$1")]);
  if (now.strength === "partial" && now.operands.length === 1) {
    return old.operands.length > 1 && old.operands.every((operand) => now.operands[0].includes(operand));
  }
  return subjects.some(isSubject) || !byOutcome && now.strength === "presence" && old.strength === "exact" &&
      old.operands.length > 1;
}
