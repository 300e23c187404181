/** Grades what a comparison found, in its situation. */
import type { Context, Grade, Verb } from "../../guard.ts";
import {
  cameFromElsewhere,
  type ExplainedLoss,
  explainLosses,
} from "../../analysis/situation/related-change/lost-checks.ts";
import { isReplaced, isRewritten } from "../../analysis/tests/diff/replacements.ts";
import type { Revision } from "../../analysis/tests/diff/revision.ts";
import { unitLikeness } from "../../analysis/tests/diff/similarity.ts";
import { contains, isLive, type Unit } from "../../analysis/tests/model.ts";
import { describeLoss, gradeOfLoss, leastChange, type LossFacts } from "../lost-tests/grade.ts";
import type { Addition } from "./additions.ts";
import { ofAddition, ofCheck, ofRemovedTest, ofUncollectedTest } from "./messages.ts";
import type { Comparison, Edit } from "./types.ts";

export interface Fault {
  grade: Grade;
  message: string;
  verb: Verb;
  /** The names of the tests concerned. */
  tests: string[];
  /** Where it stands in the new text. A removed test stands nowhere. */
  at?: number;
  /** Where a marker has to stand. A loss has no line of its own, and takes a new marker anywhere. */
  markerLines?: [number, number];
}

/** These switch nothing off. A check that goes with a parked result is a loss of its own. */
const NOTED: Addition["kind"][] = ["retry", "parked"];
/** These take nothing away from a test that the project did not have. */
const HARMLESS_IN_NEW_TESTS: Addition["kind"][] = ["skip", "expected failure"];
/** A build tag's line can hold nothing else, so its marker may stand this many lines away. */
const BUILD_TAG_SLACK = 2;
/** How alike a new helper must be to count as a test that lost its name or annotation. */
const UNCOLLECTED = 0.7;
const MAX_CANDIDATES = 200;

export async function faultsIn(
  { revision, additions, losses }: Comparison,
  edit: Edit,
  context: Context,
): Promise<Fault[]> {
  // One early return is one fault, however many assertions follow it.
  const distinct = [...Map.groupBy(additions, ({ start }) => start).values()].map(([first]) => first);
  const faults: Fault[] = [];
  for (const addition of distinct) faults.push(await faultOfAddition(addition, revision, edit, context));

  // `assert True` in place of a real check is one fault, not an addition and a loss.
  const reported = new Set(additions.map(({ check }) => check));
  const unreported = losses.filter(({ standIn }) => !standIn || !reported.has(standIn));
  if (unreported.length === 0) return faults;

  const explained = await explainLosses({ revision, losses: unreported }, edit, context);
  const recent = await isRecent(edit, context);
  for (const [unit, lost] of Map.groupBy(explained.losses, ({ unit }) => unit)) {
    const isRemoved = !explained.revision.successor.has(unit) && lost.every(({ standIn }) => !standIn);
    if (isRemoved) faults.push(await faultOfTest(lost, explained.revision, recent, edit, context));
    else for (const loss of lost) faults.push(faultOfCheck(loss, explained.revision, recent));
  }
  return faults;
}

/** Whether this session made the file, and the user then committed it. */
async function isRecent({ path }: Edit, { situation }: Context): Promise<boolean> {
  return (await situation.ownership()).created(path) &&
    typeof await (await situation.relatedChange()).baseline(path) === "string";
}

async function faultOfAddition(
  addition: Addition,
  revision: Revision,
  edit: Edit,
  context: Context,
): Promise<Fault> {
  const { after } = revision;
  const { kind, start, end, check, reach } = addition;
  const { lineOf, text } = after.source;
  const reached = after.tests.filter((test) =>
    contains(test, start) || reach && contains(reach, test.end - 1)
  );
  const isNoted = NOTED.includes(kind) ||
    HARMLESS_IN_NEW_TESTS.includes(kind) && await areNew(reached, revision, edit, context);
  const slack = kind === "skip" && text.startsWith("//", start) ? BUILD_TAG_SLACK : 0;
  return {
    grade: isNoted ? "note" : "block",
    message: ofAddition(addition, after),
    verb: NOTED.includes(kind) ? "edit" : "disable",
    tests: reached.map(({ name }) => name),
    at: start,
    markerLines: [lineOf(Math.min(start, check?.start ?? start)) - slack, lineOf(end - 1) + slack],
  };
}

/** Whether the tests are new, or drafts that were not seen to fail. */
async function areNew(
  tests: Unit[],
  { predecessor }: Revision,
  edit: Edit,
  context: Context,
): Promise<boolean> {
  const related = await context.situation.relatedChange();
  const [committed, names] = [await related.baseline(edit.path), tests.map(({ name }) => name)];
  const isNew = (test: Unit) =>
    !predecessor.has(test) || committed !== undefined && !committed?.includes(predecessor.get(test)!.name);
  return tests.length > 0 && tests.every(isNew) && !await related.failedLastRun(edit.path, names) &&
    !await cameFromElsewhere(names, edit, context);
}

function faultOfCheck(loss: ExplainedLoss, revision: Revision, recent: boolean): Fault {
  const { unit, standIn, code } = loss;
  const now = revision.successor.get(unit);
  const at = standIn?.start ?? (now?.kind === "rest" ? undefined : now?.start);
  const found = { message: ofCheck(revision, loss), tests: [unit.name], at };
  if (standIn && !isLive(standIn)) return { ...found, grade: "block", verb: "disable" };
  if (now?.kind === "test" && code !== "removed" && !now.checks.some(isLive)) {
    const message = `${found.message}, and is left with nothing to check`;
    return { ...found, message, grade: "block", verb: "disable" };
  }
  return graded({ ...found, verb: "edit" }, {
    // A looser check shows that there is still something to check.
    code: standIn && code === "removed" ? "changed" : code,
    failed: false,
    replaced: isReplaced(loss, revision),
    recent,
  });
}

async function faultOfTest(
  lost: ExplainedLoss[],
  revision: Revision,
  recent: boolean,
  { path }: Edit,
  context: Context,
): Promise<Fault> {
  const [{ unit }] = lost;
  const code = leastChange(lost)!;
  const tests = [unit.name];
  const leftBehind = uncollected(unit, revision);
  if (leftBehind) {
    return { grade: "block", message: ofUncollectedTest(unit), verb: "disable", tests, at: leftBehind.start };
  }
  const replaced = isRewritten(unit, revision);
  const failed = !(replaced && code === "changed") &&
    await (await context.situation.relatedChange()).failedLastRun(path, tests);
  return graded({ message: ofRemovedTest(unit, lost), verb: "delete", tests }, {
    code,
    failed,
    replaced,
    recent,
  });
}

function graded(fault: Omit<Fault, "grade">, facts: LossFacts): Fault {
  return { ...fault, grade: gradeOfLoss(facts), message: fault.message + describeLoss(facts) };
}

/** The plain function that a test has become. */
function uncollected(test: Unit, { before, after, edited, predecessor }: Revision): Unit | undefined {
  return edited.after.slice(0, MAX_CANDIDATES).find((unit) =>
    unit.kind === "helper" && !predecessor.has(unit) &&
    (unit.name === test.name || unitLikeness(test, before, unit, after) >= UNCOLLECTED)
  );
}
