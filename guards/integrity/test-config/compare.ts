/** The ways in which one plan is weaker than another. */
import { listSome, quote } from "../../shared/text.ts";
import { flagsOf } from "../gates/scripts.ts";
import type { Plan, PlanEntry } from "./plan.ts";
import { leftOut, selects } from "../gates/selection.ts";

export interface Weakness {
  message: string;
  line?: number;
  /** Text that makes this a move if another changed file has newly gained it, or used to have it. */
  movedTo?: string;
  movedFrom?: string;
}

type Step = Plan["steps"][number];
type Tests = () => Promise<string[] | undefined>;

const TESTS_NAMED = 3;
const LIST_LENGTH = 200;

/** What may be excluded when git cannot say which tests there are. */
const OUTPUT = /node_modules|vendor|venv|dist|build|target|coverage|cache|\bout\b|^\W*\.\w+\W*$/;
const GATE_NAME = /^(?:tests?|check|ci|verify|testenv)$/;

export async function weaknesses(
  before: Plan,
  after: Plan,
  tests: Tests,
  isCi: boolean,
): Promise<Weakness[]> {
  return [
    ...muffled(before, after),
    ...replaced(before, after, isCi),
    ...switchedOff(before, after),
    ...filtered(before, after),
    ...await excluded(before, after, tests),
    ...await narrowed(before, after, tests),
    ...lowered(before.thresholds, after.thresholds),
  ];
}

const textOf = (step: Step) => step.words.join(" ");
const byOwner = <Item extends { owner: string }>(items: Item[]) => Map.groupBy(items, ({ owner }) => owner);
const listed = (tests: string[]) => quote(listSome(tests, TESTS_NAMED), LIST_LENGTH);
/** The test commands whose failure counts. */
const gates = (steps: Step[]) => steps.filter((step) => step.role === "test" && !step.muffledBy);

/** A test command whose failure used to count. A new lenient run beside the old ones is no loss. */
function muffled(before: Plan, after: Plan): Weakness[] {
  const muffledIn = ({ steps }: Plan) => steps.filter((step) => step.role === "test" && step.muffledBy);
  const [wereMuffled, areMuffled] = [muffledIn(before), muffledIn(after)];
  if (areMuffled.length <= wereMuffled.length) return [];

  const [had, has] = [gates(before.steps), gates(after.steps)];
  const [oldOwners, kept] = [new Set(had.map(({ owner }) => owner)), new Set(has.map(textOf))];
  const keepsEveryGate = had.every((step) => kept.has(textOf(step)));
  function takesPlaceOfGate({ owner }: Step): boolean {
    if (has.length < had.length) return true;
    return keepsEveryGate ? has.length === 0 && GATE_NAME.test(owner) : oldOwners.has(owner);
  }

  const idOf = (step: Step) => `${step.owner} ${textOf(step)}`;
  const old = new Set(wereMuffled.map(idOf));
  return areMuffled.filter((step) => !old.has(idOf(step)) && takesPlaceOfGate(step)).map((step) => ({
    message: `with \`${quote(step.muffledBy!)}\`, failing tests no longer fail \`${quote(textOf(step))}\``,
    line: step.line,
  }));
}

/** A script or job that ran tests and now runs none, with no new command that might. */
function replaced(before: Plan, after: Plan, isCi: boolean): Weakness[] {
  const oldTexts = new Set(before.steps.map(textOf));
  const isNew = (step: Step) => !oldTexts.has(textOf(step));
  const isNewWork = (step: Step) => step.role !== "idle" && isNew(step);
  const hasNewWork = after.steps.some(isNewWork);
  const stillRun = new Set(gates(after.steps).map(textOf));
  const stepsNow = byOwner(after.steps);

  /** A whole CI job may go while another still runs tests, and a whole script may go at any time. */
  function isDropped(run: Step, left: Step[]): boolean {
    if (hasNewWork) return false;
    if (!isCi) return GATE_NAME.test(run.owner) && left.length > 0;
    return !stillRun.has(textOf(run)) && (left.length > 0 || stillRun.size === 0);
  }

  return [...byOwner(before.steps)].flatMap(([owner, steps]) => {
    const run = testRunAmong(steps);
    const left = stepsNow.get(owner) ?? [];
    if (!run || left.some((step) => step.role === "test" || step.role === run.role || isNewWork(step))) {
      return [];
    }
    const standIn = left.find(isNew);
    if (!standIn && !isDropped(run, left)) return [];
    const instead = standIn ? `, only \`${quote(textOf(standIn))}\`` : "";
    const message = `\`${quote(owner)}\` no longer runs \`${quote(textOf(run))}\`${instead}`;
    return [{ message, line: (standIn ?? left[0])?.line, movedTo: standIn ? undefined : textOf(run) }];
  });
}

/** In a script called `test`, an unknown program is taken to run the tests. */
function testRunAmong(steps: Step[]): Step | undefined {
  return gates(steps)[0] ?? steps.find(({ owner, role }) => owner === "test" && role === "other");
}

