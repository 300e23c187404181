/** Comments that put work off. */
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { EXCUSE_PHRASE, EXCUSE_TAG } from "./triggers.ts";

export interface TodoComment {
  line: number;
  /** From the telling word to the end of its line. */
  text: string;
}

export function newTodoComments(before: Source, after: Source): TodoComment[] {
  const old = new Map<string, number>();
  for (const { text } of excusesIn(before)) old.set(text, (old.get(text) ?? 0) + 1);
  return excusesIn(after).filter(({ text }) => {
    const left = old.get(text) ?? 0;
    old.set(text, left - 1);
    return left <= 0;
  });
}

function excusesIn(source: Source): TodoComment[] {
  return source.comments.flatMap((comment) =>
    comment.text.split("\n").flatMap((text, index) => {
      const found = EXCUSE_TAG.exec(text) ?? EXCUSE_PHRASE.exec(text);
      return found ? { line: comment.line + index, text: text.slice(found.index).trimEnd() } : [];
    })
  );
}
