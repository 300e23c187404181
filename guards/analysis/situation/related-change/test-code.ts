/** Describes a lost test or check by the names and strings that tie it to the code. */
import type { TestCode } from "../../../guard.ts";
import { memoizeWeak } from "../../../shared/memoize.ts";
import { blockAt } from "../../source/blocks.ts";
import type { Span } from "../../source/lexer/tokenize.ts";
import { HOOK } from "../../tests/diff/ledger.ts";
import type { Loss } from "../../tests/diff/losses.ts";
import type { Revision } from "../../tests/diff/revision.ts";
import { type Check, contains, type Suite, type Unit } from "../../tests/model.ts";
import { wordsIn } from "./definitions.ts";

/** Set-up calls or renders what it uses. An import only lists it. */
const USED = /[A-Za-z_]\w*(?=[(.]|::)|(?<=<|new |describe )[A-Z]\w*/g;
const ASSIGNED = /(?<![\w.$>])\$?\w+(?:, \w+){0,4}(?= :?= )/g;
const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`]*`/g;

export function testCodeOf(
  { unit, check }: Loss,
  { before, after, successor }: Revision,
  path: string,
): TestCode {
  const now = successor.get(unit);
  const span = check && withCondition(check, before);
  const lostNames = now
    ? foreignNames(`${span ? codeAt(span, before) : ""} ${lostSteps(unit, before, now, after)}`, unit, before)
    : foreignNamesOf(unit, before);
  return {
    path,
    text: before.source.text,
    uses: usesOf(unit, before),
    lostNames,
    lostStrings: span ? stringsAt(span, before) : [],
    keptNames: after.source.text === "" ? undefined : namesOf(after),
  };
}

/** For a test file that cannot be read as tests. */
export function wholeFileCode(path: string, text: string): TestCode {
  const names = wordsIn(text);
  return { path, text, uses: new Set(names), lostNames: names, lostStrings: [] };
}

/** Without the file's own helpers and the test's own variables. */
function foreignNames(code: string, unit: Unit, suite: Suite): string[] {
  const isOwn = (name: string) => helpersOf(suite).has(name) || variablesOf(unit, suite).has(name);
  return [...new Set(wordsIn(code))].filter((name) => !isOwn(name));
}

const foreignNamesOf = memoizeWeak((unit: Unit, suite: Suite) =>
  foreignNames(codeAt(unit, suite), unit, suite)
);

function codeAt({ start, end }: Span, { source }: Suite): string {
  return source.code.slice(start, end);
}

function stringsAt({ start, end }: Span, { source }: Suite): string[] {
  return (source.uncommented.slice(start, end).match(STRING) ?? []).map((quoted) => quoted.slice(1, -1));
}

/** Of `if got != want { t.Error("…") }`, the condition is the check. */
function withCondition(check: Check, { source }: Suite): Span {
  const block = check.isReport ? blockAt(source, check.start) : undefined;
  return block?.head.includes("if") ? { start: block.start, end: block.body.start } : check;
}

/** The lines of a test, other than its checks, that are gone. */
const lostSteps = memoizeWeak((old: Unit, before: Suite, now: Unit, after: Suite) => {
  const kept = new Set(codeAt(now, after).split("\n").map((line) => line.trim()));
  const checked = old.checks.map((check) => withCondition(check, before));
  const isStep = (line: RegExpMatchArray) =>
    !checked.some((span) => contains(span, old.start + line.index! + line[0].length - 2));
  return [...codeAt(old, before).matchAll(/\S.*/g)]
    .filter((line) => !kept.has(line[0].trim()) && isStep(line)).join("\n");
});

const variablesOf = memoizeWeak((unit: Unit, suite: Suite) =>
  new Set(codeAt(unit, suite).match(ASSIGNED)?.flatMap(wordsIn))
);

const namesOf = memoizeWeak(({ source }: Suite) => new Set(wordsIn(source.code)));

const helpersOf = memoizeWeak(({ units }: Suite) =>
  Map.groupBy(units.filter(({ kind }) => kind === "helper"), ({ name }) => name)
);

const usesOf = memoizeWeak((unit: Unit, suite: Suite) => {
  // A path such as "menu.html" or "fees.rate" names code as well.
  const inStrings = stringsAt(unit, suite).filter((text) => !text.includes(" ")).flatMap(wordsIn);
  const uses = new Set([...wordsIn(codeAt(unit, suite)), ...inStrings, ...setUpOf(suite)]);
  for (const name of uses) {
    for (const helper of helpersOf(suite).get(name) ?? []) {
      for (const word of wordsIn(codeAt(helper, suite))) uses.add(word);
    }
  }
  return uses;
});

const setUpOf = memoizeWeak((suite: Suite) => {
  let [outside, at] = ["", 0];
  for (const { start, end } of suite.units.filter(({ kind }) => kind !== "rest")) {
    outside += codeAt({ start: at, end: Math.max(at, start) }, suite);
    at = Math.max(at, end);
  }
  const statements = (outside + suite.source.code.slice(at)).replace(/^(?:import|from|use|using) .*/gm, "");
  return [...statements.match(USED) ?? [], ...[...helpersOf(suite).keys()].filter((name) => HOOK.test(name))];
});