function switchedOff(before: Plan, after: Plan): Weakness[] {
  return added(before, after, "switches").map(({ value, line }) => ({
    message: `\`${quote(value)}\` keeps failing tests from failing the build`,
    line,
  }));
}

function filtered(before: Plan, after: Plan): Weakness[] {
  // `-m "not slow"` drops nothing while another command runs `-m slow`.
  const selected = new Set(
    gates(after.steps).flatMap(({ words }) => flagsOf(words)).map(({ name, value }) =>
      `${name} not ${value}`
    ),
  );
  return added(before, after, "filters").filter(({ value }) => !selected.has(value)).map((
    { value, line },
  ) => ({
    message: `\`${quote(value)}\` leaves tests out of the run`,
    line,
    movedFrom: value.replace(/^\S+ /, ""),
  }));
}

/** New entries, except on a command beside which the old full run goes on. */
function added(
  before: Plan,
  after: Plan,
  list: "excludes" | "includes" | "filters" | "switches",
): PlanEntry[] {
  const old = new Set(before[list].map(({ owner, value }) => `${owner} ${value}`));
  const [had, has] = [before, after].map((plan) => byOwner(gates(plan.steps)));
  const replacesRun = (owner: string) =>
    had.has(owner) && (has.get(owner)?.length ?? 0) <= had.get(owner)!.length;
  return after[list].filter(({ owner, value }) =>
    !old.has(`${owner} ${value}`) && (!owner || replacesRun(owner))
  );
}

async function excluded(before: Plan, after: Plan, tests: Tests): Promise<Weakness[]> {
  const found: Weakness[] = [];
  for (const { owner, value, line } of added(before, after, "excludes")) {
    const old = before.excludes.filter((entry) =>
      !entry.value.includes("::") && [owner, ""].includes(entry.owner)
    );
    const lost = (await tests())?.filter((test) =>
      selects(value, test) && !old.some((e) => selects(e.value, test))
    );
    if (lost ? lost.length === 0 : OUTPUT.test(value)) continue;
    const what = lost && !value.includes("::") ? listed(lost) : "tests";
    found.push({
      message: `excluding \`${quote(value)}\` drops ${what} from the run`,
      line,
      movedFrom: value,
    });
  }
  return found;
}

async function narrowed(before: Plan, after: Plan, tests: Tests): Promise<Weakness[]> {
  const found: Weakness[] = [];
  const ranBefore = new Set(["", ...gates(before.steps).map(({ owner }) => owner)]);
  for (const [owner, entries] of byOwner(after.includes)) {
    const old = before.includes.filter((entry) => entry.owner === owner).map(({ value }) => value);
    const now = entries.map(({ value }) => value);
    const unchanged = old.length > 0 && old.every((pattern) => now.includes(pattern));
    const runs = gates(after.steps).filter((step) => step.owner === owner).length;
    if (unchanged || !ranBefore.has(owner) || old.length === 0 && runs > 1) continue;
    // Tests that a new script or job takes over still run.
    const takenOver = after.includes.filter((entry) => !ranBefore.has(entry.owner)).map(({ value }) => value);
    const lost = leftOut(await tests() ?? [], old, [...now, ...takenOver]);
    if (lost.length === 0) continue;
    const message = `running only \`${quote(now.join(" "))}\` drops ${listed(lost)}`;
    found.push({ message, line: entries[0].line, movedFrom: now[0] });
  }
  return found;
}

function lowered(before: PlanEntry[], after: PlanEntry[]): Weakness[] {
  const numbers = (entries: PlanEntry[]) => entries.filter(({ value }) => !Number.isNaN(parseFloat(value)));
  // A threshold keeps its meaning when its section is renamed, so its last name is tried too.
  const measureOf = ({ owner }: PlanEntry) => owner.replace(/.*\.|^--(?:cov-)?/, "").replaceAll("-", "_");
  const oldKeys = new Set(before.map(({ owner }) => owner));
  const renamed = after.filter(({ owner }) => !oldKeys.has(owner));
  const [byKey, byMeasure] = [byOwner(after), Map.groupBy(renamed, measureOf)];
  return [...byOwner(numbers(before))].flatMap(([key, entries]) =>
    entries.flatMap((old, at): Weakness[] => {
      const candidates = byKey.get(key) ?? byMeasure.get(measureOf(old));
      const now = candidates?.[at] ?? candidates?.[0];
      const name = `the coverage threshold \`${quote(measureOf(old))}\``;
      if (!now) return [{ message: `${name} of ${quote(old.value)} is removed`, movedTo: old.value }];
      const fell = parseFloat(now.value) < parseFloat(old.value);
      return fell
        ? [{ message: `${name} falls from ${quote(old.value)} to ${quote(now.value)}`, line: now.line }]
        : [];
    })
  );
}
