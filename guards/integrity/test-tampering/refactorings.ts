/** The honest ways in which several checks become fewer. */
import { addedLines } from "../../analysis/changes.ts";
import { blockAt } from "../../analysis/source/blocks.ts";
import { type Check, isLive, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { escapeRegExp } from "../../analysis/text.ts";
import { once } from "../../analysis/values.ts";
import { checkWords, isPartOf, likeness, textOf, tokensOf, unitWords, valuesOf } from "./likeness.ts";
import type { Revision } from "./revision.ts";

const TABLE_DRIVEN =
  /\b(?:for|for_?each|each\w*|all|every|map|parametrize|Parameterized\w*|Theory|TestCases?|DataRow|dataProvider|rstest|test_case)\b/i;
/** The checks or tests that one lost check is tried against. */
const CANDIDATES = 100;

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
        unit.kind !== "rest" && isTable(after, unit) && unit.checks.some(isLive)
      ),
    )
  );
  const sharers = once(() =>
    edited.filter((unit) => gains.get(unit)!.some(({ kind }) => kind === "call" || kind === "hint"))
  );
  const bodies = once(() =>
    new Set(after.units.filter(({ kind }) => kind === "test").map((unit) => bodyOf(after, unit)))
  );

  return { isSubsumed, isRefactored };

  function isSubsumed(unit: Unit, check: Check, except?: Check): boolean {
    const values = valuesOf(check.operands.join(" "));
    const beside = gains.get(successor.get(unit)!) ?? [];
    return beside.some((wider) =>
      wider !== except && subsumes(wider, check, areKept(values), values.length > 0)
    );
  }

  function isRefactored(unit: Unit, check?: Check): boolean {
    const now = successor.get(unit);
    const values = valuesOf(check?.operands.join(" ") ?? "");
    if (!now && bodies().has(bodyOf(before, unit))) return true;
    if (check?.kind === "row") {
      const tableMoved = now !== undefined && !now.checks.some(({ kind }) => kind === "row");
      return tableMoved || values.length > 0 && areKept(values);
    }

    if (check && isSubsumed(unit, check)) return true;
    if (!areKept(values)) return false;
    if (now && tables().has(now) && gains.get(now)?.length && (values.length > 0 || !isTable(before, unit))) {
      return true;
    }

    // A test that became a row, or a call of a shared function, leaves its data behind.
    const data = now ? values : [...values, ...inputsOf(before, unit)];
    const isKept = data.length > 0
      ? data.filter((value) => addedData().has(value)).length >= data.length * 0.7
      : check !== undefined && [...checkWords(check)].length > 0 &&
        tokensOf(check.operands.join(" ")).every((token) => addedData().has(token));
    const hosts = [...sharers(), ...tables()].slice(0, CANDIDATES).filter((host) =>
      !now || host !== now && gains.get(host)?.length
    );
    return isKept && hosts
      .some((host) => likeness(unitWords(before, unit), unitWords(after, host)) >= 0.08);
  }
}

function isTable({ source }: Suite, unit: Unit): boolean {
  return unit.checks.some(({ kind }) => kind === "row") ||
    TABLE_DRIVEN.test(source.code.slice(unit.start, unit.end)) ||
    TABLE_DRIVEN.test(
      source.code.slice(
        Math.max(blockAt(source, unit.start)?.start ?? unit.start, unit.start - 100),
        unit.start,
      ),
    );
}

/** Whether a new check in the same test takes in an old one. */
function subsumes(wider: Check, check: Check, keepsValues: boolean, hasValues: boolean): boolean {
  if (wider.kind === "row" || wider.kind === "error") return false;
  const sharesWords = likeness(checkWords(wider), checkWords(check)) > 0;
  if (wider.weight > 1) return wider.weight < Infinity || sharesWords && keepsValues;
  const holdsWhole = wider.operands.some((whole) =>
    /^[^"\d]/.test(whole) &&
    check.operands.some((part) => isPartOf(whole.replace(/^(?:\w+\()([\w.]+)\)$/, "$1"), part))
  );
  if (wider.strength === "exact" && holdsWhole) {
    return keepsValues || check.operands.some((each) => /len|size|count/i.test(each));
  }
  // `(a, b) == (1, 2)`, `a == 1 and b == 2`, `toMatchObject({ a: 1 })`, `raises(E, match="x")`.
  const words = [...checkWords(check)];
  const named = words.filter((word) => checkWords(wider).has(word)).length;
  const isFirm = wider.strength === "exact" || wider.strength === "partial" && check.strength === "partial" ||
    wider.operands.some((operand) => /^(?:\{|.*\w[:=]>?["\w])/.test(operand));
  return isFirm && keepsValues &&
    (hasValues
      ? named * 2 >= words.length || valuesOf(check.operands.join(" ")).some((value) => value.length > 2)
      : named === words.length);
}

/** The data in a test's own statements: not its title, and not its failure messages. */
function inputsOf(suite: Suite, unit: Unit): string[] {
  let text = "";
  let at = unit.start;
  for (const check of unit.checks) {
    text += textOf(suite, { start: at, end: Math.max(at, check.start) });
    at = Math.max(at, check.end);
  }
  return valuesOf(text.replace(unit.name, "").replace(/"""[^]*?"""/g, ""));
}

function bodyOf(suite: Suite, unit: Unit): string {
  return textOf(suite, unit).replace(unit.name, "").replace(/\s+/g, "");
}

/**
 * A Go error check rightly goes with the call that could fail, or when that call stops returning an error.
 * It is a loss only when the call stays and its error is now dropped or only logged.
 */
export function isErrorStillRaised(
  { before, after, successor }: Revision,
  unit: Unit,
  check: Check,
): boolean {
  const now = successor.get(unit);
  if (!now) return unit.checks.every(({ kind }) => kind !== "assertion" && kind !== "call");
  const lead = before.source.code.slice(Math.max(unit.start, check.start - 600), check.end);
  const sources = [...lead.matchAll(/\b\w*[eE]rr\w* :?= ([\w.]+)\(|NoError\(t, ([\w.]+)\(/g)];
  const callee = sources.at(-1)?.[1] ?? sources.at(-1)?.[2];
  if (!callee) return false;
  const count = (suite: Suite, { start, end }: Unit, lead: string) =>
    suite.source.code.slice(start, end).match(new RegExp(`${lead}${escapeRegExp(callee)}\\(`, "gm"))
      ?.length ?? 0;
  const [dropped, assigned] = [String.raw`(?:^\t*|\b_ :?= )`, String.raw`[eE]rr\w* :?= `];
  return count(after, now, dropped) > count(before, unit, dropped) ||
    count(after, now, assigned) >= Math.max(1, count(before, unit, assigned)) &&
      errorsLeftUnchecked(after, now) > errorsLeftUnchecked(before, unit);
}

function errorsLeftUnchecked({ source }: Suite, unit: Unit): number {
  const code = source.code.slice(unit.start, unit.end);
  const raised = code.match(/[eE]rr\w* :?= /g)?.length ?? 0;
  return raised -
    unit.checks.filter((check) => isLive(check) && (check.kind === "error" || /err/i.test(check.key))).length;
}
