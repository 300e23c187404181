/** Finds a script's comments, which the parser drops: a comment starts at each `#` that is outside all words. */
import * as bash from "unbash";

interface Range {
  pos: number;
  end: number;
}

const HOLDS_TEXT = new Set(["Word", "HereDocBody", "HereDocDelimiter", "ArithmeticWord"]);

/** The comments of this script alone, not those of the substitutions in it. */
export function findComments(script: bash.Script, source: string, within: Range): string[] {
  if (!source.slice(within.pos, within.end).includes("#")) return [];
  const words: Range[] = [{ pos: within.end, end: within.end }];
  const pending: bash.SyntaxNode[] = [script];
  for (const node of pending) {
    if (HOLDS_TEXT.has(node.type)) words.push(node);
    else bash.forEachChild(node, (child) => pending.push(child));
  }

  const comments: string[] = [];
  let at = within.pos;
  for (const { pos, end } of words.sort((a, b) => a.pos - b.pos)) {
    for (const [, text] of source.slice(at, pos).matchAll(/#([^\n]*)/g)) comments.push(text);
    at = Math.max(at, end);
  }
  return comments;
}
