/** Reads one assertion, given where its framework's table found it. */
import { blockAt } from "../source/blocks.ts";
import { chainFrom, type Link } from "../source/calls.ts";
import { GRAMMARS } from "../source/grammar.ts";
import { skipSpace, stepOver } from "../source/spans.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import { comparedBy, equality, predicateOfCondition } from "./predicates.ts";
import type { Occurrence } from "./finders.ts";
import type { AssertionForm } from "./framework.ts";
import { frameworkOf } from "./frameworks.ts";
import {
  codeBefore,
  codeOf,
  matchAt,
  normalized,
  split,
  statementEnd,
  statementStart,
  unwrap,
} from "../source/expressions.ts";
import { nearestCondition } from "../source/flow.ts";
import type { Predicate, Strength } from "./model.ts";
import { predicateOfVerb } from "./verbs.ts";

export type Assertion = Span & Predicate;

/** Undefined when it asserts nothing after all, as an `expect(x)` with no matcher. */
export function readAssertion(
  source: Source,
  shape: AssertionForm[0],
  match: Occurrence,
): Assertion | undefined {
  return READERS[shape](source, match);
}

const READERS = {
  call: readCall,
  fluent: readFluent,
  suffix: readSuffix,
  statement: readStatement,
  report: readReport,
};

const COMMA = /,/y;
const MODIFIER = /,| (?:if|unless|do)\b/y;

/** The `f` of testify's `Equalf`. */
const FORMAT_SUFFIX = /(?<=[a-z]{3})f$(?<!Of)/;
const NUNIT_CONSTRAINT = /(?:Is|Has|Does|Throws)(?=\.\w)/y;

function readCall(source: Source, match: Occurrence): Assertion {
  const [call] = chainFrom(source, match.end);
  const end = call?.args ? call.end : statementEnd(source, match.end);
  const args = withoutTestHandle(source, call?.args ?? bareArguments(source, { start: match.end, end }));
  const name = match.name.replace(/^.*\./, "").replace(FORMAT_SUFFIX, "");
  const constraint = name === "That" && args[1] && matchAt(NUNIT_CONSTRAINT, source.code, args[1].start);
  if (constraint) {
    const links = chainFrom(source, args[1].start + constraint[0].length);
    return { start: match.start, end, ...strongest(source, args[0], links)! };
  }
  const generic = matchAt(/<[\w.]{1,80}>/y, source.code, match.end)?.[0];
  const claim = predicateOfVerb(source, generic && /throw|fail/i.test(name) ? name + generic : name, args);
  const isTyped = frameworkOf(source).assertsTypeArguments && source.code[match.end] === "<";
  return { start: match.start, end, ...claim, vacuous: isTyped ? undefined : claim.vacuous };
}

function withoutTestHandle(source: Source, args: Span[]): Span[] {
  const takesHandle = args[0] && frameworkOf(source).testHandle?.test(codeOf(source, args[0]));
  return takesHandle ? args.slice(1) : args;
}

/** The arguments of a call without parentheses. */
function bareArguments(source: Source, span: Span): Span[] {
  const { parts, by } = split(source, span, MODIFIER);
  const last = by.findIndex((separator) => separator !== ",");
  return parts.slice(0, last < 0 ? undefined : last + 1).filter(({ start, end }) => end > start);
}

function readFluent(source: Source, match: Occurrence): Assertion | undefined {
  const next = skipSpace(source.code, match.end);
  const block = source.code[next] === "{" ? { start: next, end: stepOver(source, next) } : undefined;
  const links = chainFrom(source, block?.end ?? match.end);
  const call = links[0]?.name === "" ? links.shift() : undefined;
  const subject = block ?? call?.args?.[0] ?? match;
  if (links.length === 0) {
    // Hamcrest's matcher is the last argument.
    const [actual, matcher] = call?.args?.slice(-2) ?? [];
    if (!call || !matcher || frameworkOf(source).matchersMustBeCalled) return undefined;
    return { start: match.start, end: call.end, ...claimOfMatcher(source, "", actual, matcher) };
  }
  const claim = claimOfChain(source, subject, links);
  return claim && { start: match.start, ...claim };
}

const MEMBER_OPERATOR = /\s*[?!&]{0,2}\.\s*$/;

function readSuffix(source: Source, match: Occurrence): Assertion | undefined {
  const end = match.start - (MEMBER_OPERATOR.exec(codeBefore(source, match.start))?.[0].length ?? 0);
  const subject = { start: statementStart(source, end), end };
  const links = chainFrom(source, match.end);
  const name = match.name.replace(/\W/g, "");
  const call = links[0]?.name === "" ? links.shift() : undefined;
  const claim = claimOfChain(source, subject, [
    { name, nameEnd: match.end, args: call?.args, end: call?.end ?? match.end },
    ...links,
  ]);
  return claim && { start: subject.start, ...claim };
}

