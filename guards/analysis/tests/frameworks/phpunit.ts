/** PHP: PHPUnit and Pest. */
import type { Framework } from "../framework.ts";

export const PHP: Framework = {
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
