/** Jest, Vitest, Mocha, Jasmine, Chai, Playwright, Cypress, AVA, tap, and the runners of Node and Deno. */
import { bodyOfLiteral } from "../../source/declarations.ts";
import {
  calls,
  followedBy,
  hasArguments,
  isCalled,
  isMember,
  itemsOfArgument,
  itemsOfVariables,
  methods,
  not,
  type OccurrenceFilter,
  options,
  precededBy,
  startsStatement,
  startsWithString,
} from "../finders.ts";
import type { Framework } from "../framework.ts";

const MODIFIER = "{,.describe,.concurrent,.serial,.sequential,.parallel,.failing,.skipIf(),.runIf()}";
const RUNNER = `{{Deno,QUnit}.test,it,test,describe,context,suite,specify,QUnit}${MODIFIER}${MODIFIER}`;
const WITH_OPTIONS = calls("Deno.test() {it,test,describe,suite,t.test,t.step}()");

/** `test.skip(title, body)`, as opposed to Playwright's `test.skip(condition, reason)` inside a test. */
const declaresTest: OccurrenceFilter = (source, match) => {
  const { args } = match;
  if (!args) return isCalled(source, match);
  if (args.length === 0) return false;
  const isTitled = startsWithString(source, match) || source.code[args[0].start] === "{";
  return isTitled || args.length > 1 && !match.name.startsWith("test.") ||
    args.slice(1).some((arg) => bodyOfLiteral(source, arg));
};

const startsWithStringIfAny: OccurrenceFilter = (source, match) =>
  !hasArguments(source, match) || startsWithString(source, match);

export const JAVASCRIPT: Framework = {
  declares: { find: calls("{,x,f}it {,x}{test,specify} {Deno,t,QUnit}.test t.step"), body: "argument" },
  assertions: [
    ["report", calls("{assert,t.assert,t,expect}.fail()")],
    ["report", calls("fail()", precededBy(/(?:^|[\n;{)])[ \t]*$/))],
    ["fluent", calls("{,t.,ctx.,chai.}{expect,expect.soft,expect.poll,expectAsync,expectTypeOf,should}()")],
    ["call", calls("{,*.}assert{,[A-Z]*,.*,.*.*}()")],
    [
      "call",
      calls(
        `t.{is,not,ok,notOk,true,false,truthy,falsy,error,ifError,type,like,regex,has*,snapshot,rejects,resolves}()
             t.*{[eE]qual{,s},[sS]ame,[mM]atch*,[tT]hrow{,s}{,Async}}()`,
      ),
    ],
    [
      "call",
      calls("{ok,equal,{,not}{[dD]eep,[sS]trict,[dD]eepStrict}Equal,throws,rejects}()", startsStatement),
    ],
    ["call", methods("expect()", isMember)],
    ["suffix", methods("should", isMember, followedBy(/\(|\s*\./y))],
  ],
  retries: [
    calls("jest.retryTimes() this.retries()"),
    options("retry retries", calls(`${RUNNER}{,.configure}()`)),
  ],
  skips: [
    { find: calls(`${RUNNER}.{skip,ignore,fixme,todo}`, declaresTest), reach: "call" },
    { find: calls(`${RUNNER}.{skip,fixme,fail}()`, not(declaresTest)), reach: "around", when: true },
    { find: calls(`${RUNNER}.skipIf()`), reach: "call", when: true },
    { find: calls(`${RUNNER}.runIf()`), reach: "call", when: false },
    {
      find: calls(`${RUNNER}.{fails,failing,fail}`, declaresTest),
      reach: "call",
      effect: "expected failure",
    },
    { find: calls(`${RUNNER}.only`, isCalled), reach: "call", effect: "focus" },
    { find: calls("fdescribe() {fit,fdescribe}.each"), reach: "call", effect: "focus" },
    { find: calls("fit()", startsWithString), reach: "call", effect: "focus" },
    { find: calls("x{it,test,describe,context,specify}", isCalled), reach: "call" },
    { find: calls("{this,t,ctx,context}.skip() t.todo()", startsWithStringIfAny), reach: "around" },
    {
      find: calls("{pending,skip}()", startsStatement, followedBy(/\(\s*(?:["'`] *["'`]\s*)?\)/y)),
      reach: "around",
    },
    { find: options("skip todo ignore", WITH_OPTIONS), reach: "call", when: true },
    { find: options("only", WITH_OPTIONS), reach: "call", when: true, effect: "focus" },
    { find: options("fails", WITH_OPTIONS), reach: "call", when: true, effect: "expected failure" },
  ],
  rows: [
    itemsOfArgument(0, methods("each() for()", isMember)),
    itemsOfVariables("*{[cC]ases,CASES} tests table scenarios"),
  ],
  catchesFailure: /^catch\b/,
  matchersMustBeCalled: true,
  throwsTakesCodeFirst: true,
  assertsTypeArguments: true,
};
