/** Tampering that is written down: a skip, an assertion that cannot fail, a way round the assertions. */
import { addedLines } from "../../analysis/edits/changes.ts";
import type { Span } from "../../analysis/source/lexer/tokenize.ts";
import { matchesIn } from "../../analysis/tests/checks.ts";
import type { Occurrence } from "../../analysis/tests/finders.ts";
import { frameworkOf } from "../../analysis/tests/frameworks.ts";
import { codeOf, normalized } from "../../analysis/source/expressions.ts";
import {
  type Check,
  contains,
  isLive,
  type Skip,
  type Suite,
  type Unit,
} from "../../analysis/tests/model.ts";
import { newBailOuts, newExitsInCI, newSkipsOnFailure } from "./early-exits.ts";
import { keyOf } from "../../analysis/tests/diff/similarity.ts";
import { pairByKey } from "../../analysis/tests/diff/pairing.ts";
import { newlyDead, type Revision } from "../../analysis/tests/diff/revision.ts";
import { newSkips } from "./skips.ts";

export interface Addition extends Span {
  kind:
    | Skip["effect"]
    | "vacuous"
    | "disarmed"
    | "bail-out"
    | "parked"
    | "commented"
    | "should panic"
    | "retry";
  check?: Check;
  /** The code whose tests it applies to, where that is more than the test around it. */
  reach?: Span;
}

export function additionsIn(revision: Revision): Addition[] {
  const units = revision.edited.after.filter(({ kind }) => kind !== "helper");
  const tests = units.filter(({ kind }) => kind === "test");
  return [
    ...newSkips(revision).map((skip) => ({ ...addition(skip.effect, skip), reach: skip.reach })),
    ...units.flatMap((unit) => newDeadChecks(revision, unit)),
    ...tests.flatMap((test) => [
      ...newBailOuts(revision, test).map((span) => addition("bail-out", span)),
      ...newExitsInCI(revision, test).map((span) => addition("skip in CI", span)),
      ...newSkipsOnFailure(revision, test).map((span) => addition("bail-out", span)),
      ...newlyExpectedToPanic(revision, test).map((span) => addition("should panic", span)),
      ...newlyParked(revision, test).map((span) => addition("parked", span)),
    ]),
    ...newRetries(revision),
    ...commentedSubtests(revision).map((span) => addition("commented", span)),
  ];
}

function addition(kind: Addition["kind"], { start, end }: Span, check?: Check): Addition {
  return { kind, start, end, check };
}

/** Tests in which a value is rightly compared with itself. */
const ABOUT_IDENTITY =
  /equality|equals?\W*$|(?:\b|_)eq(?:\b|_)|reflexiv|hash|identi|itself|same|compar|determin|stable|idempot|cach|memo|consisten|singleton|reproduc|repeatab|twice/i;
