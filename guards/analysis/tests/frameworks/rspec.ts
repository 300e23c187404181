/** Ruby: RSpec and Minitest. */
import { calls, code, followedBy, isMember, methods, not, precededBy, startsStatement } from "../finders.ts";
import type { Framework } from "../framework.ts";

const IN_DECLARATION = /(?:^|\n)[ \t]*(?:RSpec\.)?(?:it|specify|scenario|describe|context)\b[^{\n]+$/;
const STARTS_LINE = precededBy(/(?:^|\n)[ \t]*$/);

export const RUBY: Framework = {
  collects: ({ name }) => name.startsWith("test_"),
  declares: {
    find: calls(
      "{,x,f}{it,specify,example,scenario} its test",
      STARTS_LINE,
      followedBy(/[ (]+(?:["':{]|do\b)/y),
    ),
    body: "block",
  },
  hasOneLiners: true,
  assertions: [
    ["fluent", calls("expect", followedBy(/ ?[({]/y))],
    ["fluent", calls("is_expected _()")],
    ["call", calls("{assert,refute}{,_*} it_behaves_like include_examples", not(followedBy(/ =/y)))],
    ["suffix", methods("{must,wont}_*", precededBy(/[^)]\.$/))],
    ["suffix", methods("should should_not", followedBy(/ [a-z=]|\./y))],
    ["suffix", methods("should should_not", isMember)],
    ["report", calls("flunk")],
  ],
  retries: [code(/(?<=, ):?retry(?::| =>) \d+/g)],
  skips: [
    { find: calls("{,RSpec.}x{it,specify,example,scenario,describe,context}", STARTS_LINE), reach: "next" },
    {
      find: calls("f{it,describe,context}", STARTS_LINE, followedBy(/[ (]+["'A-Z]/y)),
      reach: "next",
      effect: "focus",
    },
    { find: code(/(?<=["'], )(?:focus: true|:focus\b)/g), reach: "next", effect: "focus" },
    {
      find: calls(
        "skip pending omit",
        startsStatement,
        followedBy(/[ \t]*(?:$|[;}]|\(?["']|\(\)|(?:if|unless)\b)/my),
      ),
      reach: "around",
    },
    { find: code(/(?<=, ):(?:skip|pending)\b(?! =>)/g, precededBy(IN_DECLARATION)), reach: "next" },
    {
      find: code(/\b(?:skip|pending):|:(?:skip|pending) =>/g, precededBy(IN_DECLARATION)),
      reach: "next",
      when: true,
    },
  ],
  catchesFailure: /^rescue\b.*\b(?:Exception|ExpectationNotMetError|Assertion\w*)\b/,
};
