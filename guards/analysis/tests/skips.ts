/** Finds what switches tests off whatever the circumstances. */
import { blockAt } from "../source/blocks.ts";
import { itemsIn, lastStartingBy, skipSpace } from "../source/spans.ts";
import type { Source, Span } from "../source/tokenize.ts";
import type { Dialect, SkipForm } from "./dialect.ts";
import { chainFrom, codeOf, constantValue, matchAt, split, statementEnd } from "./expressions.ts";
import { exitsIn, isConditional } from "./flow.ts";
import { contains, type Skip, type Unit } from "./model.ts";
import { bodiesOf } from "./outline.ts";

export function skipsIn(source: Source, dialect: Dialect, tests: Unit[]): Skip[] {
  const skips = dialect.skips.flatMap((form) =>
    [...(form.raw ? source.text : source.code).matchAll(form.pattern)].flatMap(
      ({ 0: text, index }): Skip[] => {
        const match = { start: index, end: index + text.length };
        if (!applies(source, form, match)) return [];
        const test = tests[lastStartingBy(tests, index)];
        const marksOneRow = /marks=\[?(?:pytest\.)?$/.test(source.code.slice(Math.max(0, index - 20), index));
        const reach = marksOneRow
          ? match
          : test && contains(test, index)
          ? test
          : reachOf(source, form, match);
        const end = form.raw ||
            /^[^(]*\(\s*["'`]/.test(source.code.slice(index, match.end + 2)) && form.reach === "next"
          ? match.end
          : Math.min(statementEnd(source, text.endsWith("(") ? match.end - 1 : match.end), index + 400);
        return reach
          ? [{ start: index, end: Math.max(end, match.end), effect: form.effect ?? "skip", reach }]
          : [];
      },
    )
  );
  return source.language === "javascript" ? [...skips, ...skipOptions(source)] : skips;
}

function applies(source: Source, form: SkipForm, match: Span): boolean {
  if (form.raw) return true;
  // A mark that a function gives a name is applied later, to the tests that it picks.
  const lead = source.code.slice(Math.max(0, match.start - 80), match.start);
  if (/\n[ \t]+(?!pytestmark|marks)\w+ = (?:pytest\.)?$/.test(lead) && source.language === "python") {
    return false;
  }
  if (form.when !== undefined && conditionValue(source, match) !== form.when) return false;
  if (isConditional(source, match.start)) return false;
  // `if supported { return }` before a skip is the skip's condition.
  const block = form.reach === "around" ? blockAt(source, match.start) : undefined;
  const earlier = block && { start: Math.max(block.body.start, match.start - 2000), end: match.start };
  return !earlier || !exitsIn(source, earlier).some(({ condition }) => condition);
}

/** With no condition, or only a reason in its place, the answer is true. */
function conditionValue(source: Source, match: Span): boolean | undefined {
  const { code } = source;
  const last = code[match.end - 1];
  if (/\w/.test(last)) return true;
  const [first] = last === "("
    ? itemsIn(source, match.end - 1)
    : split(source, { start: match.end, end: statementEnd(source, match.end) }, /,| do\b| [{-]/y).parts;
  if (!first) return true;
  const keyword = matchAt(/(\w+) ?=(?!=) ?/y, code, first.start);
  if (keyword && keyword[1] !== "condition") {
    return !/\bcondition ?=/.test(code.slice(match.end, match.end + 400));
  }
  // pytest evaluates a string as a condition.
  const isString = source.stringEnd(first.start) === first.end;
  if (isString && source.language === "python") {
    return source.text.slice(first.start + 1, first.end - 1) === "True" || undefined;
  }
  return constantValue(source, { start: first.start + (keyword?.[0].length ?? 0), end: first.end });
}

/** For a skip outside any test. Undefined for a mark that is only given a name here. */
function reachOf(source: Source, form: SkipForm, match: Span): Span | undefined {
  const { code } = source;
  const around = blockAt(source, match.start);
  const file = { start: 0, end: code.length };
  if (form.reach === "file" || code.startsWith("#!", match.start)) return file;
  // A skip in a set-up function or hook reaches the tests beside it.
  if (form.reach === "around") {
    const isHook = around && /^(?:def |before|.*\b(?:function|void|fun)\b|.*=>$)/i.test(around.head);
    return (isHook ? around.parent : around) ?? file;
  }
  const lead = code.slice(Math.max(0, match.start - 300), match.start);
  if (/\bpytestmark\b[^=\n]*= ?(?:[[(][^\]]*)?[\w.]*$/.test(lead)) return around ?? file;
  const bodies = bodiesOf(source);
  const call = source.language === "javascript" ? chainFrom(source, match.end).at(-1) : undefined;
  if (call) return call.args?.length === 1 ? undefined : { start: match.start, end: call.end };
  return bodies[lastStartingBy(bodies, match.end) + 1] ?? match;
}

const DECLARATION = /(?<![\w$.])(?:it|test|describe|suite|Deno\.test|t\.test|t\.step)\(/g;
const OPTION = /(skip|todo|ignore|only|fails) ?: ?/y;

/** `test("title", { skip: true }, …)`. */
function skipOptions(source: Source): Skip[] {
  const { code } = source;
  if (!/\b(?:skip|todo|ignore|only|fails) ?:/.test(code)) return [];
  return [...code.matchAll(DECLARATION)].flatMap(({ 0: text, index }) => {
    const open = index + text.length - 1;
    const options = itemsIn(source, open).filter(({ start }) => code[start] === "{");
    return options.flatMap(({ start }) => itemsIn(source, start)).flatMap((field): Skip[] => {
      const option = matchAt(OPTION, code, field.start);
      if (!option || isConditional(source, index)) return [];
      const value = { start: skipSpace(code, field.start + option[0].length), end: field.end };
      if (!constantValue(source, value) || codeOf(source, value).includes("${")) return [];
      const effect = option[1] === "only" ? "focus" : option[1] === "fails" ? "expected failure" : "skip";
      return [{ ...field, effect, reach: { start: index, end: source.partner(open) } }];
    });
  });
}
