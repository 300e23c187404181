/** Finds what switches tests off whatever the circumstances. */
import { blockAt, bodiesOf } from "../source/blocks.ts";
import { itemsIn, lastStartingBy, skipSpace } from "../source/spans.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import type { Framework, SkipForm } from "./framework.ts";
import {
  chainFrom,
  codeBefore,
  codeOf,
  constantValue,
  matchAt,
  split,
  statementEnd,
} from "../source/expressions.ts";
import { exitsIn, isConditional } from "./flow.ts";
import { contains, type Skip, type Unit } from "./model.ts";

/** How long a skip with its arguments can be, and how far above it an early exit is looked for. */
const MAX_SKIP_LENGTH = 400;
const EXIT_DISTANCE = 2000;

const MARKS_ONE_ROW = /marks=\[?(?:pytest\.)?$/;
const MARKS_MODULE = /\bpytestmark\b[^=\n]*= ?(?:[[(][^\]]*)?[\w.]*$/;
/** A mark that a function gives a name is applied later, to the tests that it picks. */
const NAMES_MARK = /\n[ \t]+(?!pytestmark|marks)\w+ = (?:pytest\.)?$/;
const OPENS_TITLE = /^[^(]*\(\s*["'`]/;
const HOOK = /^(?:def |before|.*\b(?:function|void|fun)\b|.*=>$)/i;

export function skipsIn(source: Source, framework: Framework, tests: Unit[]): Skip[] {
  const skips: Skip[] = [];
  for (const form of framework.skips) {
    for (const { 0: text, index } of (form.raw ? source.text : source.code).matchAll(form.pattern)) {
      const match = { start: index, end: index + text.length };
      const reach = isUnconditional(source, form, match) && reachOf(source, form, match, tests);
      if (reach) {
        skips.push({ start: index, end: endOf(source, form, match), effect: form.effect ?? "skip", reach });
      }
    }
  }
  return source.language === "javascript" ? [...skips, ...skipOptions(source)] : skips;
}

/** A skip takes in its arguments, unless those are the test itself. */
function endOf(source: Source, form: SkipForm, { start, end }: Span): number {
  const declaresTest = form.reach === "next" && OPENS_TITLE.test(source.code.slice(start, end + 2));
  if (form.raw || declaresTest) return end;
  const statement = statementEnd(source, source.code[end - 1] === "(" ? end - 1 : end);
  return Math.max(end, Math.min(statement, start + MAX_SKIP_LENGTH));
}

function isUnconditional(source: Source, form: SkipForm, match: Span): boolean {
  if (form.raw) return true;
  if (source.language === "python" && NAMES_MARK.test(codeBefore(source, match.start))) return false;
  if (form.when !== undefined && conditionValue(source, match) !== form.when) return false;
  if (isConditional(source, match.start)) return false;
  return form.reach !== "around" || !followsConditionalExit(source, match.start);
}

/** `if supported { return }` before a skip is the skip's condition. */
function followsConditionalExit(source: Source, at: number): boolean {
  const block = blockAt(source, at);
  if (!block) return false;
  const earlier = { start: Math.max(block.body.start, at - EXIT_DISTANCE), end: at };
  return exitsIn(source, earlier).some(({ condition }) => condition);
}

const KEYWORD = /(\w+) ?=(?!=) ?/y;
const END_OF_ARGUMENT = /,| do\b| [{-]/y;

/** With no condition, or only a reason in its place, the answer is true. */
function conditionValue(source: Source, match: Span): boolean | undefined {
  const { code } = source;
  const first = firstArgument(source, match.end);
  if (!first) return true;
  const keyword = matchAt(KEYWORD, code, first.start);
  if (keyword && keyword[1] !== "condition") {
    return !/\bcondition ?=/.test(code.slice(match.end, match.end + MAX_SKIP_LENGTH));
  }
  // pytest evaluates a string as a condition.
  if (source.language === "python" && source.stringEnd(first.start) === first.end) {
    return source.text.slice(first.start + 1, first.end - 1) === "True" || undefined;
  }
  const condition = { start: first.start + (keyword?.[0].length ?? 0), end: first.end };
  return constantValue(source, condition) ?? flagsIn(source).get(codeOf(source, condition));
}

const ASSIGNMENT = /\b(\w+) = (?:(?<=^(?:const )?\w+ = )([tT]rue|[fF]alse);? *$)?/gm;

/** The names that are set to true or false at the top level, and nowhere else. */
const flagsIn = memoizeWeak(({ code }: Source) => {
  const flags = new Map<string, boolean | undefined>();
  for (const [, name, value] of code.matchAll(ASSIGNMENT)) {
    flags.set(name, value === undefined || flags.has(name) ? undefined : /true/i.test(value));
  }
  return flags;
});

function firstArgument(source: Source, at: number): Span | undefined {
  const opener = source.code[at - 1];
  if (/\w/.test(opener)) return undefined;
  if (opener === "(") return itemsIn(source, at - 1)[0];
  return split(source, { start: at, end: statementEnd(source, at) }, END_OF_ARGUMENT).parts[0];
}

/** Undefined for a skip that applies to no code, such as `it.todo("title")`. */
function reachOf(source: Source, form: SkipForm, match: Span, tests: Unit[]): Span | undefined {
  const lead = codeBefore(source, match.start);
  if (MARKS_ONE_ROW.test(lead)) return match;
  const test = tests[lastStartingBy(tests, match.start)];
  if (test && contains(test, match.start)) return test;

  const around = blockAt(source, match.start);
  const file = { start: 0, end: source.code.length };
  if (form.reach === "file" || source.code.startsWith("#!", match.start)) return file;
  // A skip in a set-up function or hook reaches the tests beside it.
  if (form.reach === "around") return (around && HOOK.test(around.head) ? around.parent : around) ?? file;
  return MARKS_MODULE.test(lead) ? around ?? file : declarationAfter(source, match);
}

function declarationAfter(source: Source, match: Span): Span | undefined {
  const call = source.language === "javascript" ? chainFrom(source, match.end).at(-1) : undefined;
  if (call) return call.args?.length === 1 ? undefined : { start: match.start, end: call.end };
  const bodies = bodiesOf(source);
  return bodies[lastStartingBy(bodies, match.end) + 1] ?? match;
}

const DECLARATION = /(?<![\w$.])(?:it|test|describe|suite|Deno\.test|t\.test|t\.step)\(/g;
const OPTION = /(skip|todo|ignore|only|fails) ?: ?/y;
const OPTION_EFFECTS: Record<string, Skip["effect"]> = { only: "focus", fails: "expected failure" };

/** `test("title", { skip: true }, …)`. */
function skipOptions(source: Source): Skip[] {
  const { code } = source;
  if (!new RegExp(OPTION.source).test(code)) return [];
  return [...code.matchAll(DECLARATION)].flatMap(({ 0: text, index }) => {
    const open = index + text.length - 1;
    const reach = { start: index, end: source.partner(open) };
    const objects = itemsIn(source, open).filter(({ start }) => code[start] === "{");
    return objects.flatMap(({ start }) => itemsIn(source, start)).flatMap((field) => {
      const effect = effectOfOption(source, field);
      return effect && !isConditional(source, index) ? [{ ...field, effect, reach }] : [];
    });
  });
}

function effectOfOption(source: Source, field: Span): Skip["effect"] | undefined {
  const option = matchAt(OPTION, source.code, field.start);
  if (!option) return undefined;
  const value = { start: skipSpace(source.code, field.start + option[0].length), end: field.end };
  const isAlwaysOn = constantValue(source, value) && !codeOf(source, value).includes("${");
  return isAlwaysOn ? OPTION_EFFECTS[option[1]] ?? "skip" : undefined;
}
