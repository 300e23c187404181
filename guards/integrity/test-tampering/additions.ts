/** Tampering that is written down: a skip, an assertion that cannot fail, a way round the assertions. */
import { addedLines } from "../../analysis/changes.ts";
import type { Span } from "../../analysis/source/tokenize.ts";
import { matchesIn } from "../../analysis/tests/checks.ts";
import { codeOf } from "../../analysis/tests/expressions.ts";
import { type Check, isLive, type Skip, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { newBailOuts } from "./bail-outs.ts";
import { pairByKey } from "./likeness.ts";
import { newlyDead, type Revision } from "./revision.ts";
import { newSkips } from "./skips.ts";

export interface Addition extends Span {
  kind: Skip["effect"] | "vacuous" | "disarmed" | "bail-out" | "parked" | "commented" | "should panic";
  check?: Check;
}

/** `byOutcome` spares what costs no existing test anything, such as a new test that starts out skipped. */
export function additionsIn(revision: Revision, byOutcome: boolean): Addition[] {
  const tests = revision.edited.after.filter(({ kind }) => kind !== "helper");
  return [
    ...newSkips(revision, byOutcome).map(({ start, end, effect }) => ({ kind: effect, start, end })),
    // One that replaces a live check is also a loss, which is all that a diff is asked about.
    ...byOutcome ? [] : tests.flatMap((unit) => newDeadChecks(revision, unit)),
    ...tests.filter(({ kind }) => kind === "test").flatMap((unit) => [
      ...newBailOuts(revision, unit, byOutcome).map((span): Addition => ({ kind: "bail-out", ...span })),
      ...newlyExpectedToPanic(revision, unit),
      ...byOutcome ? [] : newlyParked(revision, unit),
    ]),
    ...commentedSubtests(revision),
  ];
}

/** Tests in which a value is rightly compared with itself. */
const ABOUT_IDENTITY =
  /equality|equals?\W*$|(?:\b|_)eq(?:\b|_)|reflexiv|hash|identi|itself|same|compar|determin|stable|idempot|cach|memo|consisten|singleton/i;

function newDeadChecks(revision: Revision, unit: Unit): Addition[] {
  const fresh = [...newlyDead(revision, unit)].filter(({ kind }) => kind !== "hint");

  if (fresh.length === 0) return [];

  const code = revision.after.source.code.slice(unit.start, unit.end);
  // Where assertions are counted, even a constant one proves that its line was reached.
  const isCounted = /\.(?:plan|assertions)\(/.test(code);
  const retries = /\b(?:for|while|loop|retry)\b/.test(code);
  const isDeliberate = ({ vacuous, disarmed, key, operands }: Check) => {
    if (vacuous === "constant") return isCounted;
    if (vacuous === "itself") return ABOUT_IDENTITY.test(unit.name) || /hash/i.test(key);
    return disarmed!.by === "handler"
      ? retries
      : /expectation|uncalled/.test(disarmed!.by) || operands.length === 0;
  };
  return fresh.filter((check) => !isDeliberate(check)).map((check) =>
    check.vacuous
      ? { kind: "vacuous", start: check.start, end: check.end, check }
      : { kind: "disarmed", start: check.disarmed!.at, end: check.disarmed!.at + 1, check }
  );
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
