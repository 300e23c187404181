import { type Block, blocksOf } from "../blocks.ts";
import { skipSpace } from "../spans.ts";
import type { Source } from "../lexer/tokenize.ts";
import { caughtKinds, type Handler, lineStart, reactionOf } from "./handler.ts";

export function rubyHandlers(source: Source): Handler[] {
  const byStatement = new Map<Block | undefined, Block[]>();
  for (const block of blocksOf(source)) {
    if (!/^(?:rescue|else)\b/.test(block.head)) continue;
    if (!byStatement.get(block.parent)?.push(block)) byStatement.set(block.parent, [block]);
  }
  return [
    ...[...byStatement.values()].flatMap((clauses) => rescueClauses(source, clauses)),
    ...modifiers(source),
  ];
}

function rescueClauses(source: Source, clauses: Block[]): Handler[] {
  const [{ parent, start: firstStart }] = clauses;
  const next = skipSpace(source.code, parent?.end ?? source.code.length);
  const context = {
    hasAlternative: clauses.some(({ head, body }) =>
      head === "else" || reactionOf(source, body) === "reports"
    ),
    next: parent?.head === "begin" && next < (parent.parent?.body.end ?? source.code.length)
      ? next
      : undefined,
  };
  return clauses.filter(({ head }) => head !== "else").map(({ start, end, head, body }) => ({
    form: "clause",
    start,
    end,
    caught: caughtKinds(head.replace(/^rescue|=>.*/g, "")),
    reaction: reactionOf(source, body),
    attempt: { start: parent?.body.start ?? 0, end: firstStart },
    context,
  }));
}

function modifiers({ code }: Source): Handler[] {
  return [...code.matchAll(/\brescue +nil\b(?![.?])/g)].map(({ 0: found, index: start }) => ({
    form: "silencer",
    start,
    end: start + found.length,
    caught: [],
    reaction: "nothing",
    attempt: { start: lineStart(code, start), end: start },
  }));
}
