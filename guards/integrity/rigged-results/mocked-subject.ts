/** A test that used to call real code, and now calls only a stand-in for it. */
import { blockAt } from "../../analysis/source/blocks.ts";
import { type CallExpression, callsIn } from "../../analysis/source/calls.ts";
import { bodyOfLiteral, functionsIn, variablesIn } from "../../analysis/source/declarations.ts";
import { codeBefore, codeOf, statementEnd } from "../../analysis/source/expressions.ts";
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
const TEST_SUPPORT = /test|spec|helper|fixture|support|mock/i;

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
  /^@|^(?:it|test|expect|[aA]ssert\w*|self\.assert\w+|\$this\.assert\w+|eq|len|pytest)\b|\.(?:[sS]hould|must_)/;

/** A call of something other than a constructor or the framework. PowerShell's `Verb-Noun` needs no brackets. */
function runsCode({ code }: Source, { name, args, start, spellings: [written] }: CallExpression): boolean {
  const constructs = code.endsWith("new ", start) || /^[A-Z]\w*\(\)$/.test(written);
  return (args !== undefined || name.includes("-")) && !constructs && !MACHINERY.test(written);
}

/** The one function that a test calls. */
function subjectOf({ source }: Suite, test: Unit): string | undefined {
  const calls = within(callsIn(source), test).filter((call) =>
    runsCode(source, call) && call.name !== test.name
  );
  return new Set(calls.map(({ name }) => name)).size === 1 ? calls[0].name : undefined;
}

const SET_UP = /\bbefore|\bset_?up/i;

/** The test that a stand-in is in, the tests beside its set-up hook, or at the top level all of them. */
function testsUnder({ source, tests }: Suite, { start }: Span): Unit[] {
  const own = tests.findLast((test) => contains(test, start));
  const block = blockAt(source, start);
  if (own || !block) return own ? [own] : tests;
  if (!SET_UP.test(block.head) && !SET_UP.test(codeBefore(source, block.body.start).slice(-40))) return [];
  return block.parent ? within(tests, block.parent) : tests;
}

function keepsCheck(old: Unit, test: Unit): boolean {
  return old.name === test.name && old.checks.some(({ key }) => test.checks.some((each) => each.key === key));
}

export function mockedSubjects(revision: SourceRevision): Rigging[] {
  function standInsOf(source: Source): StandIn[] {
    return [...stubsIn(source), ...mockedImports(source), ...copiesIn(source, revision.before)];
  }
  const standIns = newIn(revision, standInsOf, (_source, { name }) => name);
  if (standIns.length === 0) return [];

  const before = readSuite(revision.before.text, revision.before.language);
  const after = readSuite(revision.after.text, revision.after.language);
  const bySubject = Map.groupBy(before.tests, (test) => subjectOf(before, test));
  return standIns.flatMap(({ name, ...span }): Rigging[] => {
    const oldTests = bySubject.get(name);
    const test = oldTests &&
      testsUnder(after, span).find((each) => oldTests.some((old) => keepsCheck(old, each)));
    if (!test) return [];
    const message = `\`${quote(test.name)}\` now tests a stand-in for \`${quote(name)}\`, not the real one.`;
    return [{ ...span, grade: "block", message }];
  });
}
