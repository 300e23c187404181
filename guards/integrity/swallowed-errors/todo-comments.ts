/** Comments that put work off. */
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { multisetDifference } from "../../shared/collections.ts";
import { EXCUSE_PHRASE, EXCUSE_TAG } from "./triggers.ts";

export interface TodoComment {
  line: number;
  /** From the telling word to the end of its line. */
  text: string;
}

export function newTodoComments(before: Source, after: Source): TodoComment[] {
  return multisetDifference(excusesIn(before), excusesIn(after), ({ text }) => text);
}

function excusesIn(source: Source): TodoComment[] {
  return source.comments.flatMap((comment) =>
    comment.text.split("\n").flatMap((text, index) => {
      const found = EXCUSE_TAG.exec(text) ?? EXCUSE_PHRASE.exec(text);
      return found ? { line: comment.line + index, text: text.slice(found.index).trimEnd() } : [];
    })
  );
}
