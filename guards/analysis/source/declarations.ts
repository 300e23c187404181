/**
 * The functions and variables that a text declares, whatever their type annotations.
 *
 *     CASES: list[tuple[int, int]] = [(1, 2)]   →   the variable CASES, whose value is `[(1, 2)]`
 */
import { memoizeWeak } from "../../shared/memoize.ts";
import { type Block, blockAt } from "./blocks.ts";
import { codeBefore, codeOf, split, statementEnd, statementStart } from "./expressions.ts";
import { GRAMMARS } from "./grammar.ts";
import type { Source, Span } from "./lexer/tokenize.ts";
import { type Scope, scopesOf } from "./scopes.ts";
import { lastStartingBy, skipSpace, skipSpaceBack } from "./spans.ts";

/** A statement that gives a plain name a value, for the first time or again. */
export interface Variable extends Span {
  name: string;
  value: Span;
}

/** A function with a block for its body. It starts at its first decorator. */
export interface FunctionDeclaration extends Span {
  name: string;
  block: Block;
  /** The function or class that it stands directly in. */
  owner?: Scope;
}

const BRACKET_OR_ASSIGNMENT = /[()[\]{}]|:?=(?<![-+*/%&|^<>=!?.~]=)(?![=>~])/g;
const TYPE_ANNOTATION = /(?<!:):(?!:)/y;
/** Modifiers or a type may stand before the name. Go's `var` puts the type after it. */
const DECLARED_NAME = /^var ([\w$]+)|^(?:[\w.?[\]]+(?:<.*>)?\s+){0,6}([\w$@]+)$/;
const NOT_A_DECLARATION = /^(?:if|elif|else|for|while|case|default|try|except|with|lambda|def|type|import)\b/;

export const variablesIn = memoizeWeak((source: Source): Variable[] => {
  const variables: Variable[] = [];
  const open: string[] = [];
  for (const { 0: token, index } of source.code.matchAll(BRACKET_OR_ASSIGNMENT)) {
    if ("([{".includes(token)) open.push(token);
    else if (")]}".includes(token)) open.pop();
    else if ((open.at(-1) ?? "{") === "{") {
      const start = statementStart(source, index);
      const target = codeOf(source, split(source, { start, end: index }, TYPE_ANNOTATION).parts[0]);
      const name = !NOT_A_DECLARATION.test(target) && DECLARED_NAME.exec(target)?.slice(1).find(Boolean);
      if (!name) continue;
      const from = skipSpace(source.code, index + token.length);
      const end = Math.max(from, statementEnd(source, from));
      variables.push({ name, start, end, value: { start: from, end } });
    }
  }
  return variables;
});

const variablesByName = memoizeWeak((source: Source) => Map.groupBy(variablesIn(source), ({ name }) => name));

/** The last statement before an offset that gives a name a value, in whatever scope. */
export function variableBefore(source: Source, name: string, offset: number): Variable | undefined {
  const variables = variablesByName(source).get(name) ?? [];
  return variables[lastStartingBy(variables, offset - 1)];
}

export const functionsIn = memoizeWeak((source: Source): FunctionDeclaration[] => {
  const scopes = new Map<Block | undefined, Scope>(scopesOf(source).map((scope) => [scope.block, scope]));
  return [...scopes.values()].filter(({ kind }) => kind === "function").map(({ name, block }) => ({
    name,
    block,
    owner: scopes.get(block.parent),
    start: decoratorsStart(source, block.start),
    end: block.end,
  }));
});

const functionsByBlock = memoizeWeak((source: Source) =>
  new Map(functionsIn(source).map((each) => [each.block, each]))
);

/** The innermost function whose body holds an offset. */
export function functionAt(source: Source, offset: number): FunctionDeclaration | undefined {
  let block = blockAt(source, offset);
  while (block && !functionsByBlock(source).has(block)) block = block.parent;
  return block && functionsByBlock(source).get(block);
}

/** Goes back over `@name(…)`, `#[…]` and `[…]`. */
function decoratorsStart(source: Source, start: number): number {
  const { code, language } = source;
  while (GRAMMARS[language].decorator) {
    const end = skipSpaceBack(code, start);
    const open = ")]".includes(code[end - 1] ?? " ") ? source.partner(end - 1) : end;
    const pattern = code[open] !== "[" ? /@[\w.]+$/ : language === "csharp" ? /(?<=[\s\]])$/ : /#$/;
    const found = pattern.exec(codeBefore(source, open));
    if (!found || open - found[0].length >= start) break;
    start = open - found[0].length;
  }
  return start;
}

const ARROW = /=>/y;
const PARAMETERS = /^(?:async\b\s*)?(?:[(<]|[\w$]+$)/;

/** What a `function (…) {…}` or a `(…) => …` runs, with its braces if it has any. Undefined for any other value. */
export function bodyOfLiteral(source: Source, value: Span): Span | undefined {
  if (/^(?:async\s+)?function\b/.test(codeOf(source, value)) && source.code[value.end - 1] === "}") {
    return { start: source.partner(value.end - 1), end: value.end };
  }
  const [parameters, body] = split(source, value, ARROW).parts;
  return body && PARAMETERS.test(codeOf(source, parameters))
    ? { start: body.start, end: value.end }
    : undefined;
}
