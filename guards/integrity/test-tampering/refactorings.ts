/** The honest ways in which several checks become fewer. */
import { addedLines } from "../../analysis/changes.ts";
import { blockAt } from "../../analysis/source/blocks.ts";
import { type Check, isLive, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { once } from "../../analysis/values.ts";
import {
  checkValues,
  checkWords,
  isPartOf,
  likeness,
  remembering,
  textOf,
  tokensOf,
  unitWords,
  valuesOf,
} from "./likeness.ts";
import type { Revision } from "./revision.ts";

const TABLE_DRIVEN =
  /\b(?:for|for_?each|each\w*|all|every|map|parametrize|Parameterized\w*|Theory|TestCases?|DataRow|dataProvider|rstest|test_case)\b/i;
/** The checks or tests that one lost check is tried against. */
const CANDIDATES = 60;

interface Refactorings {
  /** Whether a new check in the same test, other than `except`, takes this one in. */
  isSubsumed(unit: Unit, check: Check, except?: Check): boolean;
  /** Whether a check, or a test without any, lives on in any form. */
  isRefactored(unit: Unit, check?: Check): boolean;
}

/** `gained` are the new checks of the `edited` units. */
export function refactorings(
  { before, after, successor }: Revision,
  edited: Unit[],
  gained: Set<Check>,
): Refactorings {
  const addedData = once(() => {
    const trimmed = ({ source }: Suite) => source.uncommented.replace(/^[ \t]+/gm, "");
    return new Set(addedLines(trimmed(before), trimmed(after)).flatMap(({ text }) => tokensOf(text)));
  });
  const areKept = (values: string[]) => values.every((value) => addedData().has(value));
  const gainsOf = (unit: Unit | undefined) =>
    unit?.checks.filter((check) => gained.has(check)).slice(0, CANDIDATES) ?? [];
  const gains = new Map(edited.map((unit) => [unit, gainsOf(unit)]));
  const tables = once(() =>
    new Set(
      [...edited, ...after.units].filter((unit) =>
        unit.kind !== "rest" && isTable(unit, after) && unit.checks.some(isLive)
      ),
    )
  );
  const sharers = once(() =>
    edited.filter((unit) => gains.get(unit)!.some(({ kind }) => kind === "call" || kind === "hint"))
  );
  const hostsToTry = once(() => [...sharers(), ...tables()].slice(0, CANDIDATES));
  const bodies = once(() =>
    new Set(
      [...successor].flatMap(([old, now]) =>
        old.kind === "test" ? [bodyOf(old, before), bodyOf(now, after)] : []
      ),
    )
  );

  return { isSubsumed, isRefactored };

  function isSubsumed(unit: Unit, check: Check, except?: Check): boolean {
    const beside = gains.get(successor.get(unit)!) ?? [];
    // A helper stands for as many checks as it makes, and no more.
    const isEnough = ({ weight }: Check) => weight === 1 || weightOf(successor.get(unit)!) >= weightOf(unit);
    return beside.some((wider) => wider !== except && isEnough(wider) && subsumes(wider, check, areKept));
  }

  function isRefactored(unit: Unit, check?: Check): boolean {
    const now = successor.get(unit);
    const values = check ? checkValues(check) : [];
    if (!now && bodies().has(bodyOf(unit, before))) return true;
    if (check?.kind === "row") {
      const tableMoved = now !== undefined && !hasRows(now);
      return tableMoved || values.length > 0 && areKept(values);
    }

    if (check && isSubsumed(unit, check)) return true;
    if (!areKept(values)) return false;
    if (now && tables().has(now) && gains.get(now)?.length && (values.length > 0 || !isTable(unit, before))) {
      return true;
    }

    // A test that became a row, or a call of a shared function, leaves its data behind.
    const data = now ? values : values.concat(inputsOf(unit, before).slice(0, 200));
    const isKept = data.length > 0
      ? data.filter((value) => addedData().has(value)).length >= data.length * 0.7
      : check !== undefined && checkWords(check).size > 0 &&
        tokensOf(check.operands.join(" ")).every((token) => addedData().has(token));
    const hosts = hostsToTry().filter((host) => !now || host !== now && gains.get(host)?.length);
    return isKept && hosts
      .some((host) => likeness(unitWords(unit, before), unitWords(host, after)) >= 0.08);
  }
}

const weightOf = remembering((unit: Unit) =>
  unit.checks.filter((check) => isLive(check) && check.kind !== "row").reduce(
    (sum, { weight }) => sum + weight,
    0,
  )
);

const hasRows = remembering((unit: Unit) => unit.checks.some(({ kind }) => kind === "row"));

/** A loop or a table stands in the test, or just around it. */
const isTable = remembering((unit: Unit, { source }: Suite) => {
  const around = blockAt(source, unit.start)?.head ?? "";
  return hasRows(unit) || TABLE_DRIVEN.test(`${around} ${source.code.slice(unit.start, unit.end)}`);
});

/** Whether a new check in the same test takes in an old one. `areKept` tells if some data is in the added text. */
function subsumes(wider: Check, check: Check, areKept: (values: string[]) => boolean): boolean {
  if (wider.kind === "row" || wider.kind === "error") return false;
  const values = checkValues(check);
  const words = [...checkWords(check)];
  const shared = words.filter((word) => checkWords(wider).has(word)).length;
  if (wider.weight > 1) return wider.weight < Infinity || shared > 0 && areKept(values);

  const wholes = wider.operands.filter((operand) => /^[^"\d]/.test(operand))
    .map((operand) => operand.replace(/^(?!len\()\w+\(([\w.]+)\)$/, "$1"));
  const isWithin = (operand: string) => wholes.some((whole) => isPartOf(whole, operand));
  const isSameSubject = check.operands.some((operand) => wholes.includes(operand));

  // Whatever is said about a value says that it is there.
  if (check.strength === "presence" && wider.strength !== "presence") {
    if (isSameSubject || check.operands.some((subject) => wholes.some((each) => isPartOf(subject, each)))) {
      return true;
    }
  }
  // Equality of the whole settles its fields, its length and what it contains.
  if (wider.strength === "exact") {
    if (isSameSubject && check.strength === "partial") return true;
    const part = check.operands.find(isWithin);
    const expected = check.operands.filter((operand) => operand !== part);
    if (part) return /len|size|count/i.test(part) || areKept(valuesOf(expected.join(" ")));
  }
  // `(a, b) == (1, 2)`, `a == 1 and b == 2`, `toMatchObject({ a: 1 })`, `raises(E, match="x")`.
  const isFirm = wider.strength === "exact" || wider.strength === check.strength ||
    wider.operands.some((operand) => /^\{|\w[:=]>?["\w]/.test(operand));
  if (!isFirm || !areKept(values)) return false;
  return values.length > 0
    ? shared * 2 >= words.length || values.some(({ length }) => length > 2)
    : shared === words.length;
}

/** The data in a test's own statements: not its title, and not its failure messages. */
const inputsOf = remembering((unit: Unit, suite: Suite): string[] => {
  let text = "";
  let at = unit.start;
  for (const check of unit.checks) {
    text += textOf(suite, { start: at, end: Math.max(at, check.start) });
    at = Math.max(at, check.end);
  }
  return valuesOf(text.replace(unit.name, "").replace(/"""[^]*?"""/g, ""));
});

const bodyOf = remembering((unit: Unit, suite: Suite): string => {
  return textOf(suite, unit).replace(unit.name, "").replace(/\s+/g, "");
});
