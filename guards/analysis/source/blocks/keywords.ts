/** Ruby's blocks: from a keyword to its `end`, or in braces. */
import type { Block } from "./block.ts";
import { skipSpace } from "../spans.ts";
import type { Source } from "../lexer/tokenize.ts";
import { OpenBlocks } from "./open.ts";

const NOTABLE =
  /(?<![\w.:@$]|\bdef )(?:def|class|module|begin|case|do|if|unless|while|until|for|else|elsif|when|rescue|ensure|end)(?![\w?!]|:(?!:))|[{};\n]/g;
const CLAUSE = /^(?:else|elsif|when|rescue|ensure)\b/;
const MAY_MODIFY = /^(?:if|unless|while|until|rescue)$/;
const BEFORE_VALUE = /(?:[ |&+]=|[(,|&[<]) ?$/;
const ENDLESS_DEF = /^def [\w.?!]+(?:\([^)]*\) *| +)=[ \n]/;
const HEAD_CHARS = 300;

export function keywordBlocks({ code }: Source): Block[] {
  const blocks = new OpenBlocks(code);
  let statement = skipSpace(code, 0);
  const endClause = (at: number) => CLAUSE.test(blocks.innermost?.head ?? "") && blocks.close(at, at);

  for (const { 0: word, index: at } of code.matchAll(NOTABLE)) {
    const after = at + word.length;
    if (word === "\n" || word === ";") {
      const continued = /[,(]\s*$/.test(code.slice(Math.max(at - 2, 0), at));
      if (after > statement && !continued) statement = skipSpace(code, after);
    } else if (word === "end" || word === "}") {
      if (word === "end") endClause(at);
      blocks.close(at, after);
    } else if (word === "{" || word === "do") {
      const loop = blocks.innermost;
      if (word === "do" && loop && at < loop.body.start && /^(?:while|until|for)\b/.test(loop.head)) continue;
      blocks.open(Math.min(statement, at), at, after);
      statement = skipSpace(code, after);
    } else {
      const rest = code.slice(at, at + HEAD_CHARS);
      const isValue = word !== "rescue" && BEFORE_VALUE.test(code.slice(Math.max(at - 3, 0), at));
      if (MAY_MODIFY.test(word) && at !== statement && !isValue || ENDLESS_DEF.test(rest)) continue;
      if (CLAUSE.test(word)) endClause(at);
      const bare = word === "begin" || word === "else" || word === "ensure";
      const headEnd = bare ? after : at + rest.search(/(?<!,)\n|;|\b(?:then|end)\b|$/);
      blocks.open(at, headEnd, code.startsWith("then", headEnd) ? headEnd + 4 : headEnd);
      if (bare) statement = skipSpace(code, after);
    }
  }
  return blocks.all;
}
