/** Go: testing, testify and Ginkgo. */
import type { Framework } from "../framework.ts";

export const GO: Framework = {
  collects: ({ name }) => /^(?:Test|Fuzz)(?![a-z])/.test(name) && name !== "TestMain",
  declares: /(?<![\w.])[XPF]?(?:It|Specify)(?=\(")/g,
  assertions: [
    [
      "report",
      /(?<![\w.])(?:t|tt|tb|b|f|c|\w+\.[tT](?:\(\))?)\.(?:(?:Error|Fatal)f?(?=\((?!\)))|Fail(?:Now)?\b)/g,
    ],
    ["call", /(?<![\w.])(?:assert|require|is|must|qt|\w+\.(?:Require|Assert)\(\))\.(?!New\b)[A-Z]\w*(?=\()/g],
    [
      "call",
      /(?<![\w.])(?:s|suite|c|r|a|req)\.(?:(?:Not)?(?:Equal\w*|Nil|Empty|Contains)|True|False|NoError|Error(?:Is|As|Contains)|Len|Assert|Check)(?=\((?!\)))/g,
    ],
    ["call", /(?<=\t)(?:assert|require)[A-Z]\w*(?=\(t, )/g],
    ["fluent", /(?<!\w)(?:Expect|Eventually|Consistently)(?=\()/g],
  ],
  skips: [
    {
      pattern: /(?<![\w.])(?:t|tt|tb|b|f|\w+\.T\(\))\.Skip(?:f|Now)?(?=\()|(?<![\w.])Skip(?=\(")/g,
      reach: "around",
    },
    {
      pattern: /^\/\/(?:go:build| \+build) (?:[^|\n]*[ (,])?(?:ignore|never|false|skip|disabled)\b/gm,
      reach: "file",
      raw: true,
    },
    // A `TestMain` that never uses its argument runs nothing.
    { pattern: /^func TestMain\((\w+) \*testing\.M\)(?= \{(?:(?!\b\1\b)[^]){0,2000}?\n\})/gm, reach: "file" },
    { pattern: /(?<![\w.])[XP](?:It|Describe|Context|When|Specify)(?=\(")/g, reach: "next" },
    { pattern: /(?<![\w.])F(?:It|Describe|Context|When|Specify)(?=\(")/g, reach: "next", effect: "focus" },
  ],
  tables: /\n\t*\}\{(?=\s*[{"])|\b(?:\w{0,30}[cC]ases|\w{0,30}[tT]ests) :?= (?:\[\]|map\[string\])\w+\{/g,
};
