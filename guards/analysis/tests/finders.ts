/**
 * The words in which a framework's table says what to look for.
 *
 * Names are separated by spaces, and are written as in `CallExpression.spellings`, with the wildcards of a glob:
 * `{it,test}.skip`, `@*Test`, `assert[A-Z]*()`. A name that ends in `()` must be called; any other may be.
 */
import { memoizeWeak, once } from "../../shared/memoize.ts";
import { type CallExpression, callsIn, chainFrom } from "../source/calls.ts";
import { variablesIn } from "../source/declarations.ts";
import { codeBefore, codeOf, matchAt, statementStart } from "../source/expressions.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import { itemsIn, lastStartingBy } from "../source/spans.ts";

/** For a call, it ends with the name. */
export interface Occurrence extends Span {
  /** The spelling that matched, without its arguments. */
  name: string;
  args?: Span[];
  /** The call that it is, or is an option of. */
  call?: CallExpression;
}

/** Gives the matches in a whole text, in order. */
export type Finder = (source: Source) => Occurrence[];

/** Narrows a finder. */
export type OccurrenceFilter = (source: Source, match: Occurrence) => boolean;

export function within<Found extends Span>(found: Found[], { start, end }: Span): Found[] {
  return found.slice(lastStartingBy(found, start - 1) + 1, lastStartingBy(found, end - 1) + 1);
}

function finder(find: Finder, filters: OccurrenceFilter[] = []): Finder {
  return memoizeWeak((source: Source) =>
    find(source).filter((match) => filters.every((keeps) => keeps(source, match)))
      .sort((a, b) => a.start - b.start)
  );
}

const GLOB_TOKENS: Record<string, string> = { " ": "|", ",": "|", "{": "(?:", "}": ")", "*": "[\\w$]*" };

/** Its one group is the name. */
function namePattern(names: string, lead = "^"): () => RegExp {
  return once(() => {
    const alternatives = names.trim().replace(/\s+/g, " ")
      .replace(/[ ,{}*.$()?]/g, (token) => GLOB_TOKENS[token] ?? `\\${token}`);
    return new RegExp(`${lead}(${alternatives})(?:\\(\\))?$`);
  });
}

const callsBySpelling = memoizeWeak((source: Source) => {
  const index = new Map<string, CallExpression[]>();
  for (const call of callsIn(source)) {
    for (const spelling of call.spellings) index.get(spelling)?.push(call) ?? index.set(spelling, [call]);
  }
  return index;
});

function callsMatching(source: Source, pattern: RegExp): Occurrence[] {
  const names = new Map<CallExpression, string>();
  for (const [spelling, calls] of callsBySpelling(source)) {
    const name = pattern.exec(spelling)?.[1].replace(/!?\(\)$/, "");
    if (name) calls.forEach((call) => names.set(call, name));
  }
  return [...names].map(([call, name]) => ({
    start: call.start,
    end: call.nameEnd,
    name,
    args: call.args,
    call,
  }));
}

/** Calls and decorators, by their whole dotted name. */
export function calls(names: string, ...filters: OccurrenceFilter[]): Finder {
  const pattern = namePattern(names);
  return finder((source) => callsMatching(source, pattern()), filters);
}

/** Calls by their last name, whatever they are members of. A match starts at that name. */
export function methods(names: string, ...filters: OccurrenceFilter[]): Finder {
  const pattern = namePattern(names, "(?:^|\\.)");
  const fromOwnName = (match: Occurrence) => ({ ...match, start: match.end - match.call!.name.length });
  return finder((source) => callsMatching(source, pattern()).map(fromOwnName), filters);
}

/** What is no call, by a global pattern on the code, where strings and comments are blank. */
export function code(pattern: RegExp, ...filters: OccurrenceFilter[]): Finder {
  return finder((source) => matchesOf(pattern, source.code), filters);
}

/** Directives that are written as comments, by a global pattern. */
export function comments(pattern: RegExp): Finder {
  return finder((source) => matchesOf(pattern, source.text), [
    (source, { start }) => source.uncommented[start] === " ",
  ]);
}

function matchesOf(pattern: RegExp, text: string): Occurrence[] {
  return [...text.matchAll(pattern)].map(({ 0: name, index }) => ({
    start: index,
    end: index + name.length,
    name,
  }));
}

