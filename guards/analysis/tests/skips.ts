/** Finds what switches tests off whatever the circumstances, or wherever CI runs. */
import { blockAt, bodiesOf } from "../source/blocks.ts";
import { chainFrom } from "../source/calls.ts";
import { variablesIn } from "../source/declarations.ts";
import {
  codeBefore,
  codeOf,
  constantValue,
  matchAt,
  normalized,
  split,
  statementEnd,
} from "../source/expressions.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import { lastStartingBy } from "../source/spans.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import { outcomeInCI, valueInCI } from "./ci-conditions.ts";
import { type Occurrence, within } from "./finders.ts";
import {
  blocksAround,
  type Condition,
  conditionOf,
  exitsIn,
  inlineCondition,
  isConditional,
  nearestCondition,
} from "../source/flow.ts";
import type { SkipForm } from "./framework.ts";
import { frameworkOf } from "./frameworks.ts";
import { contains, type Skip, type Unit } from "./model.ts";

/** How long a skip with its arguments can be, and how far above it an early exit is looked for. */
const MAX_SKIP_LENGTH = 400;
const EXIT_DISTANCE = 2000;

const HOOK = /^(?:def |before|.*\b(?:function|void|fun)\b|.*=>$)/i;

export function skipsIn(source: Source, tests: Unit[]): Skip[] {
  return frameworkOf(source).skips.flatMap((form) =>
    form.find(source).flatMap((match) => {
      const effect = effectOf(source, form, match);
      const reach = effect && reachOf(source, form, match, tests);
      return reach ? [{ start: match.start, end: endOf(source, form, match), effect, reach }] : [];
    })
  );
}

/** The conditions under which a test skips itself. */
export function skipConditions(source: Source, test: Span): Condition[] {
  return frameworkOf(source).skips.filter(({ reach }) => reach === "around")
    .flatMap(({ find }) => within(find(source), test))
    .flatMap(({ start }) => nearestCondition(source, start) ?? []);
}

/** A skip takes in its arguments, unless those are the test itself. */
function endOf(source: Source, form: SkipForm, { start, end, call }: Occurrence): number {
  if (form.isDirective || form.reach === "call") return end;
  return Math.max(end, Math.min(call?.args ? call.end : statementEnd(source, end), start + MAX_SKIP_LENGTH));
}

function effectOf(source: Source, form: SkipForm, match: Occurrence): Skip["effect"] | undefined {
  if (isUnconditional(source, form, match)) return form.effect ?? "skip";
  return form.effect !== "focus" && appliesInCI(source, form, match) ? "skip in CI" : undefined;
}

/** Its own condition holds in CI, or else the one condition that it stands under. */
function appliesInCI(source: Source, form: SkipForm, match: Occurrence): boolean {
  if (isMark(source, "saved", match)) return false;
  const at = match.call?.start ?? match.start;
  const first = form.when === undefined ? undefined : conditionArgument(source, match);
  if (first && !isConditional(source, at)) return valueInCI(source, first) === form.when;
  const conditions = [
    inlineCondition(source, at),
    ...blocksAround(source, at).map((block) => conditionOf(source, block)),
  ];
  const outcomes = conditions.flatMap((condition) => condition ? [outcomeInCI(source, condition)] : []);
  return outcomes.length > 0 && outcomes.every(Boolean);
}

function conditionArgument(source: Source, match: Occurrence): Span | undefined {
  return match.call ? match.args?.[0] : argumentAfter(source, match.end);
}

function isUnconditional(source: Source, form: SkipForm, match: Occurrence): boolean {
  if (form.isDirective) return true;
  if (isMark(source, "saved", match)) return false;
  if (form.when !== undefined && conditionValue(source, form, match) !== form.when) return false;
  if (isConditional(source, match.call?.start ?? match.start)) return false;
  return form.reach !== "around" || !followsConditionalExit(source, match.start);
}

function isMark(source: Source, use: "row" | "module" | "saved", { start }: Span): boolean {
  return frameworkOf(source).marks?.[use].test(codeBefore(source, start)) ?? false;
}

/** `if supported { return }` before a skip is the skip's condition. */
function followsConditionalExit(source: Source, at: number): boolean {
  const block = blockAt(source, at);
  if (!block) return false;
  const earlier = { start: Math.max(block.body.start, at - EXIT_DISTANCE), end: at };
  return exitsIn(source, earlier).some(({ condition }) => condition);
}

/** Comparisons that every version in use satisfies. */
const ANY_VERSION =
  /^(?:sys\.version_info(?:>=?\((?:2(?:,\d+)?|3(?:,[0-5])?),?\)|(?:\[0\]|\.major)(?:>=[23]|>2|==3))|PHP_VERSION_ID>=?[57]0\d00|RUBY_VERSION>=?"[12](?:\.0)?")$/;
const KEYWORD = /(\w+) ?=(?!=) ?/y;
const END_OF_ARGUMENT = /,| do\b| [{-]/y;

/** With no condition, or only a reason in its place, the answer is true. */
function conditionValue(source: Source, form: SkipForm, match: Occurrence): boolean | undefined {
  const { code } = source;
  const first = conditionArgument(source, match);
  if (!first) return true;
  const keyword = matchAt(KEYWORD, code, first.start);
  if (keyword && keyword[1] !== "condition") {
    return !/\bcondition ?=/.test(code.slice(match.end, endOf(source, form, match)));
  }
  if (form.evaluatesString && source.stringEnd(first.start) === first.end) {
    return source.text.slice(first.start + 1, first.end - 1) === "True" || undefined;
  }
  const condition = { start: first.start + (keyword?.[0].length ?? 0), end: first.end };
  const written = codeOf(source, condition);
  if (ANY_VERSION.test(normalized(source, condition))) return true;
  return constantValue(source, condition) ?? flagsIn(source).get(written);
}

/** The names that are set to true or false at the top level, and nowhere else. */
const flagsIn = memoizeWeak((source: Source) => {
  const flags = new Map<string, boolean | undefined>();
  for (const { name, start, value } of variablesIn(source)) {
    const isFlag = !flags.has(name) && !blockAt(source, start) &&
      /^(?:true|false)$/i.test(codeOf(source, value));
    flags.set(name, isFlag ? constantValue(source, value) : undefined);
  }
  return flags;
});

/** What follows `skip:` or `-Skip:`. */
function argumentAfter(source: Source, at: number): Span | undefined {
  if (/\w/.test(source.code[at - 1])) return undefined;
  return split(source, { start: at, end: statementEnd(source, at) }, END_OF_ARGUMENT).parts[0];
}

/** Undefined for a skip that applies to no code, such as `it.todo("title")`. */
function reachOf(source: Source, form: SkipForm, match: Occurrence, tests: Unit[]): Span | undefined {
  if (isMark(source, "row", match)) return match;
  const test = tests[lastStartingBy(tests, match.start)];
  if (test && contains(test, match.start)) return test;

  const around = blockAt(source, match.start);
  const file = { start: 0, end: source.code.length };
  if (form.reach === "file" || source.code.startsWith("#!", match.start)) return file;
  // A skip in a set-up function or hook reaches the tests beside it.
  if (form.reach === "around") return (around && HOOK.test(around.head) ? around.parent : around) ?? file;
  if (form.reach === "call") {
    const { start, nameEnd } = match.call!;
    const last = chainFrom(source, nameEnd).findLast(({ args }) => args);
    return last && last.args!.length > 1 ? { start, end: last.end } : undefined;
  }
  if (isMark(source, "module", match)) return around ?? file;
  const bodies = bodiesOf(source);
  return bodies[lastStartingBy(bodies, match.end) + 1] ?? match;
}
