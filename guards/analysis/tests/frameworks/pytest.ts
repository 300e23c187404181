/** Python: pytest and unittest. */
import {
  calls,
  code,
  except,
  isMember,
  itemsOfArgument,
  itemsOfVariables,
  methods,
  precededBy,
  startsWithString,
} from "../finders.ts";
import type { Framework } from "../framework.ts";

const MARK = "{,@}{,pytest.}mark";
const UNITTEST = "@{,unittest.}";
const FIXTURE = calls("@{,pytest.}fixture");
const OF_MOCK = "assert_{called,not_called,awaited,not_awaited,any_,has_}*";

export const PYTHON: Framework = {
  collects({ name, owner, has, isUsed }) {
    if (!name.startsWith("test") || has(FIXTURE)) return false;
    const [, className = "Test", bases] = /^class (\w+)(\((?!\)|object\)))?/.exec(owner ?? "") ?? [];
    return /^Test|Mixin|Base/.test(className) || bases !== undefined || isUsed(className);
  },
  assertions: [
    ["statement", code(/(?<![\w.])assert\b/g)],
    ["fluent", calls("expect() assert_that()")],
    ["suffix", methods(`${OF_MOCK}()`, isMember)],
    ["call", methods("{,_}assert[A-Za-z_]*()", except(`assert_that ${OF_MOCK}`))],
    ["call", calls("{,pytest.}{raises,warns,deprecated_call}()")],
    ["report", calls("{self,pytest}.fail()")],
    ["report", code(/\braise AssertionError\b/g)],
  ],
  retries: [calls(`${MARK}.flaky @{,*.}{flaky,retry}`)],
  skips: [
    { find: calls(`${UNITTEST}skip ${MARK}.skip`), reach: "next" },
    { find: calls(`${MARK}.skipif()`), reach: "next", when: true, evaluatesString: true },
    { find: calls(`${UNITTEST}skipIf()`), reach: "next", when: true },
    { find: calls(`${UNITTEST}skipUnless()`), reach: "next", when: false },
    {
      find: calls(`${MARK}.xfail`),
      reach: "next",
      effect: "expected failure",
      when: true,
      evaluatesString: true,
    },
    { find: calls(`${UNITTEST}expectedFailure`), reach: "next", effect: "expected failure" },
    { find: calls("pytest.skip() self.skipTest()"), reach: "around" },
    { find: calls("self.skip()", startsWithString), reach: "around" },
    { find: calls("{,*.}SkipTest pytest.skip.Exception", precededBy(/\braise $/)), reach: "around" },
    { find: calls("pytest.xfail()"), reach: "around", effect: "expected failure" },
    { find: code(/\b__test__ = False/g), reach: "around" },
  ],
  marks: {
    row: /marks=\[?$/,
    module: /\bpytestmark\b[^=\n]*= ?(?:[[(][^\]]*)?$/,
    saved: /\n[ \t]+(?!pytestmark|marks)\w+ = $/,
  },
  rows: [itemsOfArgument(1, methods("parametrize()")), itemsOfVariables("*{cases,CASES} tests scenarios")],
  catchesFailure: /^except(?:$|.*\b(?:AssertionError|Exception|BaseException|failureException)\b)/,
  message: { after: /,/y },
};
