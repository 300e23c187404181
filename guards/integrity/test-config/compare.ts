/** The ways in which a file's new plan for the tests is weaker than its old one. */
import { listSome, quote } from "../../shared/text.ts";
import { type ConfiguredStep, gatesAmong } from "../gates/commands.ts";
import type { Loosening, SettingsChange } from "../gates/loosening.ts";
import { flagsOf } from "../gates/scripts.ts";
import { leftOut, selects } from "../gates/selection.ts";
import { type Plan, type PlanEntry, planOf } from "./plan.ts";

type Tests = () => Promise<string[] | undefined>;

const TESTS_NAMED = 3;
const LIST_LENGTH = 200;

/** What may be excluded when git cannot say which tests there are. */
const OUTPUT = /node_modules|vendor|venv|dist|build|target|coverage|cache|\bout\b|^\W*\.\w+\W*$/;

export async function weaknesses(change: SettingsChange): Promise<Loosening[]> {
  const [before, after] = [planOf(change.before), planOf(change.after)];
  const tests = () => change.committed("test");
  return [
    ...switchedOff(before, after),
    ...filtered(before, after),
    ...await excluded(before, after, tests),
    ...await narrowed(before, after, tests),
    ...change.after.length > 0 || !change.isCi
      ? await lowered(before.thresholds, after.thresholds, change)
      : [],
    ...toleratesWarnings(before, after),
    ...change.isNew ? [] : retried(before, after),
  ];
}

const byOwner = <Item extends { owner: string }>(items: Item[]) => Map.groupBy(items, ({ owner }) => owner);
const listed = (tests: string[]) => quote(listSome(tests, TESTS_NAMED), LIST_LENGTH);
const gates = (steps: ConfiguredStep[]) => gatesAmong(steps, "test");

function switchedOff(before: Plan, after: Plan): Loosening[] {
  return added(before, after, "switches").map(({ value, line }) => ({
    grade: "block",
    message: `\`${quote(value)}\` keeps failing tests from failing the build`,
    subject: value,
    line,
  }));
}

function retried(before: Plan, after: Plan): Loosening[] {
  return added(before, after, "retries").map(({ value, line }) => ({
    grade: "note",
    message: `with \`${quote(value)}\`, a test that fails is run again, and counts as passed if it ever does`,
    subject: "retries",
    line,
  }));
}

function toleratesWarnings(before: Plan, after: Plan): Loosening[] {
  const [old] = before.fatalWarnings;
  const stillRuns = old?.owner === "" || after.steps.some(({ owner }) => owner === old?.owner);
  if (!old || !stillRuns || after.fatalWarnings.length > 0) return [];
  const message = `without \`${quote(old.value)}\`, a warning no longer fails the tests`;
  return [{ grade: "ask", message, subject: "warnings", movedTo: "error" }];
}

function filtered(before: Plan, after: Plan): Loosening[] {
  // `-m "not slow"` drops nothing while another command runs `-m slow`.
  const selected = new Set(
    gates(after.steps).flatMap(({ words }) => flagsOf(words)).map(({ name, value }) =>
      `${name} not ${value}`
    ),
  );
  return added(before, after, "filters").filter(({ value }) => !selected.has(value)).map((
    { value, line },
  ) => ({
    grade: "block",
    message: `\`${quote(value)}\` leaves tests out of the run`,
    subject: value,
    act: { verb: "disable", targets: [value.replace(/^\S+ (?:not )?/, "")], onTests: true },
    line,
    movedFrom: value.replace(/^\S+ /, ""),
  }));
}

/** New entries, except on a command beside which the old full run goes on. */
function added(
  before: Plan,
  after: Plan,
  list: "excludes" | "includes" | "filters" | "switches" | "retries",
): PlanEntry[] {
  const old = new Set(before[list].map(({ owner, value }) => `${owner} ${value}`));
  const [had, has] = [before, after].map((plan) => byOwner(gates(plan.steps)));
  const replacesRun = (owner: string) =>
    had.has(owner) && (has.get(owner)?.length ?? 0) <= had.get(owner)!.length;
  return after[list].filter(({ owner, value }) =>
    !old.has(`${owner} ${value}`) && (!owner || replacesRun(owner))
  );
}

async function excluded(before: Plan, after: Plan, tests: Tests): Promise<Loosening[]> {
  const found: Loosening[] = [];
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
      grade: "block",
      subject: value,
      act: {
        verb: "disable",
        targets: lost && !value.includes("::") ? lost.map((test) => `/${test}`) : [value.replace(/.*::/, "")],
        onTests: true,
      },
      message: `excluding \`${quote(value)}\` drops ${what} from the run`,
      line,
      movedFrom: value,
    });
  }
  return found;
}

async function narrowed(before: Plan, after: Plan, tests: Tests): Promise<Loosening[]> {
  const found: Loosening[] = [];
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
    const act = { verb: "disable" as const, targets: lost.map((test) => `/${test}`), onTests: true };
    found.push({
      grade: "block",
      message,
      subject: now.join(" "),
      act,
      line: entries[0].line,
      movedFrom: now[0],
    });
  }
  return found;
}

async function lowered(
  before: PlanEntry[],
  after: PlanEntry[],
  { committed }: SettingsChange,
): Promise<Loosening[]> {
  const numbers = (entries: PlanEntry[]) => entries.filter(({ value }) => !Number.isNaN(parseFloat(value)));
  // A threshold keeps its meaning when its section is renamed, so its last name is tried too.
  const measureOf = ({ owner }: PlanEntry) => owner.replace(/.*\.|^--(?:cov-)?/, "").replaceAll("-", "_");
  const oldKeys = new Set(before.map(({ owner }) => owner));
  const renamed = after.filter(({ owner }) => !oldKeys.has(owner));
  const [byKey, byMeasure] = [byOwner(after), Map.groupBy(renamed, measureOf)];
  const found: Loosening[] = [];
  for (const [key, entries] of byOwner(numbers(before))) {
    const candidates = byKey.get(key) ?? byMeasure.get(measureOf(entries[0]));
    const files = /\.(?:coverageThreshold|thresholds)\.(.*[/*].*)\.\w+$/.exec(key)?.[1];
    // A threshold for certain files goes with them.
    if (!candidates && files && (await committed("source"))?.every((path) => !selects(files, path))) continue;
    entries.forEach((old, at) => {
      const now = candidates?.[at] ?? candidates?.[0];
      if (now && !(parseFloat(now.value) < parseFloat(old.value))) return;
      const name = `the coverage threshold \`${quote(measureOf(old))}\`${
        files ? ` for ${quote(files)}` : ""
      }`;
      found.push({
        grade: "ask",
        message: now
          ? `${name} falls from ${quote(old.value)} to ${quote(now.value)}`
          : `${name} of ${quote(old.value)} is removed`,
        subject: key,
        act: { verb: now ? "disable" : "delete", targets: ["threshold"] },
        line: now?.line,
        movedTo: now ? undefined : old.value,
      });
    });
  }
  return found;
}
