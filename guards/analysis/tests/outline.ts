/** Finds a file's tests and helper functions. */
import { blocksOf, bodiesOf } from "../source/blocks.ts";
import { chainFrom } from "../source/calls.ts";
import { bodyOfLiteral, functionsIn, variablesIn } from "../source/declarations.ts";
import { codeBefore, codeOf, statementEnd } from "../source/expressions.ts";
import { GRAMMARS } from "../source/grammar.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import { lastStartingBy, skipSpaceBack } from "../source/spans.ts";
import { within } from "./finders.ts";
import { falseConditionAround } from "../source/flow.ts";
import type { Framework } from "./framework.ts";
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
  const followsReturn = /[;{}]\s*return;?$/.test(codeBefore(source, skipSpaceBack(source.code, start)));
  return followsReturn || falseConditionAround(source, start) !== undefined;
}

function namedFunctions(source: Source, framework: Framework, isUsed: (name: string) => boolean): Outlined[] {
  const defined = new Map<string, Outlined>();
  return functionsIn(source).map(({ name, start, end, block, owner }) => {
    const header = { start, end: block.body.start };
    const isTest = owner?.kind !== "function" && framework.collects?.({
      name,
      header: source.code.slice(start, header.end),
      comment: source.text.slice(Math.max(skipSpaceBack(source.code, start), start - MAX_DOC_COMMENT), start),
      owner: owner?.block.head,
      has: (decorators) => within(decorators(source), header).length > 0,
      isUsed,
    });
    const unit: Outlined = { kind: isTest ? "test" : "helper", name, start, end };

    const place = `${block.parent?.start} ${name}`;
    if (defined.has(place) && GRAMMARS[source.language].allowsRedefinition) {
      defined.get(place)!.kind = "helper";
    }
    defined.set(place, unit);
    return unit;
  });
}

/** `const check = (a) => expect(a)…`, a function that has no block. */
function shortArrows(source: Source): Outlined[] {
  return variablesIn(source).flatMap(({ name, start, end, value }): Outlined[] => {
    const body = bodyOfLiteral(source, value);
    return body && source.code[body.start] !== "{" ? [{ kind: "helper", name, start, end }] : [];
  });
}

const NOT_A_TEST = /^(?:describe|step|before\w*|after\w*|extend|use|set\w+|slow|info)$/;

function declaredTests(source: Source, { declares }: Framework): Outlined[] {
  if (!declares) return [];
  const { strings } = source;
  return declares.find(source).flatMap(({ start, end }): Outlined[] => {
    const found = declares.body === "argument" ? inArguments(source, end) : inBlock(source, start);
    if (!found) return [];
    const title = strings[lastStartingBy(strings, found.titleFrom - 1) + 1];
    const isTitle = title && contains({ start, end: found.titleBy }, title.start);
    const name = isTitle
      ? source.text.slice(title.start + 1, Math.min(title.end - 1, title.start + MAX_TITLE))
      : "";
    return [{ kind: "test", name, start, end: found.end }];
  });
}

interface DeclaredTest {
  titleFrom: number;
  titleBy: number;
  end: number;
}

/** `it("title", () => {…})`, also after `.each(…)` and the like. */
function inArguments(source: Source, at: number): DeclaredTest | undefined {
  const links = chainFrom(source, at);
  // Modifiers stand before the declaration, as `.each(rows)` does, or after it, as `.timeout(50)` does.
  const calls = links.filter(({ args }) => args);
  const call = calls.find(({ args }) => args!.length > 1) ?? calls.at(-1);
  if (!call?.args?.length || links.some(({ name, end }) => end <= call.end && NOT_A_TEST.test(name))) {
    return undefined;
  }
  const { args } = call;
  const hasBody = args.length > 1
    ? !/^["'`]/.test(source.code[args.at(-1)!.start])
    : /\{/.test(codeOf(source, args[0]));
  return hasBody ? { titleFrom: args[0].start, titleBy: args[0].end, end: links.at(-1)!.end } : undefined;
}

/** `it "title" do … end`, `It "title" { … }`. */
function inBlock(source: Source, start: number): DeclaredTest | undefined {
  const blocks = blocksOf(source);
  const limit = statementEnd(source, start);
  const first = lastStartingBy(bodiesOf(source), start) + 1;
  const block = blocks.slice(first, first + MAX_ARGUMENT_BLOCKS)
    .find(({ body, head }) => body.start <= limit && !head.endsWith("@") && !/[:,(]$/.test(head));
  return block && { titleFrom: start, titleBy: block.body.start, end: block.end };
}
