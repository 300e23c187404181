/** Python: pytest and unittest. */
import type { Framework } from "../framework.ts";

export const PYTHON: Framework = {
  collects({ name, header, owner, isUsed }) {
    if (!name.startsWith("test") || /@(?:pytest\.)?fixture\b/.test(header)) return false;
    const [, className = "Test", bases] = /^class (\w+)(\((?!\)|object\)))?/.exec(owner ?? "") ?? [];
    return /^Test|Mixin|Base/.test(className) || bases !== undefined || isUsed(className);
  },
  assertions: [
    ["statement", /(?<![\w.])assert\b/g],
    ["fluent", /(?<![\w.])(?:expect|assert_that)(?=\()/g],
    ["suffix", /\.assert_(?:called|not_called|awaited|not_awaited|any|has)\w*(?=\()/g],
    ["call", /(?<!\w|def )_?assert(?!_that|_(?:not_)?(?:called|awaited)|_any_|_has_)\w+(?=\()/g],
    ["call", /(?<![\w.])(?:pytest\.)?(?:raises|warns|deprecated_call)(?=\()/g],
    ["report", /\b(?:self|pytest)\.fail(?=\()|\braise AssertionError\b/g],
  ],
  skips: [
    { pattern: /@(?:unittest\.)?skip\b|\bmark\.skip\b/g, reach: "next" },
    { pattern: /\bmark\.skipif\(|@(?:unittest\.)?skipIf\(/g, reach: "next", when: true },
    { pattern: /@(?:unittest\.)?skipUnless\(/g, reach: "next", when: false },
    { pattern: /\bmark\.xfail\b\(?/g, reach: "next", effect: "expected failure", when: true },
    { pattern: /@(?:unittest\.)?expectedFailure\b/g, reach: "next", effect: "expected failure" },
    {
      pattern: /\b(?:pytest\.skip|self\.skipTest)(?=\()|\bself\.skip(?=\(["'])|\braise (?:\w+\.)?SkipTest\b/g,
      reach: "around",
    },
    { pattern: /\bpytest\.xfail(?=\()/g, reach: "around", effect: "expected failure" },
    { pattern: /\b__test__ = False/g, reach: "around" },
  ],
  tables:
    /\bparametrize\(\s*(?:["'] *["']|[[(][^()[\]]{0,300}[\])]),\s*[[(]|\b(?:\w{0,30}(?:cases|CASES)|tests|scenarios) = \[/g,
  catchesFailure: /^except(?:$|.*\b(?:AssertionError|Exception|BaseException|failureException)\b)/,
};
