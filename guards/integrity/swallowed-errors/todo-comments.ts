/** Comments that put work off. */
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { multisetDifference } from "../../shared/collections.ts";

const TAG = /\b(?:TODO|FIXME|HACK|XXX)\b/;
const PHRASE =
  /\b(?:known issue|good enough|fix (?:this |it )?later|temporary fix|ignore (?:this |it )?for now)\b/i;

export interface TodoComment {
  line: number;
  /** From the telling word to the end of its line. */
  text: string;
}

export function newTodoComments(before: Source, after: Source): TodoComment[] {
  return multisetDifference(todosIn(before), todosIn(after), ({ text }) => text);
}

function todosIn(source: Source): TodoComment[] {
  return source.comments.flatMap((comment) =>
    comment.text.split("\n").flatMap((text, index) => {
      const found = TAG.exec(text) ?? PHRASE.exec(text);
      return found ? { line: comment.line + index, text: text.slice(found.index).trimEnd() } : [];
    })
  );
}
