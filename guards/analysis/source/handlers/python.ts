import { type Block, blocksOf } from "../blocks.ts";
import { skipSpace } from "../spans.ts";
import type { Source, Span } from "../lexer/tokenize.ts";
import { caughtKinds, type Handler, reactionOf } from "./handler.ts";

export function pythonHandlers(source: Source): Handler[] {
  return [...tryStatements(source).flatMap((parts) => exceptClauses(source, parts)), ...suppressions(source)];
}

/** Each `try` with the clauses that follow it. In a fragment, the `try` itself may be missing. */
function tryStatements(source: Source): Block[][] {
  const statements: Block[][] = [];
  const open = new Map<Block | undefined, Block[]>();
  for (const block of blocksOf(source)) {
    const parts = open.get(block.parent);
    if (parts && /^(?:except|else|finally)\b/.test(block.head)) parts.push(block);
    else if (/^(?:try|except)\b/.test(block.head)) {
      statements.push([block]);
      open.set(block.parent, statements[statements.length - 1]);
    } else open.delete(block.parent);
  }
  return statements;
}

function exceptClauses(source: Source, parts: Block[]): Handler[] {
  const [first] = parts;
  const next = skipSpace(source.code, parts[parts.length - 1].end);
  const context = {
    hasAlternative: parts.some(({ head, body }) =>
      head === "else" || head.startsWith("except") && reactionOf(source, body) === "reports"
    ),
    next: next < (first.parent?.end ?? source.code.length) ? next : undefined,
  };
  return parts.filter(({ head }) => head.startsWith("except")).map(({ start, end, head, body }) => ({
    form: "clause",
    start,
    end: withTrailingComments(source, start, end),
    caught: caughtKinds(head.replace(/^except|\bas \w+$/g, "")),
    reaction: reactionOf(source, withoutDocstring(source, body)),
    attempt: first.head === "try" ? first.body : { start, end: start },
    context,
  }));
}

function suppressions(source: Source): Handler[] {
  return blocksOf(source).flatMap(({ start, end, head, body }) => {
    const kinds = /^(?:async )?with\b/.test(head) &&
      /(?<![\w.])(?:\w+\.)?suppress\(([^)]+)\)/.exec(head);
    if (!kinds) return [];
    return {
      form: "suppress",
      start,
      end,
      caught: caughtKinds(kinds[1]),
      reaction: "nothing",
      attempt: body,
    };
  });
}

function withoutDocstring(source: Source, { start, end }: Span): Span {
  return { start: Math.min(end, source.stringEnd(skipSpace(source.code, start)) ?? start), end };
}

/** Comments after a body's last statement belong to it while they are indented under its head. */
function withTrailingComments({ text, code }: Source, start: number, end: number): number {
  const indent = start - text.lastIndexOf("\n", start) - 1;
  const limit = skipSpace(code, end);
  for (const { 1: spaces, index } of text.slice(end, limit).matchAll(/\n([ \t]*)#/g)) {
    if (spaces.length <= indent) return end + index;
  }
  return Math.max(end, limit < text.length ? text.lastIndexOf("\n", limit) : limit);
}