function claimOfChain(source: Source, subject: Span, links: Link[]): Predicate & { end: number } | undefined {
  const last = links.at(-1)!;
  const takesBareArguments = GRAMMARS[source.language].omitsParentheses && !last.args;
  const end = takesBareArguments ? statementEnd(source, last.end) : last.end;
  const rest = takesBareArguments ? bareArguments(source, { start: last.end, end }) : last.args ?? [];
  if (/^(?:to|not_?to|to_?not|should(?:_?not)?)$/i.test(last.name) && rest[0]) {
    return { end, ...claimOfMatcher(source, last.name, subject, rest[0]) };
  }
  if (last.name === "catch") return undefined;
  if (frameworkOf(source).matchersMustBeCalled && !last.args && /^to[A-Z]/.test(last.name)) return undefined;
  const claim = strongest(source, subject, [...links.slice(0, -1), { ...last, args: rest }]);
  return claim && { end, ...claim };
}

const MATCHER = /((?:-?[Nn]ot\b[ (]?)?-?[\w?]+|==)[ (]?/y;

/** A matcher that is an argument: `eq(3)`, `be > 0`, `-Not -BeNullOrEmpty`, `is(notNullValue())`. */
function claimOfMatcher(source: Source, lead: string, subject: Span, matcher: Span): Predicate {
  const found = matchAt(MATCHER, source.code, matcher.start);
  const rest = { start: matcher.start + (found?.[1].length ?? 0), end: Math.max(matcher.end, matcher.start) };
  const value = unwrap(source, { start: Math.min(rest.start, rest.end), end: rest.end });
  const comparison = matchAt(/[<>]=? ?/y, source.code, value.start)?.[0];
  const name = comparison ? "greater" : found?.[1].replace("==", "eq").replace(/Value$/, "") ?? "";
  value.start += comparison?.length ?? 0;
  const args = value.end > value.start ? [subject, value] : [subject];
  return predicateOfVerb(source, `${/not/i.test(lead) ? "not " : ""}${name}`, args, true);
}

const RANK: Strength[] = ["exact", "boolean", "partial", "truthy", "presence"];
const JOINERS =
  /^(?:[Ss]hould|to|be|been|is|that|which|[aA]nd|has|have|with|deep|[nN]ot|resolves|rejects|as|describedAs)$/;

/** A chain of matchers claims what the strongest of them does, about all that they name. */
function strongest(source: Source, subject: Span, links: Link[]): Predicate | undefined {
  const not = links.some(({ name }) => /^not$/i.test(name)) ? "not " : "";
  const matchers = links.filter(({ name }, at) => !JOINERS.test(name) || at === links.length - 1);
  const claims = matchers.map(({ name, args = [] }) =>
    predicateOfVerb(source, not + name, [subject, ...args], true)
  );
  if (claims.length <= 1) return claims[0];
  const strength = RANK.find((each) => claims.some((claim) => claim.strength === each))!;
  return { strength, operands: [...new Set(claims.flatMap(({ operands }) => operands))] };
}

function readStatement(source: Source, match: Occurrence): Assertion {
  const end = statementEnd(source, match.end);
  const [condition] =
    split(source, { start: match.end, end }, frameworkOf(source).message?.after ?? COMMA).parts;
  const claim = predicateOfCondition(source, condition, true);
  // `assert (x == 1, "why")` asserts a tuple, which is always true.
  const isTuple = split(source, unwrap(source, condition), COMMA).by.length > 0;
  return { start: match.start, end, ...claim, vacuous: isTuple ? "constant" : claim.vacuous };
}

function readReport(source: Source, match: Occurrence): Assertion {
  const end = statementEnd(source, match.end);
  const condition = nearestCondition(source, match.start);
  if (!condition?.test) return { start: match.start, end, strength: "exact", operands: [] };
  const claim = predicateOfCondition(source, condition.test, condition.negated);

  // Go's `if got := f(); got != want` is about `f()`.
  const block = blockAt(source, match.start);
  const lead = block && matchAt(/if (\w+) := /y, source.code, block.start);
  if (!lead || /err/i.test(lead[1])) return { start: match.start, end, ...claim };
  const [value] = split(source, { start: block.start + lead[0].length, end: block.body.start }, /;/y).parts;
  const compared = comparedBy(source, value);
  const operands = claim.operands.map((operand) => operand === lead[1] ? normalized(source, value) : operand);
  return { start: match.start, end, ...compared ? equality(compared) : { ...claim, operands } };
}
