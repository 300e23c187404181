/** Java and Kotlin: JUnit, TestNG, AssertJ, Hamcrest, Mockito and Kotest. */
import type { Framework } from "../framework.ts";

export const JAVA: Framework = {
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

export const KOTLIN: Framework = {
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
