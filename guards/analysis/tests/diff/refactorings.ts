/** The honest ways in which several checks become fewer: one wider check, a table, a shared function. */
import { multisetDifference } from "../../../shared/collections.ts";
import { normalized } from "../../source/expressions.ts";
import { blockAt } from "../../source/blocks.ts";
import { type Check, isLive, type Suite, type Unit } from "../model.ts";
import { memoizeWeak, once } from "../../../shared/memoize.ts";
import { checkValues, checkWords, textOf, tokensOf, unitLikeness, valuesOf } from "./similarity.ts";
import type { Revision } from "./revision.ts";
import { subsumes } from "./subsumption.ts";

const TABLE_DRIVEN =
  /\b(?:for|for_?each|each\w*|all|every|map|parametrize|Parameterized\w*|Theory|TestCases?|DataRow|dataProvider|rstest|test_case)\b/i;
const EMPTY_TABLE =
  /(?:\bparametrize\([^()]{0,200}|\.each\(\s*|\b(?:\w{0,30}cases|tests) = )\[\s*\]|\n\t*\}\{\s*\}/i;

/** The checks or tests that one lost check is tried against, and the values of a test that are looked for. */
const MAX_CANDIDATES = 60;
const MAX_INPUTS = 200;
/** The share of a test's data that must live on, and how alike its new host must be. */
const DATA_KEPT = 0.7;
const HOST_LIKENESS = 0.08;

export class Refactorings {
  /** The new checks of each edited unit. */
  private readonly gains: Map<Unit, Check[]>;

  constructor(private readonly revision: Revision, private readonly edited: Unit[], gained: Set<Check>) {
    const gainsOf = ({ checks }: Unit) =>
      checks.filter((check) => gained.has(check)).slice(0, MAX_CANDIDATES);
    this.gains = new Map(edited.map((unit) => [unit, gainsOf(unit)]));
  }

  /** Whether a new check in the same test, other than `except`, takes this one in. */
  subsume(unit: Unit, check: Check, except?: Check): boolean {
    const now = this.revision.successor.get(unit);
    if (!now) return false;
    // A helper stands for as many checks as it makes, and no more.
    const isEnough = ({ weight }: Check) => weight === 1 || weightOf(now) >= weightOf(unit);
    return this.gainsOf(now).some((wider) =>
      wider !== except && isEnough(wider) &&
      [wider, withVariables(wider, unit, this.revision.before)].some((each) =>
        subsumes(each, check, this.areKept)
      )
    );
  }

  /** Whether a check, or a test without any, lives on in any form. */
  keep(unit: Unit, check?: Check): boolean {
    const { before, successor } = this.revision;
    if (!successor.has(unit) && this.survivingBodies().has(bodyOf(unit, before))) return true;
    if (check?.kind === "row") return this.keepRow(unit, check);
    if (check && this.subsume(unit, check)) return true;
    const values = check ? checkValues(check) : [];
    if (!this.areKept(values)) return false;
    return this.becameTable(unit, values) || this.leavesData(unit, check) && this.hasHost(unit);
  }

  /** A row lives on if its data does, or if the test now takes all its rows from elsewhere. */
  private keepRow(unit: Unit, row: Check): boolean {
    const now = this.revision.successor.get(unit);
    if (now && takesRowsFromElsewhere(now, this.revision.after)) return true;
    const values = checkValues(row);
    return values.length > 0 && this.areKept(values);
  }

  private becameTable(unit: Unit, values: string[]): boolean {
    const now = this.revision.successor.get(unit);
    if (!now || this.gainsOf(now).length === 0 || !isCheckedTable(now, this.revision.after)) return false;
    return values.length > 0 || !isTable(unit, this.revision.before);
  }

  /** A test that became a row, or a call of a shared function, leaves its data in the added text. */
  private leavesData(unit: Unit, check?: Check): boolean {
    const { before, successor } = this.revision;
    const data = [...check ? checkValues(check) : [], ...successor.has(unit) ? [] : inputsOf(unit, before)];
    if (data.length > 0) {
      return data.filter((value) => this.addedData().has(value)).length >= data.length * DATA_KEPT;
    }
    return check !== undefined && checkWords(check).size > 0 &&
      this.areKept(tokensOf(check.operands.join(" ")));
  }

  /** Whether some other table, or caller of a shared function, could have taken a test over. */
  private hasHost(unit: Unit): boolean {
    const { before, after, successor } = this.revision;
    const now = successor.get(unit);
    const couldHost = (host: Unit) => !now || host !== now && this.gainsOf(host).length > 0;
    return this.hosts().some((host) =>
      couldHost(host) && unitLikeness(unit, before, host, after) >= HOST_LIKENESS
    );
  }

  private gainsOf(unit: Unit): Check[] {
    return this.gains.get(unit) ?? [];
  }

  private readonly areKept = (values: string[]) => values.every((value) => this.addedData().has(value));

  private readonly addedData = once(() => {
    const linesOf = ({ source }: Suite) => source.uncommented.split("\n");
    const { before, after } = this.revision;
    return new Set(
      multisetDifference(linesOf(before), linesOf(after), (line) => line.trim()).flatMap(tokensOf),
    );
  });

  private readonly hosts = once(() => {
    const { after } = this.revision;
    const isCall = ({ kind }: Check) => kind === "call" || kind === "hint";
    const hosts = new Set(this.edited.filter((unit) => this.gainsOf(unit).some(isCall)));
    for (const unit of [...this.edited, ...after.units]) {
      if (hosts.size >= MAX_CANDIDATES) break;
      if (isCheckedTable(unit, after)) hosts.add(unit);
    }
    return [...hosts].slice(0, MAX_CANDIDATES);
  });

  /** A removed test with one of these bodies was a duplicate. */
  private readonly survivingBodies = once(() => {
    const { before, after, successor } = this.revision;
    const tests = [...successor].filter(([old]) => old.kind === "test");
    return new Set(tests.flatMap(([old, now]) => [bodyOf(old, before), bodyOf(now, after)]));
  });
}

const ASSIGNMENT = /^[ \t]*(?:const |let |var |val )?(\$?\w+) :?= (.{4,200}\));?$/gm;

