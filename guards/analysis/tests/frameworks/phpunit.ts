/** PHP: PHPUnit and Pest. */
import { calls, comments, methods, precededBy } from "../finders.ts";
import type { Framework } from "../framework.ts";

const SELF = "{$this,self,static}";
const AFTER_BODY = precededBy(/\}\)\s*->$/);

export const PHP: Framework = {
  collects: ({ name, header, comment }) =>
    name.startsWith("test") && !/\b(?:private|protected) /.test(header) || /@test\b/.test(comment) ||
    /#\[[\w\\]*Test\]/.test(header),
  declares: { find: calls("it() test()"), body: "argument" },
  assertions: [
    ["fluent", calls("expect()")],
    ["call", methods("{assert*,expectException*,expectOutput*,expects,shouldReceive}()")],
    ["call", methods("throws()", AFTER_BODY)],
    ["report", calls(`${SELF}.fail()`)],
  ],
  retries: [
    calls("@Retry{,Attempts}"),
    comments(/@retry(?:Attempts)? \d+/g),
    methods("retry() flaky()", AFTER_BODY),
  ],
  skips: [
    { find: calls(`${SELF}.markTest{Skipped,Incomplete}`), reach: "around" },
    { find: methods("skip() todo()", AFTER_BODY), reach: "around", when: true },
    { find: methods("only()", AFTER_BODY), reach: "around", effect: "focus" },
  ],
  catchesFailure: /^catch.*\b(?:Exception|Throwable|AssertionFailedError|ExpectationFailedException)\b/,
};
