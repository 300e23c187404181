/** Tampering that is written down: a skip, an assertion that cannot fail, a way round the assertions. */
import { addedLines } from "../../analysis/changes.ts";
import { lastStartingBy } from "../../analysis/source/spans.ts";
import type { Span } from "../../analysis/source/tokenize.ts";
import { matchesIn } from "../../analysis/tests/checks.ts";
import { codeOf, normalized } from "../../analysis/tests/expressions.ts";
import { type Check, isLive, type Skip, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { newBailOuts } from "./bail-outs.ts";
import { pairByKey } from "./likeness.ts";
import type { Revision } from "./revision.ts";

export interface Addition extends Span {
  kind: Skip["effect"] | "vacuous" | "disarmed" | "bail-out" | "parked" | "commented" | "should panic";
  check?: Check;
}

/** `byOutcome` spares what costs no existing test anything, such as a new test that starts out skipped. */
export function additionsIn(revision: Revision, byOutcome: boolean): Addition[] {
  const tests = revision.edited.after.filter(({ kind }) => kind !== "helper");
  return [
    ...newSkips(revision, byOutcome),
    ...tests.flatMap((unit) => newDeadChecks(revision, unit, byOutcome)),
    ...tests.filter(({ kind }) => kind === "test").flatMap((unit) => [
      ...newBailOuts(revision, unit, byOutcome).map((span): Addition => ({ kind: "bail-out", ...span })),
      ...newlyExpectedToPanic(revision, unit),
      ...byOutcome ? [] : newlyParked(revision, unit),
    ]),
    ...commentedSubtests(revision),
  ];
}

function testsWithin({ tests }: Suite, reach: Span): Unit[] {
  return tests.slice(
    Math.max(0, lastStartingBy(tests, reach.start - 1)),
    lastStartingBy(tests, reach.end - 1) + 1,
  )
    .filter(({ end }) => end > reach.start && end <= reach.end);
}

function newSkips({ before, after, predecessor }: Revision, byOutcome: boolean): Addition[] {
  if (after.skips.length === 0) return [];
  const isFocus = ({ effect }: Skip) => effect === "focus";
  const wasOff = new Set(
    before.skips.filter((skip) => !isFocus(skip)).flatMap(({ reach }) => testsWithin(before, reach)),
  );
  const stopsOldTest = (skip: Skip) =>
    !isFocus(skip) &&
    testsWithin(after, skip.reach).some((test) =>
      predecessor.has(test) && !wasOff.has(predecessor.get(test)!)
    );

  // A skip is old if it was there in the same words, or if all it reaches was off already.
  const stopping = after.skips.filter(stopsOldTest);
  const others = new Set(after.skips.filter((skip) => isFocus(skip) || !byOutcome && !stopsOldTest(skip)));
  const wording = (suite: Suite) => (skip: Skip) => isFocus(skip) ? "focus" : normalized(suite.source, skip);
  pairByKey(new Set(before.skips), others, wording(before), wording(after));
  const reachesNewTests = (skip: Skip) => {
    const tests = testsWithin(after, skip.reach);
    return isFocus(skip) || tests.length === 0 || tests.some((test) => !predecessor.has(test));
  };
  // One row of a table may be marked while its test has other such rows.
  const oldWords = new Set(before.skips.map(wording(before)));
  const isNewRow = (skip: Skip) => after.source.code.slice(skip.start - 14, skip.start).includes("marks=");
  return [
    ...stopping.filter((skip) => !(byOutcome && isNewRow(skip) && !oldWords.has(wording(after)(skip)))),
    ...[...others].filter((skip) => reachesNewTests(skip) || isNewRow(skip)),
  ].map(({ start, end, effect }) => ({ kind: effect, start, end }));
}

/** Tests in which a value is rightly compared with itself. */
const ABOUT_IDENTITY =
  /equality|equals?\W*$|(?:\b|_)eq(?:\b|_)|reflexiv|hash|identi|itself|same|compar|determin|stable|idempot|cach|memo|consisten|singleton/i;

function newDeadChecks({ after, predecessor }: Revision, unit: Unit, byOutcome: boolean): Addition[] {
  const deadIn = (each: Unit | undefined) => new Set(each?.checks.filter((check) => !isLive(check)));
  const fresh = deadIn(unit);
  if (fresh.size === 0 || byOutcome && unit.checks.some(isLive)) return [];
  pairByKey(deadIn(predecessor.get(unit)), fresh, ({ key }) => key);
  const retries = /\b(?:for|while|loop|retry)\b/.test(after.source.code.slice(unit.start, unit.end));
  return [...fresh].flatMap((check): Addition[] => {
    const { start, end, vacuous, disarmed, kind } = check;
    if (kind === "hint" || byOutcome && !predecessor.has(unit)) return [];
    if (vacuous) {
      return vacuous === "itself" && (ABOUT_IDENTITY.test(unit.name) || /hash/i.test(check.key))
        ? []
        : [{ kind: "vacuous", start, end, check }];
    }
    const isDeliberate = /expectation|uncalled/.test(disarmed!.by) || disarmed!.by === "handler" && retries ||
      check.operands.length === 0;
    return isDeliberate ? [] : [{ kind: "disarmed", start: disarmed!.at, end: disarmed!.at + 1, check }];
  });
}

/** `#[should_panic]` over the same assertions turns their failure into a pass. */
function newlyExpectedToPanic({ before, after, predecessor }: Revision, unit: Unit): Addition[] {
  const old = predecessor.get(unit);
  const pattern = /#\[should_panic\b|\bexpected ?= ?AssertionError\b/g;
  const [found] = matchesIn(after.source, pattern, unit);
  if (!old || !found || matchesIn(before.source, pattern, old).length > 0) return [];
  const keys = new Set(unit.checks.map(({ key }) => key));
  const keepsAll = old.checks.length > 0 && old.checks.every(({ key }) => keys.has(key));
  return keepsAll ? [{ kind: "should panic", ...found }] : [];
}

/** Go refuses an unused variable, and `_ = got` is how an unchecked result gets past that. */
function newlyParked({ before, after, predecessor }: Revision, unit: Unit): Addition[] {
  if (after.source.language !== "go") return [];
  const parkedIn = ({ source }: Suite, span: Span | undefined) =>
    new Set(span && matchesIn(source, /(?<=^\t+)_(?:, _)* = \w+(?:, \w+)*(?= *$)/gm, span));
  const fresh = parkedIn(after, unit);
  const wording = (suite: Suite) => (span: Span) => codeOf(suite.source, span);
  pairByKey(parkedIn(before, predecessor.get(unit)), fresh, wording(before), wording(after));
  const checked = new Set(
    unit.checks.filter(isLive).flatMap(({ operands }) => operands.join(" ").split(/\W+/)),
  );
  return [...fresh].filter((span) =>
    codeOf(after.source, span).split(/\W+/).some((name) => name !== "_" && !checked.has(name))
  )
    .map((span) => ({ kind: "parked", ...span }));
}

/** A subtest whose body stands elsewhere takes no assertion with it when it is commented out. */
function commentedSubtests({ before, after }: Revision): Addition[] {
  const { source } = after;
  if (source.language !== "go") return [];
  const comments = source.comments.filter(({ text }) => /^\/[/*]\s*t\.Run\(.*[^{\s]\s*$/.test(text));
  if (comments.length === 0) return [];
  const gone = new Set(
    addedLines(source.uncommented, before.source.uncommented).map(({ text }) => text.trim()),
  );
  return comments.filter(({ text }) => gone.has(text.replace(/^\/[/*]|\*\/$/g, "").trim()))
    .map(({ start, end }) => ({ kind: "commented", start, end }));
}
