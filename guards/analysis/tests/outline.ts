/** Finds a file's tests and helper functions. */
import { type Block, blocksOf, bodiesOf } from "../source/blocks.ts";
import { type Scope, scopesOf } from "../source/scopes.ts";
import { lastStartingBy, skipSpace, skipSpaceBack, stepOver } from "../source/spans.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import type { Framework } from "./framework.ts";
import { chainFrom, codeBefore, codeOf, matchAt, statementEnd } from "../source/expressions.ts";
import { falseConditionAround } from "./flow.ts";
import { contains, type Unit } from "./model.ts";

export type Outlined = Omit<Unit, "checks">;

const MAX_DOC_COMMENT = 2000;
const MAX_TITLE = 300;
/** The blocks that may stand among a test's arguments, before its body. */
const MAX_ARGUMENT_BLOCKS = 200;

/** In order. A test may hold further tests; a function inside a test or another function is part of that one. */
export function outline(source: Source, framework: Framework, isUsed: (name: string) => boolean): Outlined[] {
  const declared = declaredTests(source, framework);
  const holdsTests = ({ start, end }: Span) => declared[lastStartingBy(declared, end - 1)]?.start > start;
  const functions = [...namedFunctions(source, framework, isUsed), ...shortArrows(source)].filter((unit) =>
    unit.kind === "test" || !holdsTests(unit)
  );
  let outerEnd = 0;
  return [...declared, ...functions].sort((a, b) => a.start - b.start).filter((unit) => {
    if (unit.kind === "helper" && unit.start < outerEnd) return false;
    outerEnd = Math.max(outerEnd, unit.end);
    if (unit.kind === "test" && isNeverDeclared(source, unit.start)) unit.kind = "helper";
    return true;
  });
}

function isNeverDeclared(source: Source, start: number): boolean {
  const end = skipSpaceBack(source.code, start);
  const followsReturn = source.language === "javascript" &&
    /[;{}]\s*return;?$/.test(codeBefore(source, end));
  return followsReturn || falseConditionAround(source, start) !== undefined;
}

function namedFunctions(source: Source, framework: Framework, isUsed: (name: string) => boolean): Outlined[] {
  const scopes = new Map<Block | undefined, Scope>(scopesOf(source).map((scope) => [scope.block, scope]));
  const defined = new Map<string, Outlined>();
  return [...scopes.values()].filter(({ kind }) => kind === "function").map(({ name, block }) => {
    const start = annotationsStart(source, block.start);
    const header = headerOf(source, start, block);
    const around = scopes.get(block.parent);
    const isTest = around?.kind !== "function" &&
      framework.collects?.({ name, header, owner: around?.block.head, isUsed });
    const unit: Outlined = { kind: isTest ? "test" : "helper", name, start, end: block.end };

    // Where a second definition is no error, it silently replaces the first.
    const place = `${block.parent?.start} ${name}`;
    if (defined.has(place) && /^(?:python|ruby)$/.test(source.language)) defined.get(place)!.kind = "helper";
    defined.set(place, unit);
    return unit;
  });
}

/** In PHP, the comment above a function can make it a test. */
function headerOf({ language, code, text }: Source, start: number, { body }: Block): string {
  if (language !== "php") return code.slice(start, body.start);
  return text.slice(Math.max(skipSpaceBack(code, start), start - MAX_DOC_COMMENT), body.start);
}

const NAMED_PARAMETERS = /\b(?:const|let) (\w+) = (?:async )?(?=\()/g;
const ARROW = /(?:: [\w<>]{1,40})? =>/y;

/** `const check = (a) => expect(a)…`, a function that has no block. */
function shortArrows(source: Source): Outlined[] {
  if (source.language !== "javascript") return [];
  return [...source.code.matchAll(NAMED_PARAMETERS)].flatMap(
    ({ 0: lead, 1: name, index: start }): Outlined[] => {
      const parametersEnd = stepOver(source, start + lead.length);
      const arrow = matchAt(ARROW, source.code, parametersEnd)?.[0];
      const body = arrow && skipSpace(source.code, parametersEnd + arrow.length);
      return body && source.code[body] !== "{"
        ? [{ kind: "helper", name, start, end: statementEnd(source, body) }]
        : [];
    },
  );
}

/** Goes back over `@name(…)`, `#[…]` and `[…]`. */
function annotationsStart(source: Source, start: number): number {
  const { code, language } = source;
  while (language !== "go" && language !== "ruby") {
    const end = skipSpaceBack(code, start);
    const open = ")]".includes(code[end - 1] ?? " ") ? source.partner(end - 1) : end;
    const lead = codeBefore(source, open);
    const pattern = code[open] !== "[" ? /@[\w.]+$/ : language === "csharp" ? /(?<=[\s\]])$/ : /#$/;
    const found = pattern.exec(lead);
    if (!found || open - found[0].length >= start) break;
    start = open - found[0].length;
  }
  return start;
}

const NOT_A_TEST = /^(?:describe|step|before\w*|after\w*|extend|use|set\w+|slow|info)$/;

function declaredTests(source: Source, { declares }: Framework): Outlined[] {
  if (!declares) return [];
  const { code, strings } = source;
  return [...code.matchAll(declares)].flatMap(({ 0: word, index: start }): Outlined[] => {
    const found = /^(?:javascript|php|go)$/.test(source.language)
      ? inArguments(source, start + word.length)
      : inBlock(source, start);
    if (!found) return [];
    const title = strings[lastStartingBy(strings, found.titleFrom - 1) + 1];
    const isTitle = title && contains({ start, end: found.titleBy }, title.start);
    const name = isTitle
      ? source.text.slice(title.start + 1, Math.min(title.end - 1, title.start + MAX_TITLE))
      : "";
    return [{ kind: "test", name, start, end: found.end }];
  });
}

interface Declaration {
  titleFrom: number;
  titleBy: number;
  end: number;
}

/** `it("title", () => {…})`, also after `.each(…)` and the like. */
function inArguments(source: Source, at: number): Declaration | undefined {
  let links = chainFrom(source, at);
  const table = source.stringEnd(links.at(-1)?.end ?? at);
  if (table) links = chainFrom(source, table);
  // Pest puts its modifiers after the declaration, and the others before it.
  const isPest = source.language === "php";
  const args = (isPest ? links[0] : links.findLast((link) => link.args))?.args;
  if (!args?.length || !isPest && links.some(({ name }) => NOT_A_TEST.test(name))) return undefined;
  const hasBody = args.length > 1
    ? !/^["'`]/.test(source.code[args.at(-1)!.start])
    : /\{/.test(codeOf(source, args[0]));
  return hasBody ? { titleFrom: args[0].start, titleBy: args[0].end, end: links.at(-1)!.end } : undefined;
}

/** `it "title" do … end`, `It "title" { … }`. */
function inBlock(source: Source, start: number): Declaration | undefined {
  const blocks = blocksOf(source);
  const limit = statementEnd(source, start);
  const first = lastStartingBy(bodiesOf(source), start) + 1;
  const block = blocks.slice(first, first + MAX_ARGUMENT_BLOCKS)
    .find(({ body, head }) => body.start <= limit && !head.endsWith("@") && !/[:,(]$/.test(head));
  return block && { titleFrom: start, titleBy: block.body.start, end: block.end };
}
