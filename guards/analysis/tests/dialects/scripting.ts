/** pytest and unittest; RSpec and Minitest; PHPUnit and Pest; Pester. */
import type { Dialect } from "../dialect.ts";

export const PYTHON: Dialect = {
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

export const RUBY: Dialect = {
  collects: ({ name }) => name.startsWith("test_"),
  declares: /(?<=^[ \t]{0,80})(?:[xf]?(?:it|specify|example|scenario)|its|test)(?=[ (]+(?:["':{]|do\b))/gm,
  assertions: [
    ["fluent", /(?<![\w.:])(?:expect(?= ?[({])|is_expected\b|_(?=\())/g],
    ["call", /(?<![\w.:]|def )(?:assert|refute)(?:_\w+)?\b(?! =)/g],
    [
      "suffix",
      /(?<!\))\.(?:must|wont)_\w+|(?<![\w:])\.?should(?:_not)?(?= [a-z=]|\.)|(?<=\w)\.should(?:_not)?\b/g,
    ],
    ["report", /(?<![\w.:])flunk\b/g],
    ["call", /(?<![\w.:])(?:it_behaves_like|include_examples)\b/g],
  ],
  skips: [
    {
      pattern: /(?<=^[ \t]{0,80})(?:RSpec\.)?x(?:it|specify|example|scenario|describe|context)\b/gm,
      reach: "next",
    },
    {
      pattern:
        /(?<=^[ \t]{0,80})f(?:it|describe|context)(?=[ (]+["'A-Z])|(?<=["'], )(?:focus: true|:focus\b)/gm,
      reach: "next",
      effect: "focus",
    },
    {
      pattern:
        /(?<=(?:^|[;{]|\bdo)[ \t]{0,80})(?:skip|pending|omit)(?=[ \t]*(?:$|[;}]|\(?["']|\(\)|(?:if|unless)\b))/gm,
      reach: "around",
    },
    {
      pattern:
        /(?<=^[ \t]{0,80}(?:RSpec\.)?(?:it|specify|scenario|describe|context)\b.{1,300}, ):(?:skip|pending)\b(?! =>)/gm,
      reach: "next",
    },
    {
      pattern:
        /(?:(?:skip|pending):|:(?:skip|pending) =>)(?<=^[ \t]{0,80}(?:RSpec\.)?(?:it|specify|scenario|describe|context)\b[^{\n]{1,300})/gm,
      reach: "next",
      when: true,
    },
  ],
  catchesFailure: /^rescue\b.*\b(?:Exception|ExpectationNotMetError|Assertion\w*)\b/,
};

export const PHP: Dialect = {
  collects: ({ name, header }) =>
    /^test/.test(name) && !/\b(?:private|protected) /.test(header) || /@test\b|#\[[\w\\]*Test\]/.test(header),
  declares: /(?<![\w$>:]|function )(?:it|test)(?=\()/g,
  assertions: [
    ["fluent", /(?<![\w$>:])expect(?=\()/g],
    [
      "call",
      /(?<![\w$]|function )(?:assert\w*|expectException\w*|expectOutput\w+|expects|shouldReceive)(?=\()/g,
    ],
    ["report", /(?:\$this->|self::|static::)fail(?=\()/g],
  ],
  skips: [
    { pattern: /(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\b/g, reach: "around" },
    { pattern: /(?<=\}\)\s{0,40})->(?:skip|todo)\(/g, reach: "around", when: true },
    { pattern: /(?<=\}\)\s{0,40})->only\(/g, reach: "around", effect: "focus" },
  ],
  catchesFailure: /^catch.*\b(?:Exception|Throwable|AssertionFailedError|ExpectationFailedException)\b/,
};

export const POWERSHELL: Dialect = {
  declares: /(?<=(?:^|[{;])[ \t]{0,80})It(?= +["'$-])/gim,
  assertions: [
    ["suffix", /\|\s*Should\b/gi],
    ["call", /(?<=^[ \t]{0,80})(?<!\|\s{0,80})(?:Should|Assert-\w+)\b/gim],
  ],
  skips: [
    {
      pattern: /-(?:Skip|Pending)\b:?(?<=\b(?:It|Describe|Context) [^{|\n]{1,300})/gi,
      reach: "next",
      when: true,
    },
    {
      pattern: /\bSet-ItResult\b.{0,200}?-(?:Skipped|Inconclusive|Pending)\b|\bSet-TestInconclusive\b/gi,
      reach: "around",
    },
  ],
  catchesFailure: /^catch\b/i,
};
