/** The checks in one unit: assertions, calls of helpers that assert, and the rows of tables. */
import { blockAt } from "../source/blocks.ts";
import { chainFrom } from "../source/calls.ts";
import { skipSpaceBack } from "../source/spans.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import { type Assertion, readAssertion } from "./assertions.ts";
import { type Finder, type Occurrence, within } from "./finders.ts";
import type { Framework } from "./framework.ts";
import { frameworkOf } from "./frameworks.ts";
import { ineffectiveAssertionFinder } from "./ineffective-assertions.ts";
import {
  codeBefore,
  codeOf,
  matchAt,
  normalized,
  statementEnd,
  statementStart,
} from "../source/expressions.ts";
import { isConditional } from "../source/flow.ts";
import { type Check, isLive, keyOfPredicate, type Unit } from "./model.ts";
import { toleranceOf } from "./tolerances.ts";
import type { Outlined } from "./outline.ts";

export interface Surroundings {
  source: Source;
  framework: Framework;
  helpers: ReadonlyMap<string, Unit>;
  checkDeadline?(): void;
}

/** A name that could be this file's own: not a member of some other object. */
export const OWN_NAME = /(?<![\w$])(?<!(?<!\b(?:self|this|cls|s|suite))\.)[\w$]+/y;

const NAME = /[A-Za-z_$][\w$]*/g;
const PASSES_T = /\(\s*t,/y;
const HINT =
  /^(?:_?(?:assert|check|verify|expect|ensure|validate|compare|must|require|run_?test)(?:[_A-Z]|$)|test[A-Z]|(?:Assert|Check|Verify|Expect|Compare))/;

/** `pieces` are the parts of the unit that belong to no unit inside it. */
export function checksIn(unit: Outlined, pieces: Span[], around: Surroundings): Check[] {
  const { source, framework } = around;
  const find: Search = (finder) => pieces.flatMap((piece) => within(finder(source), piece));
  const { assertions, verbEnds } = assertionsAmong(find, around);
  const calls = pieces.flatMap((piece) => matchesIn(source, NAME, piece))
    .flatMap((name) => verbEnds.has(name.end) ? [] : ofName(name, unit, around) ?? []);
  const checks = [...assertions, ...calls];

  const whyDisarmed = ineffectiveAssertionFinder(source, framework, unit);
  for (const check of checks) {
    const reason = whyDisarmed(check);
    // `try { run(); fail(); } catch {}` is a clumsy way to expect an error, not a way round one.
    if (reason?.by !== "handler" || check.operands.length > 0) check.disarmed = reason;
  }
  markIfOnlyOnError(source, unit, checks);
  return [...checks, ...rowsAmong(find, around)].sort((a, b) => a.start - b.start);
}

const NOTICES_SUCCESS = /\b(?:throw|raise|fail|flunk|unreachable|plan|assertions|hasAssertions|done)\b/i;

function isInHandler(source: Source, offset: number): boolean {
  return /^(?:catch|except|rescue)\b/.test(blockAt(source, offset)?.head ?? "");
}

/** For a test whose every check stands in a handler. */
function markIfOnlyOnError(source: Source, unit: Span, checks: Check[]): void {
  if (
    !checks.every(({ start }) => isInHandler(source, start)) || NOTICES_SUCCESS.test(codeOf(source, unit))
  ) return;
  for (const check of checks) check.onlyOnError = true;
}

/** Keeps what a finder finds in the unit's own code. */
type Search = (finder: Finder) => Occurrence[];

/** Where two forms match one verb, the first in the framework has it. */
function assertionsAmong(find: Search, { source, framework, helpers, checkDeadline }: Surroundings) {
  const assertions: Check[] = [];
  const verbEnds = new Set<number>();
  for (const [shape, finder] of framework.assertions) {
    for (const verb of find(finder)) {
      // A local function is worth what it asserts, whatever it is called.
      if (verbEnds.has(verb.end) || isHelperCall(source, verb, helpers)) continue;
      verbEnds.add(verb.end);
      checkDeadline?.();
      const assertion = readAssertion(source, shape, verb);
      if (!assertion) continue;
      const check = ofAssertion(source, assertion, verb);
      check.isReport = shape === "report" || assertion.operands.length === 0;
      assertions.push(check);
    }
  }
  return { assertions, verbEnds };
}

function rowsAmong(find: Search, { source, framework }: Surroundings): Check[] {
  const rows = new Map(framework.rows?.flatMap(find).map((row) => [row.start, row]));
  return [...rows.values()].map((row) => made("row", row, [normalized(source, row)]));
}

const LOOK_BEHIND = 100;
const LOOK_AHEAD = 20;

/** Patterns may look behind and ahead, so they run on the piece with a margin. */
export function matchesIn({ code }: Pick<Source, "code">, pattern: RegExp, { start, end }: Span): Span[] {
  const from = Math.max(0, start - LOOK_BEHIND);
  return [...code.slice(from, end + LOOK_AHEAD).matchAll(pattern)]
    .map(({ 0: text, index }) => ({ start: from + index, end: from + index + text.length }))
    .filter((match) => match.start >= start && match.start < end);
}

function isHelperCall({ code }: Source, { start, end }: Span, helpers: Surroundings["helpers"]): boolean {
  return helpers.has(code.slice(start, end)) && code[end] !== "!";
}

function made(kind: Check["kind"], { start, end }: Span, operands: string[], weight = 1): Check {
  return { kind, start, end, operands, weight, strength: "exact", key: `${kind} ${operands.join(" ")}` };
}

const STANDARD_VERB =
  /equal|eq\b|eql|same|true|false|null|nil|none|throw|raise|reject|contain|includ|match|that|empty|instance|called|close|greater|less|(?:assert|\.)_?(?:not)?_?(?:is|in|ne|ok|len)?$/i;

function ofAssertion(source: Source, assertion: Assertion, { name: verb }: Occurrence): Check {
  const { strength, operands } = assertion;
  if (isErrorCheck(source, verb, assertion)) {
    return { ...made("error", assertion, operands.slice(0, 1)), key: "error" };
  }
  // `assert_valid_order(order)` comes from another file, and may hold any number of assertions.
  const isCustom = /^(?:\w+\.)?_?[aA]ssert\w+$/.test(verb) && !STANDARD_VERB.test(verb);
  const tolerance = toleranceOf(source.code.slice(assertion.start, assertion.end)) ??
    (strength !== "exact" ? toleranceOf(operands.join("<")) : undefined);
  return {
    kind: "assertion",
    start: assertion.start,
    end: assertion.end,
    strength,
    operands,
    key: keyOfPredicate(assertion),
    tolerance,
    weight: isCustom ? Infinity : 1,
    vacuous: assertion.vacuous ?? (isJustAssigned(source, assertion) ? "itself" : undefined),
  };
}

function isErrorCheck(source: Source, verb: string, { start, strength, operands }: Assertion): boolean {
  if (/(?:NoErr(?:orf?)?|NilError|ifError|^t\.error)$/.test(verb)) return true;
  if (operands.length === 0) return isInHandler(source, start);
  return strength === "exact" && Boolean(frameworkOf(source).errorOperands?.test(operands.join(" ")));
}

/** `expected = total()` on the line before `assert total() == expected`. */
function isJustAssigned(source: Source, { start, operands, strength }: Assertion): boolean {
  if (operands.length !== 2 || strength !== "exact") return false;
  const lead = codeBefore(source, start);
  const from = start - lead.length;
  const end = skipSpaceBack(lead, lead.lastIndexOf("\n") + 1);
  const previous = normalized(source, { start: from + lead.lastIndexOf("\n", end - 1) + 1, end: from + end })
    .replace(/^(?:const|let|var|val) |;$|:(?==)/g, "");
  return /^(?:expected|want)\w*=.*\(/.test(previous) &&
    [operands, operands.toReversed()].some((sides) => previous === sides.join("="));
}

function ofName(
  match: Span,
  unit: Outlined,
  { source, framework, helpers }: Surroundings,
): Check | undefined {
  const { code } = source;
  const name = code.slice(match.start, match.end);
  const helper = matchAt(OWN_NAME, code, match.start) ? helpers.get(name) : undefined;
  if (name === "throw" || name === "raise") {
    const span = { start: match.start, end: statementEnd(source, match.end) };
    return isConditional(source, match.start) ? made("hint", span, [name]) : undefined;
  }
  const takesT = framework.testHandle && matchAt(PASSES_T, code, match.end);
  if (name === unit.name || !helper && !HINT.test(name) && !takesT) return undefined;

  const [call] = chainFrom(source, match.end);
  if (!helper && call?.name !== "") return undefined;
  const span = { start: match.start, end: call?.args ? call.end : match.end };
  const operands = [name, ...call?.args?.map((arg) => normalized(source, arg)) ?? []];
  return helper ? ofHelperCall(source, helper, span, operands) : made("hint", span, operands, Infinity);
}

const OWN_STATEMENT = /^(?:await |return )?(?:self\.|this\.|\$this->)?$/;

function ofHelperCall(source: Source, helper: Unit, call: Span, operands: string[]): Check | undefined {
  const { weight, asserts } = worthOf(helper.checks);
  if (weight === 0) return undefined;
  // A helper whose result is used builds something, and only checks that on the side.
  const lead = source.code.slice(statementStart(source, call.start), call.start);
  const isCalledToCheck = source.code[call.end - 1] === ")" && OWN_STATEMENT.test(lead);
  return made(asserts && isCalledToCheck ? "call" : "hint", call, operands, weight);
}

const worthOf = memoizeWeak((checks: Check[]) => {
  const live = checks.filter(isLive);
  return {
    weight: live.reduce((sum, { weight }) => sum + weight, 0),
    asserts: live.some(({ kind }) => kind === "assertion" || kind === "call"),
  };
});