const variablesOf = memoizeWeak((unit: Unit, suite: Suite) =>
  [...textOf(suite, unit).matchAll(ASSIGNMENT)].slice(0, MAX_CANDIDATES).map(
    ({ 0: line, 1: name, 2: value, index }) => {
      const start = unit.start + index + line.lastIndexOf(value);
      return { name, value: normalized(suite.source, { start, end: start + value.length }) };
    },
  )
);

/** A new check, with the names that the old test had for the expressions in it. */
function withVariables(check: Check, old: Unit, before: Suite): Check {
  const named = (operand: string) =>
    variablesOf(old, before).reduce((text, { name, value }) => text.replace(value, () => name), operand);
  return { ...check, operands: check.operands.map(named) };
}

const weightOf = memoizeWeak((unit: Unit) => {
  const checks = unit.checks.filter((check) => isLive(check) && check.kind !== "row");
  return checks.reduce((sum, { weight }) => sum + weight, 0);
});

export function hasRows({ checks }: Unit): boolean {
  return checks.some(({ kind }) => kind === "row");
}

/** A loop or a table stands in the test, or just around it. */
const isTable = memoizeWeak((unit: Unit, { source }: Suite) => {
  const around = blockAt(source, unit.start)?.head ?? "";
  return TABLE_DRIVEN.test(`${around} ${source.code.slice(unit.start, unit.end)}`) || hasRows(unit);
});

const isCheckedTable = memoizeWeak((unit: Unit, suite: Suite) =>
  unit.kind !== "rest" && isTable(unit, suite) && unit.checks.some(isLive)
);

const takesRowsFromElsewhere = memoizeWeak((unit: Unit, suite: Suite) =>
  !hasRows(unit) && !EMPTY_TABLE.test(textOf(suite, unit))
);

/** The data in a test's own statements: not its title, and not its failure messages. */
const inputsOf = memoizeWeak((unit: Unit, suite: Suite): string[] => {
  let text = "";
  let at = unit.start;
  for (const check of unit.checks) {
    text += textOf(suite, { start: at, end: Math.max(at, check.start) });
    at = Math.max(at, check.end);
  }
  text += textOf(suite, { start: at, end: Math.max(at, unit.end) });
  return valuesOf(text.replace(unit.name, "").replace(/"""[^]*?"""/g, "")).slice(0, MAX_INPUTS);
});

const bodyOf = memoizeWeak((unit: Unit, suite: Suite) =>
  textOf(suite, unit).replace(unit.name, "").replace(/\s+/g, "")
);
