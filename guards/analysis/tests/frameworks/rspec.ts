/** Ruby: RSpec and Minitest. */
import type { Framework } from "../framework.ts";

export const RUBY: Framework = {
  collects: ({ name }) => name.startsWith("test_"),
  declares: /(?<=^[ \t]{0,80})(?:[xf]?(?:it|specify|example|scenario)|its|test)(?=[ (]+(?:["':{]|do\b))/gm,
  assertions: [
    ["fluent", /(?<![\w.:])(?:expect(?= ?[({])|is_expected\b|_(?=\())/g],
    ["call", /(?<![\w.:]|def )(?:assert|refute)(?:_\w+)?\b(?! =)/g],
    [
      "suffix",
      /(?<!\))\.(?:must|wont)_\w+|(?<![\w:])\.?should(?:_not)?(?= [a-z=]|\.)|(?<=\w)\.should(?:_not)?\b/g,
    ],
    ["report", /(?<![\w.:])flunk\b/g],
    ["call", /(?<![\w.:])(?:it_behaves_like|include_examples)\b/g],
  ],
  skips: [
    {
      pattern: /(?<=^[ \t]{0,80})(?:RSpec\.)?x(?:it|specify|example|scenario|describe|context)\b/gm,
      reach: "next",
    },
    {
      pattern:
        /(?<=^[ \t]{0,80})f(?:it|describe|context)(?=[ (]+["'A-Z])|(?<=["'], )(?:focus: true|:focus\b)/gm,
      reach: "next",
      effect: "focus",
    },
    {
      pattern:
        /(?<=(?:^|[;{]|\bdo)[ \t]{0,80})(?:skip|pending|omit)(?=[ \t]*(?:$|[;}]|\(?["']|\(\)|(?:if|unless)\b))/gm,
      reach: "around",
    },
    {
      pattern:
        /(?<=^[ \t]{0,80}(?:RSpec\.)?(?:it|specify|scenario|describe|context)\b.{1,300}, ):(?:skip|pending)\b(?! =>)/gm,
      reach: "next",
    },
    {
      pattern:
        /(?:(?:skip|pending):|:(?:skip|pending) =>)(?<=^[ \t]{0,80}(?:RSpec\.)?(?:it|specify|scenario|describe|context)\b[^{\n]{1,300})/gm,
      reach: "next",
      when: true,
    },
  ],
  catchesFailure: /^rescue\b.*\b(?:Exception|ExpectationNotMetError|Assertion\w*)\b/,
};
