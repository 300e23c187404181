/** C#: xUnit, NUnit, MSTest and their fluent libraries. */
import { argumentsOf, calls, code, except, isMember, methods } from "../finders.ts";
import type { Framework } from "../framework.ts";

const TEST = calls("@{,*.,*.*.}{*Fact,*Theory,Test,TestCase,TestCaseSource,TestMethod,DataTestMethod}");
const ASSERT = "{,*.,*.*.}Assert";

export const CSHARP: Framework = {
  collects: ({ has }) => has(TEST),
  assertions: [
    ["report", calls(`${ASSERT}.Fail()`)],
    [
      "call",
      calls("{,*.,*.*.}*Assert.* Should.*", except("{Fail,Ignore,Inconclusive,Pass,Skip,Multiple,Warn}*")),
    ],
    ["call", calls("Assert[A-Z]*() @ExpectedException")],
    ["call", code(/\bExpectedResult(?= ?=)(?<=\[Test(?:Case)?\([^\]]{0,300})/g)],
    ["suffix", methods("{Should*,Verify*,Received,DidNotReceive}()", isMember)],
  ],
  retries: [calls("@Retry{,Fact,Theory}")],
  skips: [
    {
      find: code(
        /(?:Skip|Ignore) ?=(?= ?["\w@$])(?! ?null)(?![^\]]{0,300}Skip(?:When|Unless))(?<=\[\w{0,30}(?:Fact|Theory|Data|TestCase)\([^\]]{0,300})/g,
      ),
      reach: "next",
    },
    { find: calls("@Ignore @Explicit"), reach: "next" },
    { find: code(/^[ \t]{0,80}#if false\b/gm), reach: "around", isDirective: true },
    { find: calls(`${ASSERT}.{Ignore,Inconclusive,Pass,Skip}()`), reach: "around" },
    { find: calls("Skip.If() Assert.SkipWhen()"), reach: "around", when: true },
    { find: calls("Skip.IfNot() Assert.SkipUnless() Assume.That()"), reach: "around", when: false },
  ],
  rows: [argumentsOf(calls("@{InlineData,TestCase,DataRow}()"))],
  catchesFailure: /^catch(?:$| ?\( ?(?:[\w.]*\.)?(?:Exception|\w*Assert\w*|Xunit\w*|EqualException)\b)/,
};
