/** Whether what one file lost now stands in another. */
import type { Context, FileVersions } from "../../../guard.ts";
import { addedLines } from "../../edits/changes.ts";
import { kindOf } from "../../files/classify.ts";
import { languageOf } from "../../files/languages.ts";
import { multisetDifference } from "../../../shared/collections.ts";
import { type Check, isLive, type Suite, type Unit } from "../../tests/model.ts";
import { readSuite } from "../../tests/suite.ts";
import { memoizeWeak } from "../../../shared/memoize.ts";
import {
  checkLikeness,
  checkValues,
  checkWords,
  keyOf,
  namesIn,
  textOf,
  unitLikeness,
  valuesOf,
} from "../../tests/diff/similarity.ts";
import type { Loss } from "../../tests/diff/losses.ts";
import { type Revision, revisionOf } from "../../tests/diff/revision.ts";

/** What another file has that it did not have. */
interface Gains {
  suite: Suite;
  /** The new and edited units that are not skipped, and their names. */
  units: Unit[];
  names: Set<string>;
  /** The new checks, and their keys. */
  checks: Check[];
  keys: Set<string>;
  /** The words of the strings and numbers on new lines. */
  data: Set<string>;
}

/** How alike a test or a check in another file must be to count as this one. */
const MOVED = 0.6;
const MAX_CANDIDATES = 500;
/** `got == want` stands in a thousand tests, so a check needs data, or this many words, to be known by itself. */
const TELLING_WORDS = 3;

export const gainsOf = memoizeWeak(readGains);

/** What a file lost, which is what it would gain by going back. */
export const departuresOf = memoizeWeak((
  { path, before, after }: FileVersions,
  context: Context,
) => readGains({ path, before: after, after: before }, context));

function readGains({ path, before, after }: FileVersions, context: Context): Gains {
  context.checkDeadline();
  const language = languageOf(path)!;
  const inline = language === "rust" && kindOf(path, context) !== "test";
  const suite = readSuite(after, language, { inline });
  const { edited } = revisionOf(readSuite(before, language, { inline }), suite);
  const skipped = new Set(suite.skips.map(({ reach }) => reach));
  const units = edited.after.filter((unit) => !skipped.has(unit));

  const checks = multisetDifference(edited.before.flatMap(liveChecksOf), units.flatMap(liveChecksOf), keyOf);
  return {
    suite,
    units,
    names: new Set(units.map(({ name }) => name)),
    checks: checks.slice(0, MAX_CANDIDATES),
    keys: new Set(checks.map(keyOf)),
    data: new Set(addedLines(before, after).flatMap(({ text }) => valuesOf(text))),
  };
}

export function hasMoved({ unit, check }: Loss, revision: Revision, gains: Gains): boolean {
  const { suite, units, keys } = gains;
  if (check && isTelling(check) && (keys.has(check.key) || becameRow(check, gains))) return true;
  return units.slice(0, MAX_CANDIDATES).some((other) => {
    if (other.kind === "helper" && isNewlyCalled(other, unit, revision)) return other.checks.some(isLive);
    if (other.kind !== unit.kind || other.kind === "rest") return false;
    const isSameUnit = other.name === unit.name || unitLikeness(unit, revision.before, other, suite) >= MOVED;
    return isSameUnit && (!check || makesUpFor(other, check, unit));
  });
}

/** Whether a new check is this one with some of its data taken out into a table. */
function becameRow(check: Check, { checks, data }: Gains): boolean {
  const values = checkValues(check);
  const names = namesIn(check);
  const isTemplate = (other: Check) =>
    other.strength === check.strength && names.every((name) => checkWords(other).has(name)) &&
    checkValues(other).length < values.length && checkValues(other).every((value) => values.includes(value));
  return names.length > 0 && values.every((value) => data.has(value)) && checks.some(isTemplate);
}

function isTelling(check: Check): boolean {
  return valuesOf(check.key).length > 0 || checkWords(check).size >= TELLING_WORDS;
}

function isNewlyCalled(helper: Unit, old: Unit, { before, after, successor }: Revision): boolean {
  const [now, call] = [successor.get(old), `${helper.name}(`];
  return now !== undefined && textOf(after, now).includes(call) && !textOf(before, old).includes(call);
}

/** Whether a moved unit checks as much as it did, or at least still has this check. */
function makesUpFor(moved: Unit, check: Check, old: Unit): boolean {
  const standsForIt = (other: Check) =>
    other.key === check.key || other.strength === check.strength && checkLikeness(other, check) >= MOVED;
  // The bare `fail()` of a hand-made check for an error goes when a matcher takes over.
  const needed = liveChecksOf(old).filter(({ operands }) => operands.length > 0).length;
  return liveChecksOf(moved).length >= Math.max(1, needed) || liveChecksOf(moved).some(standsForIt);
}

const liveChecksOf = memoizeWeak((unit: Unit) => unit.checks.filter(isLive));
