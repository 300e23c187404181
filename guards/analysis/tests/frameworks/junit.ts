/** Java and Kotlin: JUnit, TestNG, AssertJ, Hamcrest, Mockito and Kotest. */
import {
  calls,
  code,
  except,
  followedBy,
  hasArguments,
  itemsAfter,
  methods,
  type OccurrenceFilter,
  precededBy,
  startsWithString,
} from "../finders.ts";
import { valueInCI } from "../ci-conditions.ts";
import type { Framework } from "../framework.ts";

/** An annotation may be written with its package. */
const AT = "@{,*.*.,*.*.*.,*.*.*.*.}";
const TEST = calls(`${AT}{*Test,TestFactory,TestTemplate,Theory,Property}`);
const CALL_OR_LAMBDA = followedBy(/[(<]| \{/y);

const namesCI: OccurrenceFilter = (source, { args = [] }) => args.some((arg) => valueInCI(source, arg));

export const JAVA: Framework = {
  collects: ({ name, header, owner = "", has }) =>
    has(TEST) && !/\bprivate /.test(header) ||
    name.startsWith("test") && /\bextends \w*TestCase\b/.test(owner) && /\bpublic void /.test(header),
  assertions: [
    ["statement", code(/(?<![\w.])assert (?=[^=])/g)],
    ["fluent", methods("{assertThat*,assertWithMessage,expectThat,verify}()")],
    ["fluent", calls("{,BDD*.,*.*.BDD*.,*.*.*.*.BDD*.}then()", hasArguments)],
    [
      "call",
      methods("assert* verifyNo* andExpect", except("assert{That*,WithMessage,All,Soft*}"), CALL_OR_LAMBDA),
    ],
    ["call", code(/(?<=@Test\([^()]{0,80})expected\w*(?= ?=)/g)],
    ["call", methods("expect*()", precededBy(/(?:thrown|[eE]xception)\.$/))],
    ["report", calls("{,Assert*.}fail()")],
    ["report", code(/\bthrow (?:new )?AssertionError\b/g)],
  ],
  retries: [
    calls(`${AT}{Retry,RetryingTest,RepeatedIfExceptionsTest,Flaky,FlakyTest}`),
    code(/\bretryAnalyzer ?=/g),
  ],
  skips: [
    { find: calls(`${AT}{Disabled,Ignore,Ignored}`), reach: "next" },
    { find: code(/@Test\([^()]{0,200}\benabled ?= ?false/g), reach: "next" },
    {
      find: calls(`${AT}DisabledIf{EnvironmentVariable,SystemProperty}()`, namesCI),
      reach: "next",
      effect: "skip in CI",
    },
    { find: methods("assume{True,That}()"), reach: "around", when: false },
    { find: methods("assumeFalse()"), reach: "around", when: true },
    { find: calls("{,*.*.*.*.}Assumptions.abort"), reach: "around" },
    { find: code(/\bthrow (?:new )?(?:Skip|TestAborted|AssumptionViolated)Exception\b/g), reach: "around" },
  ],
  rows: [itemsAfter(code(/@(?:Csv|Value)Source\(\s*(?:\w+ = )?[{[]/g))],
  catchesFailure: /^catch.*\b(?:Assertion\w*Error|Throwable|Error|ComparisonFailure)\b/,
  message: { first: true, after: / : /y },
};

export const KOTLIN: Framework = {
  ...JAVA,
  declares: { find: calls("{,x}{it,test,should}()", startsWithString), body: "block" },
  assertions: [
    ...JAVA.assertions,
    ["suffix", code(/(?<=\S[ .])should[A-Z]\w*/g)],
    ["call", calls("should{,Not}Throw*", precededBy(/(?:^|[\n=])[ \t]*$/))],
    ["call", calls("verify coVerify", precededBy(/(?:^|[\n=])[ \t]*$/), followedBy(/ \{/y))],
  ],
  skips: [
    ...JAVA.skips,
    { find: calls("x{it,test,should,describe,context}()"), reach: "next" },
    { find: code(/\.config\(enabled = false/g), reach: "next" },
  ],
};
