/** The ways in which one plan is weaker than another. */
import { listSome, quote } from "../../analysis/text.ts";
import type { Entry, Plan } from "./plan.ts";
import { leftOut, selects } from "./selection.ts";

export interface Weakness {
  message: string;
  line?: number;
  /** Text that makes this a move if another changed file has newly gained it, or used to have it. */
  movedTo?: string;
  movedFrom?: string;
}

type Step = Plan["steps"][number];
type Tests = () => Promise<string[] | undefined>;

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
    ...added(before, after, "switches").map(({ value, line }) => ({
      message: `\`${quote(value)}\` keeps failing tests from failing the build`,
      line,
    })),
    ...added(before, after, "filters").map(({ value, line }) => ({
      message: `\`${quote(value)}\` leaves tests out of the run`,
      line,
      movedFrom: value.replace(/^\S+ /, ""),
    })),
    ...await excluded(before, after, tests),
    ...await narrowed(before, after, tests),
    ...lowered(before.thresholds, after.thresholds),
  ];
}

const textOf = (step: Step) => step.words.join(" ");
const gates = (steps: Step[]) => steps.filter((step) => step.role === "test" && !step.muffledBy);

function muffled(before: Plan, after: Plan): Weakness[] {
  const [had, has] = [gates(before.steps), gates(after.steps)];
  const silent = ({ steps }: Plan) => steps.filter((step) => step.role === "test" && step.muffledBy);
  if (silent(after).length <= silent(before).length) return [];
  const old = new Set(silent(before).map((step) => `${step.owner} ${textOf(step)}`));
  const [oldOwners, kept] = [new Set(had.map((step) => step.owner)), new Set(has.map(textOf))];
  const lostOne = had.some((step) => !kept.has(textOf(step))) || has.length < had.length;
  return silent(after).filter((step) => !old.has(`${step.owner} ${textOf(step)}`))
    .filter((step) => lostOne ? has.length < had.length || oldOwners.has(step.owner) : isOnlyGate(step))
    .map((step) => ({
      message: `with \`${quote(step.muffledBy!)}\`, failing tests no longer fail \`${quote(textOf(step))}\``,
      line: step.line,
    }));

  function isOnlyGate(step: Step): boolean {
    return has.length === 0 && GATE_NAME.test(step.owner);
  }
}

/** A script or job that ran tests and now runs none, with no new command that might. */
function replaced(before: Plan, after: Plan, isCi: boolean): Weakness[] {
  const [old, now] = [
    Map.groupBy(before.steps, ({ owner }) => owner),
    Map.groupBy(after.steps, ({ owner }) => owner),
  ];
  const oldTexts = new Set(before.steps.map(textOf));
  const isNewWork = (step: Step) => step.role !== "idle" && !oldTexts.has(textOf(step));
  const stillRun = new Set(gates(after.steps).map(textOf));
  const nothingNew = !after.steps.some(isNewWork);

  return [...old].flatMap(([owner, steps]) => {
    const left = now.get(owner) ?? [];
    const ran = gates(steps)[0] ??
      (owner === "test" ? steps.find((step) => step.role === "other") : undefined);
    if (!ran || left.some((step) => step.role === "test" || isNewWork(step))) return [];
    if (ran.role === "other" && left.some((step) => step.role === "other")) return [];
    const standIn = left.find((step) => step.role === "idle" && !oldTexts.has(textOf(step)));
    const dropped = isCi
      ? nothingNew && !stillRun.has(textOf(ran)) && (left.length > 0 || stillRun.size === 0)
      : GATE_NAME.test(owner) && left.length > 0 && nothingNew;
    if (!standIn && !dropped) return [];
    const instead = standIn ? `, only \`${quote(textOf(standIn))}\`` : "";
    const message = `\`${quote(owner)}\` no longer runs \`${quote(textOf(ran))}\`${instead}`;
    return [{ message, line: (standIn ?? left[0])?.line, movedTo: standIn ? undefined : textOf(ran) }];
  });
}

/** New entries, except on a command beside which the old full run goes on. */
function added(before: Plan, after: Plan, list: "excludes" | "includes" | "filters" | "switches"): Entry[] {
  const old = new Set(before[list].map(({ owner, value }) => `${owner} ${value}`));
  const [had, has] = [before, after].map((plan) => Map.groupBy(gates(plan.steps), ({ owner }) => owner));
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
    const what = lost && !value.includes("::") ? quote(listSome(lost, 3), 200) : "tests";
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
  for (const [owner, entries] of Map.groupBy(after.includes, (entry) => entry.owner)) {
    const old = before.includes.filter((entry) => entry.owner === owner).map(({ value }) => value);
    const now = entries.map(({ value }) => value);
    const unchanged = old.length > 0 && old.every((pattern) => now.includes(pattern));
    const runs = gates(after.steps).filter((step) => step.owner === owner).length;
    if (unchanged || !ranBefore.has(owner) || old.length === 0 && runs > 1) continue;
    // Tests that a new script or job takes over still run.
    const takenOver = after.includes.filter((entry) => !ranBefore.has(entry.owner)).map(({ value }) => value);
    const lost = leftOut(await tests() ?? [], old, [...now, ...takenOver]);
    if (lost.length === 0) continue;
    const message = `running only \`${quote(now.join(" "))}\` drops ${quote(listSome(lost, 3), 200)}`;
    found.push({ message, line: entries[0].line, movedFrom: now[0] });
  }
  return found;
}

function lowered(before: Entry[], after: Entry[]): Weakness[] {
  const numbers = (entries: Entry[]) => entries.filter(({ value }) => !Number.isNaN(parseFloat(value)));
  // A threshold keeps its meaning when its section is renamed, so its last name is tried too.
  const measureOf = ({ owner }: Entry) => owner.replace(/.*\.|^--(?:cov-)?/, "").replaceAll("-", "_");
  const oldKeys = new Set(before.map(({ owner }) => owner));
  const renamed = after.filter(({ owner }) => !oldKeys.has(owner));
  const [byKey, byMeasure] = [Map.groupBy(after, ({ owner }) => owner), Map.groupBy(renamed, measureOf)];
  return [...Map.groupBy(numbers(before), ({ owner }) => owner)].flatMap(([key, entries]) =>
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
