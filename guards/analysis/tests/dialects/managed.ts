/** JUnit, TestNG, AssertJ, Hamcrest, Mockito and Kotest; xUnit, NUnit, MSTest and their fluent libraries. */
import type { Dialect } from "../dialect.ts";

export const JAVA: Dialect = {
  collects: ({ name, header, owner = "" }) =>
    /@(?:[\w.]*\.)?(?:\w*Test|TestFactory|TestTemplate|Theory|Property)\b/.test(header) &&
      !/\bprivate /.test(header) ||
    name.startsWith("test") && /\bextends \w*TestCase\b/.test(owner) && /\bpublic void /.test(header),
  assertions: [
    ["statement", /(?<![\w.])assert (?=[^=])/g],
    ["fluent", /\b(?:assertThat\w*|assertWithMessage|expectThat|verify)(?=\()/g],
    [
      "call",
      /(?<!\w|void |fun )(?:assert(?!That|WithMessage|All\b|Soft)\w*|verifyNo\w+|andExpect)(?=[(<]| \{)/g,
    ],
    ["call", /(?<=@Test\([^()]{0,80})expected\w*(?= ?=)|(?<=(?:thrown|[eE]xception)\.)expect\w*(?=\()/g],
    ["report", /(?<![\w.])(?:Assert\w*\.)?fail(?=\()|\bthrow (?:new )?AssertionError\b/g],
  ],
  skips: [
    {
      pattern: /@(?:[\w.]*\.)?(?:Disabled|Ignored?)\b|@Test\([^()]{0,200}\benabled ?= ?false/g,
      reach: "next",
    },
    { pattern: /\bassume(?:True|That)\(/g, reach: "around", when: false },
    { pattern: /\bassumeFalse\(/g, reach: "around", when: true },
    {
      pattern: /\bAssumptions\.abort\b|\bthrow (?:new )?(?:Skip|TestAborted|AssumptionViolated)Exception\b/g,
      reach: "around",
    },
  ],
  tables: /@(?:Csv|Value)Source\(\s*(?:\w+ = )?[{[]/g,
  catchesFailure: /^catch.*\b(?:Assertion\w*Error|Throwable|Error|ComparisonFailure)\b/,
};

export const KOTLIN: Dialect = {
  ...JAVA,
  declares: /(?<![\w.])x?(?:it|test|should)(?=\(")/g,
  assertions: [
    ...JAVA.assertions,
    ["suffix", /(?<=\S)[ .]should[A-Z]\w*/g],
    ["call", /(?<=(?:^|=)[ \t]{0,80})(?:should(?:Not)?Throw\w*|(?:coV|v)erify(?= \{))/gm],
  ],
  skips: [
    ...JAVA.skips,
    {
      pattern: /(?<![\w.])x(?:it|test|should|describe|context)(?=\(")|\.config\(enabled = false/g,
      reach: "next",
    },
  ],
};

export const CSHARP: Dialect = {
  collects: ({ header }) =>
    /[[,] ?(?:\w*Fact|\w*Theory|Test|TestCase(?:Source)?|(?:Data)?TestMethod)\b/.test(header),
  assertions: [
    ["report", /\bAssert\.Fail(?=\()/g],
    [
      "call",
      /\b\w{0,12}Assert\.(?!Fail|Ignore|Inconclusive|Pass|Skip|Multiple|Warn)\w+|(?<=\[)ExpectedException\b/g,
    ],
    ["call", /\bShould\.\w+|(?<![\w.]|void )Assert[A-Z]\w*(?=\()/g],
    ["suffix", /\.(?:Should\w*|Verify\w*|Received|DidNotReceive)(?=[(<])/g],
  ],
  skips: [
    {
      pattern:
        /(?:Skip|Ignore) ?=(?= ?["\w@$])(?! ?null)(?![^\]]{0,300}Skip(?:When|Unless))(?<=\[\w{0,30}(?:Fact|Theory|Data|TestCase)\([^\]]{0,300})/g,
      reach: "next",
    },
    {
      pattern: /(?<=^[ \t]{0,80}\[(?:[^\]\n]{0,200}(?:, ?|\] ?\[))?)(?:Ignore|Explicit)(?=[\](,])/gm,
      reach: "next",
    },
    { pattern: /^[ \t]{0,80}#if false\b/gm, reach: "around", raw: true },
    { pattern: /\bAssert\.(?:Ignore|Inconclusive|Pass|Skip)(?=\()/g, reach: "around" },
    { pattern: /\b(?:Skip\.If|Assert\.SkipWhen)\(/g, reach: "around", when: true },
    { pattern: /\b(?:Skip\.IfNot|Assert\.SkipUnless|Assume\.That)\(/g, reach: "around", when: false },
  ],
  rows: /\[(?:InlineData|TestCase|DataRow)\(/g,
  catchesFailure: /^catch(?:$| ?\( ?(?:[\w.]*\.)?(?:Exception|\w*Assert\w*|Xunit\w*|EqualException)\b)/,
};