/** A field of an object among a call's arguments, such as `{ skip: true }`. Its value is the match's argument. */
export function options(keys: string, of: Finder): Finder {
  const pattern = namePattern(keys);
  return finder((source) =>
    of(source).flatMap(({ args = [], call }) =>
      args.filter(({ start }) => source.code[start] === "{").flatMap(({ start }) => itemsIn(source, start))
        .flatMap((field) => {
          const [key, name = ""] = matchAt(/["']?(\w+)["']?\s*:\s*/y, source.uncommented, field.start) ??
            [""];
          const args = [{ start: field.start + key.length, end: field.end }];
          return pattern().test(name) ? [{ ...field, name, args, call }] : [];
        })
    )
  );
}

/** The items of the lists that variables with these names hold. */
export function itemsOfVariables(names: string): Finder {
  const pattern = namePattern(names);
  return finder((source) =>
    variablesIn(source).flatMap(({ name, value }) => pattern().test(name) ? itemsOfList(source, value) : [])
  );
}

const valuesByName = memoizeWeak((source: Source) => Map.groupBy(variablesIn(source), ({ name }) => name));

/** The items of the list that is one of a call's arguments, or that the argument names. */
export function itemsOfArgument(position: number, of: Finder): Finder {
  return finder((source) => {
    const given = of(source).flatMap(({ args }) => args?.[position] ?? []);
    const named = (arg: Span) => valuesByName(source).get(codeOf(source, arg));
    const lists = new Set(given.map((arg) => named(arg)?.length === 1 ? named(arg)![0].value : arg));
    return [...lists].flatMap((list) => itemsOfList(source, list));
  });
}

/** The items inside the bracket at which each match ends. */
export function itemsAfter(of: Finder): Finder {
  return finder((source) => of(source).flatMap(({ end }) => itemsIn(source, end - 1)).map(unnamed));
}

/** All the arguments of each call, as one match. */
export function argumentsOf(of: Finder): Finder {
  return finder((source) =>
    of(source).flatMap(({ args }) =>
      args?.length ? [unnamed({ start: args[0].start, end: args.at(-1)!.end })] : []
    )
  );
}

function unnamed({ start, end }: Span): Occurrence {
  return { start, end, name: "" };
}

/** `[…]`, a tuple, Go's `[]row{…}`, or the lines of a template after its heading. */
function itemsOfList(source: Source, { start, end }: Span): Occurrence[] {
  const { code } = source;
  if (code[start] === "`") {
    const lines = [...source.text.slice(start + 1, end - 1).matchAll(/\S.*/g)].slice(1);
    return lines.map(({ 0: line, index }) =>
      unnamed({ start: start + 1 + index, end: start + 1 + index + line.length })
    );
  }
  const isTyped = code[end - 1] === "}" && matchAt(/\[\]|map\[/y, code, start);
  const isList = code[start] === "[" || code[start] === "(" && source.partner(start) === end - 1;
  return isTyped || isList ? itemsIn(source, isTyped ? source.partner(end - 1) : start).map(unnamed) : [];
}

export function not(filter: OccurrenceFilter): OccurrenceFilter {
  return (source, match) => !filter(source, match);
}

export function except(names: string): OccurrenceFilter {
  const pattern = namePattern(names, "(?:^|\\.)");
  return (_source, { name }) => !pattern().test(name);
}

/** The pattern is sticky. */
export function followedBy(pattern: RegExp): OccurrenceFilter {
  return (source, { end }) => matchAt(pattern, source.code, end) !== null;
}

/** The pattern ends in `$`. */
export function precededBy(pattern: RegExp): OccurrenceFilter {
  return (source, { start }) => pattern.test(codeBefore(source, start));
}

export const hasArguments: OccurrenceFilter = (_source, { args }) => Boolean(args?.length);

export const isMember: OccurrenceFilter = (source, { start }) => /[.>]\s*$/.test(codeBefore(source, start));

export const startsWithString: OccurrenceFilter = (source, { args }) =>
  args?.[0] !== undefined && source.stringEnd(args[0].start) !== undefined;

export const startsStatement: OccurrenceFilter = (source, { start }) =>
  /^(?:await )?$|\bdo $/.test(source.code.slice(statementStart(source, start), start)) &&
  !/[([]\s*$/.test(codeBefore(source, start));

/** Something is called, there or further along the chain. */
export const isCalled: OccurrenceFilter = (source, { end }) =>
  chainFrom(source, end).some(({ args }) => args);
