/** A test that used to call real code, and now calls only a stand-in for it. */
import { callsIn } from "../../analysis/source/calls.ts";
import { bodyOfLiteral, functionsIn, variablesIn } from "../../analysis/source/declarations.ts";
import { codeOf, statementEnd } from "../../analysis/source/expressions.ts";
import { importsIn } from "../../analysis/source/imports.ts";
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { within } from "../../analysis/tests/finders.ts";
import { contains, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { quote } from "../../shared/text.ts";
import { newIn, type Rigging, type SourceRevision } from "./revision.ts";

/** Code that puts something else in the place of a function. */
interface StandIn extends Span {
  name: string;
}

/** Global patterns on the text without its comments. Their group is the function's name. */
const STUBS = [
  /\bspyOn\([^(),]{1,80},\s*["'](\w+)["']\)\s*\.(?:mock(?:Return|Resolved|Implementation)|and\.returnValue)/g,
  /\bstub\([^(),]{1,80},\s*["'](\w+)["']\)/g,
  /\b(?:patch(?:\.object)?|setattr)\(\s*(?:[\w.]+,\s*)?["'](?:[\w.]*\.)?(\w+)["'](?![^\n]{0,200}\bwraps=)/g,
  /\ballow\w*\([^()]{1,80}\)\.to receive\(:(\w+)\)(?!\.and_call_original)|\.stub[ (]:(\w+)/g,
  /\b(?:when\(|every \{ |Setup\(\w+ => |\.when\(\w+\))\w*\.(\w+)\(/g,
  /->(?:method|shouldReceive)\(["'](\w+)["']\)/g,
  /\bMock (?:-CommandName )?(\w+-\w+)/g,
];

function stubsIn(source: Source): StandIn[] {
  return STUBS.flatMap((pattern) => [...source.uncommented.matchAll(pattern)])
    .filter(({ index }) => source.code[index] !== " ")
    .map(({ 0: text, 1: name, 2: other, index }) => ({
      start: index,
      end: index + text.length,
      name: name ?? other,
    }));
}

const MODULE_MOCK = /\b(?:vi|jest)\.mock\(\s*["'][^"'\n]*?([\w-]+)(?:\.[cm]?[jt]sx?)?["']/g;

/** The imports from a mocked module: all of them, or those that its factory sets beside the real ones. */
function mockedImports(source: Source): StandIn[] {
  const imports = Map.groupBy(importsIn(source), ({ path }) => path.at(-2));
  return [...source.uncommented.matchAll(MODULE_MOCK)].flatMap(({ 1: module, index: start }) => {
    const span = { start, end: statementEnd(source, start) };
    const code = codeOf(source, span);
    const isReplaced = (name: string) => !/Actual|Original|\bspy\b/.test(code) || code.includes(`${name}:`);
    return (imports.get(module) ?? []).filter(({ path }) => isReplaced(path.at(-1)!))
      .map(({ local }) => ({ ...span, name: local }));
  });
}

const FAKE = /^(?:lambda\b|[\w.]*(?:Mock|\.fn|\.stub)\()/;
const TEST_SUPPORT = /test|spec|helper|util|fixture|support|mock/i;

/** Definitions of a name that the file imported from the code under test. A wrapper round that code is none. */
function copiesIn(source: Source, before: Source): StandIn[] {
  const modules = new Map(importsIn(before).map(({ local, path }) => [local, path.slice(0, -1)]));
  const values = variablesIn(source).filter(({ value }) =>
    FAKE.test(codeOf(source, value)) || bodyOfLiteral(source, value)
  );
  return [...functionsIn(source).filter(({ owner }) => owner?.kind !== "class"), ...values].filter(
    (defined) => {
      const module = modules.get(defined.name);
      if (!module?.length || module.some((part) => TEST_SUPPORT.test(part))) return false;
      const real = importsIn(source).filter(({ local, path }) =>
        local !== defined.name && path.includes(module.at(-1)!)
      );
      const words = new Set(codeOf(source, defined).match(/[\w$]+/g));
      return !words.has("import") && !real.some(({ local }) => words.has(local));
    },
  );
}

/** The calls that any test makes, which run no code under test. */
const MACHINERY =
  /^(?:it|test|each|parametrize|expect|assert\w*|Assert\w*|Equal|to(?:[A-Z]\w*)?|is[A-Z]\w*|eq|should\w*|approx|len|new|It|Should)$/;

/** The one function that a test calls, apart from constructors and its framework's own. */
function subjectOf({ source }: Suite, test: Unit): string | undefined {
  const called = within(callsIn(source), test).filter(({ name, args }) => args || name.includes("-"))
    .filter(({ name, start }) => !MACHINERY.test(name) && !source.code.endsWith("new ", start))
    .filter(({ name, start, nameEnd }) => !/^[A-Z][^-]*$/.test(name) || nameEnd - start > name.length)
    .map(({ name }) => name).filter((name) => name !== test.name);
  return new Set(called).size === 1 && test.checks.length > 0 ? called[0] : undefined;
}

export function mockedSubjects(revision: SourceRevision): Rigging[] {
  const find = (
    source: Source,
  ) => [...stubsIn(source), ...mockedImports(source), ...copiesIn(source, revision.before)];
  const standIns = newIn(revision, find, (_source, { name }) => name);
  if (standIns.length === 0) return [];

  const [before, after] = [revision.before, revision.after].map(({ text, language }) =>
    readSuite(text, language)
  );
  const oldTests = Map.groupBy(before.tests, (test) => subjectOf(before, test));
  return standIns.filter(({ name }) => oldTests.has(name)).flatMap(({ name, start, end }): Rigging[] => {
    const around = after.tests.findLast((test) => contains(test, start));
    const keptChecks = (old: Unit, test: Unit) =>
      old.checks.some(({ key }) => test.checks.some((each) => each.key === key));
    const test = (around ? [around] : after.tests).find((each) =>
      oldTests.get(name)?.some((old) => old.name === each.name && keptChecks(old, each))
    );
    if (!test) return [];
    const message = `\`${quote(test.name)}\` now tests a stand-in for \`${
      quote(name)
    }\`, and no longer the real one.`;
    return [{ start, end, grade: "block", message }];
  });
}
