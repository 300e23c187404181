/** Go: testing, testify and Ginkgo. */
import {
  calls,
  code,
  comments,
  except,
  followedBy,
  hasArguments,
  itemsAfter,
  itemsOfVariables,
  methods,
  startsStatement,
  startsWithString,
} from "../finders.ts";
import type { Framework } from "../framework.ts";

const T = "{t,tt,tb,b,f,c,*.t,*.T,*.T()}";
const SPEC = "{It,Describe,Context,When,Specify}";

export const GO: Framework = {
  collects: ({ name }) => /^(?:Test|Fuzz)(?![a-z])/.test(name) && name !== "TestMain",
  declares: { find: calls("{,X,P,F}{It,Specify}()"), body: "argument" },
  assertions: [
    ["report", calls(`${T}.{Error,Fatal}{,f}()`, hasArguments)],
    ["report", calls(`${T}.{Fail,FailNow}`)],
    ["call", calls("{assert,require,is,must,qt,*.Require(),*.Assert()}.[A-Z]*()", except("New"))],
    [
      "call",
      calls(
        `{s,suite,c,r,a,req}.{,Not}{Equal*,Nil,Empty,Contains}()
         {s,suite,c,r,a,req}.{True,False,NoError,Error{Is,As,Contains},Len,Assert,Check}()`,
        hasArguments,
      ),
    ],
    ["call", calls("{assert,require}[A-Z]*()", startsStatement, followedBy(/\(\s*t,/y))],
    ["fluent", methods("{Expect,Eventually,Consistently}()")],
  ],
  retries: [calls("{,ginkgo.}FlakeAttempts()")],
  skips: [
    { find: calls("{t,tt,tb,b,f,*.T()}.Skip{,f,Now}()"), reach: "around" },
    { find: calls("Skip()", startsWithString), reach: "around" },
    {
      find: comments(/^\/\/(?:go:build| \+build) (?:[^|\n]*[ (,])?(?:ignore|never|false|skip|disabled)\b/gm),
      reach: "file",
      isDirective: true,
    },
    // A `TestMain` that never uses its argument runs nothing.
    {
      find: code(/^func TestMain\((\w+) \*testing\.M\)(?= \{(?:(?!\b\1\b)[^]){0,2000}?\n\})/gm),
      reach: "file",
    },
    { find: calls(`{X,P}${SPEC}()`), reach: "call" },
    { find: calls(`F${SPEC}()`), reach: "call", effect: "focus" },
  ],
  rows: [itemsAfter(code(/\n\t*\}\{(?=\s*[{"])/g)), itemsOfVariables("*[cC]ases *[tT]ests")],
  testHandle: /^(?:t|tt|tb|b|\w+\.T\(\))$/,
  errorOperands: /^\w*[eE]rr\w*(?: nil)?$/,
};
