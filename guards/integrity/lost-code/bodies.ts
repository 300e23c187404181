/** What a function's body amounts to. */
import { type FunctionDeclaration, functionsIn } from "../../analysis/source/declarations.ts";
import { statementEnd } from "../../analysis/source/expressions.ts";
import { oneLineText } from "../../analysis/source/handlers/handler.ts";
import type { Comment, Source } from "../../analysis/source/lexer/tokenize.ts";
import { scopesAt } from "../../analysis/source/scopes.ts";
import { lastStartingBy, skipSpace } from "../../analysis/source/spans.ts";
import { DOES_NOTHING, UNIMPLEMENTED } from "./triggers.ts";

export interface Body {
  declaration: FunctionDeclaration;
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

export function bodiesIn(source: Source, checkDeadline: () => void): Body[] {
  return functionsIn(source).map((declaration) => {
    checkDeadline();
    const { name, block } = declaration;
    const owners = scopesAt(source, block.start).map((scope) => scope.name).reverse();
    // A Go method belongs to the type of its receiver.
    const receiver = /^func \((?:\w+ )?\*?(\w+)/.exec(block.head)?.[1] ?? [];
    const start = afterDocstring(source, block.body.start, block.body.end);
    return {
      declaration,
      fullName: [...owners.concat(receiver), name].join("."),
      state: stateOf(source, start, block.body.end),
      text: oneLineText(source.uncommented, { start, end: block.body.end }),
    };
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
export function commentsIn(source: Source, { block }: FunctionDeclaration): Comment[] {
  const { comments } = source;
  const lastLine = source.lineOf(block.end);
  const first = lastStartingBy(comments, block.start) + 1;
  let end = first;
  while (end < comments.length && comments[end].line <= lastLine) end++;
  return comments.slice(first, end);
}
