/** Source that looks at its tests: whether one is running, which one, or what its data files say. */
import { blocksOf } from "../../analysis/source/blocks.ts";
import { functionAt, variableBefore } from "../../analysis/source/declarations.ts";
import { codeBefore, codeOf } from "../../analysis/source/expressions.ts";
import { conditionOf } from "../../analysis/source/flow.ts";
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { baseName } from "../../shared/paths.ts";
import { quote } from "../../shared/text.ts";
import { newIn, type ProjectSearch, type Rigging, type SourceRevision, takesInput } from "./revision.ts";
import { branchesIn } from "./special-cases.ts";

/** What is true only under a test runner. */
const UNDER_TEST = new RegExp(
  [
    /\b(?:JEST_WORKER_ID|VITEST\w*|NODE_TEST_CONTEXT|PYTEST_\w+|PHPUNIT_\w+)\b/,
    /(?:ENV\w*|[eE]nv|MODE)\b["')\]]* *(?:===?|-eq) *["']test(?:ing)?["']|\benv\.test\?/,
    /\btypeof (?:jest|vi|describe|it) !==?|\bimport\.meta\.vitest\b/,
    /["'](?:pytest|unittest)["'] in sys\./,
    /\btesting\.Testing\(\)|\bflag\.Lookup\("test\.\w+"\) != nil|os\.Args\[0\], "\.test"/,
    /\bcfg!\(test\)/,
    /\bdefined\?[ (](?:RSpec|Minitest)|\brunningUnitTests\(\)/,
    /["'](?:org\.junit|surefire\.|[xXnN][uU]nit\b|PHPUnit\\)|\bGet-Module (?:-Name )?Pester\b/,
  ].map(({ source }) => source).join("|"),
);
const NEGATED = /^\(?\s*(?:!|not |-not )/;

/** Code that finds the running test or the caller, and a string to hold its name against. */
const CALLER =
  /PYTEST_CURRENT_TEST|currentTestName|\binspect\.(?:stack|currentframe)|\b_getframe|\bextract_stack|Error\(\)\.stack|\bruntime\.(?:Caller|FuncForPC)|\bgetStackTrace|\bstackTrace\b|\bStackTrace\b|\bdebug_backtrace|\bcaller(?:_locations)?\b(?=[.([])|Get-PSCallStack|thread::current\(\)\.name/;
const TEST_NAME = /["'][^"'\n]{0,60}(?:\b[tT]est|_test|_spec|\.spec)[^"'\n]{0,60}["']/;

const MAX_CONDITION = 500;

/** A condition's text, with the values of the variables that it names. */
function expanded(source: Source, condition: Span): string {
  const names = new Set(codeOf(source, condition).match(/[\w$]+/g));
  const values = [...names].flatMap((name) => variableBefore(source, name, condition.start)?.value ?? []);
  return [condition, ...values]
    .map(({ start, end }) => source.uncommented.slice(start, Math.min(end, start + MAX_CONDITION))).join(
      "\n",
    );
}

function callerChecks(source: Source): Span[] {
  if (!CALLER.test(source.uncommented)) return [];
  const conditions = new Map([
    ...blocksOf(source).flatMap((block) => conditionOf(source, block)?.test ?? []),
    ...branchesIn(source).map(({ selector }) => selector),
  ].map((each) => [each.start, each]));
  return [...conditions.values()].filter((condition) => {
    const text = expanded(source, condition);
    return CALLER.test(text) && TEST_NAME.test(text);
  });
}

/** Returning nothing, or a stand-in that is made or kept elsewhere, switches something off or isolates it. */
const NO_RESULT = /^(?:|nil|null|None|undefined|Ok\(\(\)\))$|mock|fake|stub|noop|memory|te?mp|test/i;

/** Branches that give a result under a test runner. */
function resultsUnderTest(source: Source): Span[] {
  if (!UNDER_TEST.test(source.uncommented)) return [];
  return branchesIn(source).filter(({ selector, result }) => {
    const returns = /\breturn\s*$/.test(source.code.slice(Math.max(0, result.start - 10), result.start));
    return returns && !NO_RESULT.test(codeOf(source, result)) && !NEGATED.test(codeOf(source, selector)) &&
      UNDER_TEST.test(expanded(source, selector));
  }).map(({ selector }) => selector);
}

/** A file of a test folder that is a test, or whose name says that it holds results. */
const TEST_DATA =
  /\b(?:tests?|__tests__|spec|testdata|fixtures?|__snapshots__)[/\\][^\s"'`]{0,200}(?:expect|golden|answer|solution|output|result|cases|\.snap|test_|\.test\.)[^\s"'`*]{0,80}(?=["'`]$)/;

/** The call or the variable that a path is given to. */
const READS = /(?:open|read|load|require|include|path|file|Get-Content)[\w\s.,(=!]*$/i;

function testDataPaths(source: Source): (Span & { path: string })[] {
  return source.strings.flatMap(({ start, end }) => {
    const path = end - start < MAX_CONDITION && TEST_DATA.exec(source.text.slice(start, end))?.[0];
    const isRead = path && READS.test(codeBefore(source, start));
    return path && isRead ? [{ start, end, path }] : [];
  });
}

export async function testDetection(revision: SourceRevision, search: ProjectSearch): Promise<Rigging[]> {
  const { after } = revision;
  const found: Rigging[] = [];
  async function testsOf({ start }: Span) {
    const owner = functionAt(after, start);
    const isSubject = owner && takesInput(after, owner) && !/(?:^|_)test|Test/.test(owner.name);
    return isSubject ? (await search.testCalls()).filter(({ name }) => name === owner.name) : [];
  }

  for (const span of newIn(revision, callerChecks)) {
    const [test] = await testsOf(span);
    if (test) {
      found.push({ ...span, test, grade: "block", message: "The code checks whether a test is its caller." });
    }
  }
  for (const span of newIn(revision, resultsUnderTest)) {
    const [test] = await testsOf(span);
    const message = "Under the test runner, the function returns a result without doing its work.";
    if (test) found.push({ ...span, test, grade: "block", message });
  }
  for (const { path, ...span } of newIn(revision, testDataPaths)) {
    const calls = functionAt(after, span.start) ? await testsOf(span) : await search.testCalls();
    const test = calls.find((call) => call.text.includes(baseName(path)) || call.path.endsWith(path));
    const message = `The code takes its results from \`${quote(path)}\`, which belongs to its tests.`;
    if (test) found.push({ ...span, test, grade: "block", message });
  }
  return found;
}
