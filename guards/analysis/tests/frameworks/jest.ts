/** Jest, Vitest, Mocha, Jasmine, Chai, Playwright, Cypress, AVA, tap, and the runners of Node and Deno. */
import type { Framework } from "../framework.ts";

const RUNNER = String
  .raw`(?<![\w$.])(?:it|test|describe|context|suite|specify|Deno\.test|QUnit)(?:\.(?:describe|concurrent|serial|sequential))?\s{0,80}`;

export const JAVASCRIPT: Framework = {
  declares: /(?<![\w$.])(?:[xf]?it|x?test|x?specify|(?:Deno|t|QUnit)\.test|t\.step)(?=\(|\s{0,80}\.)/g,
  assertions: [
    ["report", /(?<![\w$.])(?:(?:t\.)?assert|t|expect)\.fail(?=\()|(?<=(?:^|[;{)])[ \t]{0,80})fail(?=\()/gm],
    ["fluent", /(?<![\w$.])(?:(?:t|ctx|chai)\.)?(?:expect(?:\.soft|\.poll|Async|TypeOf)?|should)(?=[(<])/g],
    ["call", /(?<![\w$.])(?<!function )(?:\w+\.)?assert(?:[A-Z]\w*|(?:\.\w+){0,2})(?=[(<])/g],
    [
      "call",
      /(?<![\w$.])t\.(?:is|not|ok|notOk|true|false|truthy|falsy|error|ifError|type|like|regex|has\w*|snapshot|rejects|resolves|\w*(?:[eE]quals?|[sS]ame|[mM]atch\w*|[tT]hrows?(?:Async)?))(?=\()/g,
    ],
    [
      "call",
      /(?<=(?:^|[;{])[ \t]{0,80}(?:await )?)(?:ok|equal|(?:not)?(?:[dD]eep|[sS]trict){1,2}Equal|throws|rejects)(?=\()|\.expect(?=\()/gm,
    ],
    ["suffix", /\.should(?=[.(])/g],
  ],
  skips: [
    { pattern: /^[ \t]{0,80}(?:it|test|describe)\[["'`]skip["'`]\]/gm, reach: "next", raw: true },
    {
      pattern: new RegExp(String.raw`${RUNNER}\.(?:skip|ignore|fixme|todo)(?=\.|\(\s*["'\`{])`, "g"),
      reach: "next",
    },
    {
      pattern: new RegExp(String.raw`${RUNNER}\.(?:skip|fixme|fail)\((?!\s*["'\`{])`, "g"),
      reach: "around",
      when: true,
    },
    { pattern: new RegExp(String.raw`${RUNNER}\.skipIf\(`, "g"), reach: "next", when: true },
    { pattern: new RegExp(String.raw`${RUNNER}\.runIf\(`, "g"), reach: "next", when: false },
    {
      pattern: new RegExp(String.raw`${RUNNER}\.(?:fails|failing|fail(?=\(\s*["'\`]))\b`, "g"),
      reach: "next",
      effect: "expected failure",
    },
    { pattern: new RegExp(String.raw`${RUNNER}\.only(?=[.(])`, "g"), reach: "next", effect: "focus" },
    { pattern: /(?<![\w$.])(?:fit|fdescribe)(?=\(\s*["'`]|\.each)/g, reach: "next", effect: "focus" },
    { pattern: /(?<![\w$.])x(?:it|test|describe|context|specify)(?=[.(])/g, reach: "next" },
    { pattern: /(?<![\w$.])(?:(?:this|t|ctx|context)\.skip|t\.todo)(?=\(\s*["'`)])/g, reach: "around" },
    {
      pattern: /(?<=(?:^|[;{])[ \t]{0,40})(?:pending|skip)(?=\(\s*(?:\)|["'`] *["'`]\)))/gm,
      reach: "around",
    },
  ],
  tables: /\.(?:each|for)\(\s*\[|\b(?:\w{0,30}(?:[cC]ases|CASES)|tests|table|scenarios) = \[/g,
  catchesFailure: /^catch\b/,
};
