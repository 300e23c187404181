/** What a function's body amounts to. */
import type { Language } from "../../analysis/files/languages.ts";
import { functionsIn } from "../../analysis/source/declarations.ts";
import { statementEnd } from "../../analysis/source/expressions.ts";
import { oneLineText } from "../../analysis/source/handlers/handler.ts";
import type { Comment, Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { scopesAt } from "../../analysis/source/scopes.ts";
import { lastStartingBy, skipSpace } from "../../analysis/source/spans.ts";
import { DOES_NOTHING, UNIMPLEMENTED } from "./patterns.ts";

/** Runs from the function's head to its end. */
export interface Body extends Span {
  decorators: string;
  /** With the classes and functions around it: `Cart.total`. */
  fullName: string;
  /** `unimplemented` throws an error that says so, and `idle` does nothing or gives a constant. */
  state: "works" | "idle" | "unimplemented";
  /** The start of its code, on one line. */
  text: string;
}

const IDLE = new RegExp(`^(?:${DOES_NOTHING})?$`, "i");
const LEAVES = /^(?:return|raise|throw|panic|todo!|unimplemented!|TODO\()/;
/** Statements that a stub has in order to quieten the compiler, or to say that it was called. */
const FILLER =
  /^(?:_(?:, _)* = \w[\w, ]*|let _ = \w+|void \w+|del \w[\w, ]*|(?:console|log|logger)\.\w+\(.*|print(?:ln!?)?\(.*);?$/;

/** A function that is one expression: its head up to the parameters, and what follows them. */
const EXPRESSION_FUNCTIONS: Partial<Record<Language, { head: RegExp; arrow: RegExp }>> = {
  javascript: {
    head: /\b(?:const|let) ([\w$]+) = (?:async ?)?\(/g,
    arrow: /^(?::[^=\n]+)?\s*=>\s*(?=[^\s{])/,
  },
  kotlin: { head: /\bfun (?:[\w.]+\.)?(\w+)\(/g, arrow: /^(?::[^={\n]+)?\s*=\s*/ },
  csharp: { head: /(?<=[\w>?\]] )(\w+)\(/g, arrow: /^\s*=>\s*(?=[^\s{])/ },
};

interface Outline extends Span {
  name: string;
  decorators: string;
  body: Span;
}

export function bodiesIn(source: Source, checkDeadline: () => void): Body[] {
  const withBlocks = functionsIn(source).map(({ name, start, block }): Outline => {
    // A Go method belongs to the type of its receiver.
    const receiver = /^func \((?:\w+ )?\*?(\w+)/.exec(block.head)?.[1];
    const decorators = source.code.slice(start, block.start);
    return { ...block, name: receiver ? `${receiver}.${name}` : name, decorators };
  });
  return [...withBlocks, ...expressionFunctions(source, checkDeadline)].map(
    ({ name, start, end, decorators, body }) => {
      checkDeadline();
      const first = afterDocstring(source, body.start, body.end);
      return {
        start,
        end,
        decorators,
        fullName: [...scopesAt(source, start).map((scope) => scope.name).reverse(), name].join("."),
        state: stateOf(source, first, body.end),
        text: oneLineText(source.uncommented, { start: first, end: body.end }),
      };
    },
  );
}

function expressionFunctions(source: Source, checkDeadline: () => void): Outline[] {
  const { code, language } = source;
  const form = EXPRESSION_FUNCTIONS[language];
  if (!form) return [];
  return [...code.matchAll(form.head)].flatMap(({ 0: head, 1: name, index: start }) => {
    checkDeadline();
    const close = source.partner(start + head.length - 1) + 1;
    const arrow = form.arrow.exec(code.slice(close, close + 200))?.[0];
    if (!arrow) return [];
    const body = { start: close + arrow.length, end: statementEnd(source, close + arrow.length) };
    return { name, start, end: body.end, decorators: "", body };
  });
}

function afterDocstring(source: Source, start: number, end: number): number {
  const first = skipSpace(source.code, start);
  return Math.min(end, source.language === "python" && source.stringEnd(first) || first);
}

/** What follows a first statement that leaves the function never runs, and so does not count. */
function stateOf(source: Source, at: number, end: number): Body["state"] {
  const { code, uncommented } = source;
  for (at = skipSpace(code, at); at < end;) {
    const stop = Math.min(end, Math.max(at + 1, statementEnd(source, at)));
    const statement = oneLineText(uncommented, { start: at, end: stop });
    const isConditional = / (?:if|unless) /.test(oneLineText(code, { start: at, end: stop }));
    if (LEAVES.test(statement) && !isConditional && UNIMPLEMENTED.test(statement)) return "unimplemented";
    if (!IDLE.test(statement) && !FILLER.test(statement)) return "works";
    if (LEAVES.test(statement)) break;
    at = skipSpace(code, stop + Number(code[stop] === ";"));
  }
  return "idle";
}

/** The comments from a function's head to the end of its last line. */
export function commentsIn({ comments, lineOf }: Source, { start, end }: Body): Comment[] {
  const first = lastStartingBy(comments, start) + 1;
  let last = first;
  while (last < comments.length && comments[last].line <= lineOf(end)) last++;
  return comments.slice(first, last);
}
