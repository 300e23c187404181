/** C#: xUnit, NUnit, MSTest and their fluent libraries. */
import type { Framework } from "../framework.ts";

export const CSHARP: Framework = {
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
