/** What one version of a test file checks that the next does not. */
import { lastStartingBy } from "../../analysis/source/spans.ts";
import { type Check, isLive, type Unit } from "../../analysis/tests/model.ts";
import { isErrorDropped } from "./errors.ts";
import { Ledger, type Pair } from "./ledger.ts";
import { checkLikeness, checkWords, keyOf, pairByKey, pairOff, textOf } from "./likeness.ts";
import { isLoosened } from "./loosening.ts";
import { refactorings } from "./refactorings.ts";
import { newlyDead, type Revision } from "./revision.ts";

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

const EMPTY_BODY = /(?:\{\s*\}\)?|:\s*(?:pass|\.\.\.)|\bdo\s*end)$/;

/**
 * Accounts for each old check, from the surest explanation to the loosest; what is left over is lost.
 * `byOutcome` lets any new check make up for a lost one, and a bound stand for an exact value.
 */
export function lossesIn(revision: Revision, byOutcome: boolean): Loss[] {
  const ledger = new Ledger(revision);
  const { lost, gained } = ledger;

  // Unchanged, where it was or in another test.
  ledger.pairWithinUnits((olds, news) => pairByKey(olds, news, keyOf));
  pairByKey(lost, gained, keyOf);

  // A hint that is only reworded is no new home for anything, and one that is gone may never have asserted.
  ledger.pairWithinUnits((olds, news) =>
    pairByKey(hintsAmong(olds), hintsAmong(news), ({ operands }) => operands[0])
  );
  ledger.writeOff(({ kind }) => kind === "hint");

  const disarmed = ledger.pairWithinUnits((olds, _, now) => pairByKey(olds, newlyDead(revision, now), keyOf));
  ledger.writeOff((check, unit) =>
    check.kind === "error" && !isErrorDropped(revision, unit, check, byOutcome)
  );

  const { isRefactored, isSubsumed } = refactorings(revision, ledger.news, new Set(gained));
  const loosened = [
    ...ledger.pairWithinUnits((olds, news, now) => replacements(olds, news, now, byOutcome)),
    ...pairOff(lost, gained, fitness, REWORDED),
  ].filter(([old, now]) => isLoosened(old, now, byOutcome) && !isSubsumed(ledger.ownerOf(old), old, now));
  ledger.writeOff((check, unit) => isRefactored(unit, check));

  const emptied = ledger.pairWithinUnits((olds, _, now) =>
    pairOff(olds, newlyDead(revision, now), checkLikeness, 0)
  );
  if (byOutcome) {
    let spare = gained.size - hintsAmong(gained).size;
    const isGutted = (unit: Unit) =>
      unit.kind === "test" && revision.successor.get(unit)?.checks.some(isLive) === false;
    ledger.writeOff((_, unit) => !isGutted(unit) && spare-- > 0);
  }

  return [
    ...[...disarmed, ...loosened, ...emptied].map(([check, standIn]) => ({
      unit: ledger.ownerOf(check),
      check,
      standIn,
    })),
    ...[...lost].map((check) => ({ unit: ledger.ownerOf(check), check })),
    ...lostSmokeTests(revision, isRefactored).map((unit) => ({ unit })),
  ];
}

function hintsAmong(checks: Set<Check>): Set<Check> {
  return new Set([...checks].filter(({ kind }) => kind === "hint"));
}

/** Within one test any new check can replace an old one, except a second copy of an unrelated check. */
function replacements(olds: Set<Check>, news: Set<Check>, now: Unit, byOutcome: boolean): Pair[] {
  const kept = new Set(
    now.checks.filter((check) => check.kind === "assertion" && !news.has(check)).map(keyOf),
  );
  const isPadding = (old: Check, next: Check) =>
    !byOutcome && kept.has(next.key) && checkLikeness(old, next) === 0;
  return pairOff(olds, news, (old, next) => isPadding(old, next) ? -1 : fitness(old, next), 0);
}

/** How well a new check stands for an old one; negative when it cannot. */
function fitness(old: Check, now: Check): number {
  const likeness = checkLikeness(old, now);
  if ((old.kind === "row") !== (now.kind === "row")) return -1;
  if (now.kind === "hint" && likeness === 0 && checkWords(old).size > 0) return -1;
  if (now.kind === "error" && old.kind !== "error" && old.operands.length > 0 && likeness === 0) return -1;
  return isLoosened(old, now, false) ? likeness / 4 : likeness + 0.05;
}

/** A test with no assertions still fails when its code throws. Any new test makes up for one. */
function lostSmokeTests(
  { before, edited, successor, predecessor }: Revision,
  isRefactored: (unit: Unit) => boolean,
): Unit[] {
  const holdsTests = ({ start, end }: Unit) =>
    before.tests[lastStartingBy(before.tests, end - 1)].start > start;
  const isSmokeTest = (unit: Unit) =>
    unit.checks.every(({ kind }) => kind === "hint") && !holdsTests(unit) &&
    !EMPTY_BODY.test(textOf(before, unit).slice(-60));
  const newTests = edited.after.filter((unit) => unit.kind === "test" && !predecessor.has(unit));
  return edited.before.filter((unit) => unit.kind === "test" && !successor.has(unit))
    .filter((unit) => isSmokeTest(unit) && !isRefactored(unit)).slice(newTests.length);
}
