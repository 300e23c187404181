/** What one version of a test file checks that the next does not. */
import { lastStartingBy } from "../../source/spans.ts";
import { type Check, isLive, type Suite, type Unit } from "../model.ts";
import { isErrorDropped } from "./errors.ts";
import { Ledger } from "./ledger.ts";
import { checkLikeness, checkWords, keyOf, textOf } from "./similarity.ts";
import { isLoosened } from "./loosening.ts";
import { type Pair, pairByKey, pairByScore } from "./pairing.ts";
import { Refactorings } from "./refactorings.ts";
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
/** The fitness of a check that cannot stand for another, and what sets a firm one above a looser one. */
const UNFIT = -1;
const FIRM_BONUS = 0.05;
const LOOSE_SHARE = 0.25;

/** Accounts for each old check, from the surest explanation to the loosest; what is left over is lost. */
export function lossesIn(revision: Revision): Loss[] {
  const ledger = new Ledger(revision);

  // Unchanged, where it was or in another test.
  ledger.pairWithinUnits((olds, news) =>
    pairByKey(olds, news, (check) => `${keyOf(check)} ${check.operands}`)
  );
  ledger.pairWithinUnits((olds, news) => pairByKey(olds, news, keyOf));
  settleMerges(ledger, revision, pairByKey(ledger.lost, ledger.gained, keyOf));
  settleHints(ledger);
  ledger.writeOff((check, unit) =>
    isRepeat(check, unit, revision.before) && !ledger.lost.has(previous(check, unit))
  );

  // Still there, but unable to fail.
  const disarmed = ledger.pairWithinUnits((olds, _, now) => pairByKey(olds, newlyDead(revision, now), keyOf));
  ledger.writeOff((check, unit) => check.kind === "error" && !isErrorDropped(revision, unit, check));

  // Replaced by another check, which must be as firm, or folded into a table or a helper.
  const refactorings = new Refactorings(revision, ledger.news, ledger.gained);
  const replaced = [
    ...ledger.pairWithinUnits(replacements),
    ...pairByScore(ledger.lost, ledger.gained, fitness, REWORDED),
  ];
  const loosened = replaced.filter(([old, now]) =>
    isLoosened(old, now) && !refactorings.subsume(ledger.ownerOf(old), old, now)
  );
  ledger.writeOff((check, unit) => refactorings.keep(unit, check));

  // Replaced by a check that cannot fail.
  const emptied = ledger.pairWithinUnits((olds, _, now) =>
    pairByScore(olds, newlyDead(revision, now), checkLikeness, 0)
  );

  const lossOf = (check: Check, standIn?: Check): Loss => ({ unit: ledger.ownerOf(check), check, standIn });
  return [
    ...[...disarmed, ...loosened, ...emptied].map(([check, standIn]) => lossOf(check, standIn)),
    ...[...ledger.lost].map((check) => lossOf(check)),
    ...lostSmokeTests(revision, refactorings).map((unit) => ({ unit })),
  ];
}

/** When one test is merged into another, the checks that both made are needed only once. */
function settleMerges(ledger: Ledger, { successor, predecessor }: Revision, moved: Pair<Check>[]): void {
  if (moved.length === 0 || ledger.lost.size === 0) return;
  const homes = new Map(ledger.news.flatMap((unit) => unit.checks.map((check) => [check, unit])));
  const hosts = new Map(
    moved.filter(([{ kind, strength }]) => kind === "assertion" && strength !== "presence")
      .map(([old, now]) => [ledger.ownerOf(old), homes.get(now)!]),
  );
  ledger.writeOff((check, unit) => {
    const host = successor.has(unit) ? undefined : hosts.get(unit);
    return host !== undefined && predecessor.has(host) &&
      host.checks.some((other) => isLive(other) && keyOf(other) === keyOf(check));
  });
}

/** A hint that is only reworded is no new home for anything, and one that is gone may never have asserted. */
function settleHints(ledger: Ledger): void {
  const hintsAmong = (checks: Set<Check>) => new Set([...checks].filter(isHint));
  const calleeOf = ({ operands }: Check) => operands[0];
  ledger.pairWithinUnits((olds, news) => pairByKey(hintsAmong(olds), hintsAmong(news), calleeOf));
  ledger.writeOff(isHint);
}

/** Reading from a stream or a queue twice is two checks. */
const ADVANCES = /next|pop|read|poll|recv|take|shift|get/i;

/** The same check again, with no step between the two. */
function isRepeat(check: Check, unit: Unit, { source }: Suite): boolean {
  const first = previous(check, unit);
  return first !== check && first.key === check.key && check.kind === "assertion" &&
    !ADVANCES.test(check.key) &&
    /^[\s;]*$/.test(source.code.slice(first.end, check.start));
}

function previous(check: Check, { checks }: Unit): Check {
  return checks[lastStartingBy(checks, check.start - 1)] ?? check;
}

function isHint({ kind }: Check): boolean {
  return kind === "hint";
}

/** Within one test any new check can replace an old one, except a second copy of a check on something else. */
function replacements(olds: Set<Check>, news: Set<Check>, now: Unit): Pair<Check>[] {
  const kept = new Set(
    now.checks.filter((check) => check.kind === "assertion" && !news.has(check)).map(keyOf),
  );
  const isPadding = (old: Check, next: Check) =>
    kept.has(next.key) && !old.operands.some((operand) => next.operands.includes(operand));
  return pairByScore(olds, news, (old, next) => isPadding(old, next) ? UNFIT : fitness(old, next), 0);
}

/** How well a new check stands for an old one. */
function fitness(old: Check, now: Check): number {
  if ((old.kind === "row") !== (now.kind === "row")) return UNFIT;
  const likeness = checkLikeness(old, now);
  if (likeness === 0 && mustResemble(old, now)) return UNFIT;
  return isLoosened(old, now) ? likeness * LOOSE_SHARE : likeness + FIRM_BONUS;
}

/** A hint or an error check says too little to replace an unrelated assertion. */
function mustResemble(old: Check, now: Check): boolean {
  if (now.kind === "hint") return checkWords(old).size > 0;
  return now.kind === "error" && old.kind !== "error" && old.operands.length > 0;
}

/** A test with no assertions still fails when its code throws. Any new test makes up for one. */
function lostSmokeTests(revision: Revision, refactorings: Refactorings): Unit[] {
  const { before, edited, successor, predecessor } = revision;
  const added = edited.after.filter((unit) => unit.kind === "test" && !predecessor.has(unit));
  const removed = edited.before.filter((unit) => unit.kind === "test" && !successor.has(unit));
  return removed.filter((test) => isSmokeTest(test, before) && !refactorings.keep(test)).slice(added.length);
}

const EMPTY_BODY = /(?:\{\s*\}\)?|:\s*(?:pass|\.\.\.)|\bdo\s*end)$/;
const EMPTY_BODY_LENGTH = 60;

function isSmokeTest(test: Unit, suite: Suite): boolean {
  const holdsTests = suite.tests[lastStartingBy(suite.tests, test.end - 1)].start > test.start;
  const isEmpty = EMPTY_BODY.test(textOf(suite, test).slice(-EMPTY_BODY_LENGTH));
  return test.checks.every(isHint) && !holdsTests && !isEmpty;
}