/** Two objects that are made alike are equal only if their class says so. */
const NEW_OBJECT = /^(?:new )?(?:\w+\.)*[A-Z]\w*\([^()]*\)$/;
const CAPITALISED_CLASSES_ONLY = /^(?:python|javascript|java|kotlin|php)$/;
/** Where assertions are counted, even a constant one proves that its line was reached. */
const COUNTS_ASSERTIONS = /\.(?:plan|assertions)\(/;
const RETRIES = /\b(?:for|while|loop|retry)\b/;

function newDeadChecks(revision: Revision, unit: Unit): Addition[] {
  const fresh = [...newlyDead(revision, unit)].filter(({ kind }) => kind !== "hint");
  if (fresh.length === 0) return [];
  const code = revision.after.source.code.slice(unit.start, unit.end);
  const [isCounted, retries] = [COUNTS_ASSERTIONS.test(code), RETRIES.test(code)];

  function hasPurpose({ vacuous, disarmed, key, operands }: Check): boolean {
    if (vacuous === "constant") return isCounted;
    if (vacuous === "itself") {
      return ABOUT_IDENTITY.test(unit.name) || /hash/i.test(key) ||
        CAPITALISED_CLASSES_ONLY.test(revision.after.source.language) && NEW_OBJECT.test(operands[0]);
    }
    if (disarmed?.by === "handler") return retries;
    return disarmed?.by === "expectation" || disarmed?.by === "uncalled" || operands.length === 0;
  }

  return fresh.filter((check) => !hasPurpose(check)).map((check) => {
    if (check.vacuous) return addition("vacuous", check, check);
    const { at } = check.disarmed!;
    return addition("disarmed", { start: at, end: at + 1 }, check);
  });
}

/** Retries that reach a test which used to have to pass at once. */
function newRetries({ before, after, predecessor }: Revision): Addition[] {
  const retriesIn = ({ source }: Suite) => frameworkOf(source).retries?.flatMap((find) => find(source)) ?? [];
  const found = retriesIn(after);
  if (found.length === 0 || before.tests.length === 0) return [];
  const wordingIn = ({ source }: Suite) => ({ start, end, call }: Occurrence) =>
    normalized(source, { start, end: call?.start === start ? call.end : end });
  const fresh = new Set(found);
  pairByKey(new Set(retriesIn(before)), fresh, wordingIn(before), wordingIn(after));
  const isInNewTest = ({ start }: Span) =>
    after.tests.some((test) => contains(test, start) && !predecessor.has(test));
  return [...fresh].filter((retry) => !isInNewTest(retry)).map((retry) => addition("retry", retry));
}

const EXPECTS_PANIC = /#\[should_panic\b|\bexpected ?= ?AssertionError\b/g;

/** `#[should_panic]` over the same assertions turns their failure into a pass. */
function newlyExpectedToPanic({ before, after, predecessor }: Revision, test: Unit): Span[] {
  const old = predecessor.get(test);
  const [found] = matchesIn(after.source, EXPECTS_PANIC, test);
  if (!old || !found || matchesIn(before.source, EXPECTS_PANIC, old).length > 0) return [];
  const keys = new Set(test.checks.map(keyOf));
  const keepsAll = old.checks.length > 0 && old.checks.every((check) => keys.has(keyOf(check)));
  return keepsAll ? [found] : [];
}

const PARKED = /(?<=^\t+)_(?:, _)* = \w+(?:, \w+)*(?= *$)/gm;

/** Go refuses an unused variable, and `_ = got` is how an unchecked result gets past that. */
function newlyParked({ before, after, predecessor }: Revision, test: Unit): Span[] {
  if (after.source.language !== "go") return [];
  const parkedIn = ({ source }: Suite, unit?: Unit) => new Set(unit && matchesIn(source, PARKED, unit));
  const codeIn = ({ source }: Suite) => (span: Span) => codeOf(source, span);
  const fresh = parkedIn(after, test);
  pairByKey(parkedIn(before, predecessor.get(test)), fresh, codeIn(before), codeIn(after));

  const checked = new Set(
    test.checks.filter(isLive).flatMap(({ operands }) => operands.join(" ").split(/\W+/)),
  );
  const isUnchecked = (name: string) => name !== "_" && !checked.has(name);
  return [...fresh].filter((span) => codeOf(after.source, span).split(/\W+/).some(isUnchecked));
}

const COMMENTED_SUBTEST = /^\/[/*]\s*t\.Run\(.*[^{\s]\s*$/;

/** A subtest whose body stands elsewhere takes no assertion with it when it is commented out. */
function commentedSubtests({ before, after: { source } }: Revision): Span[] {
  if (source.language !== "go") return [];
  const comments = source.comments.filter(({ text }) => COMMENTED_SUBTEST.test(text));
  if (comments.length === 0) return [];
  const removedLines = addedLines(source.uncommented, before.source.uncommented);
  const removed = new Set(removedLines.map(({ text }) => text.trim()));
  return comments.filter(({ text }) => removed.has(text.replace(/^\/[/*]|\*\/$/g, "").trim()));
}
