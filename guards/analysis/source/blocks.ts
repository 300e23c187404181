/** The nesting of a text: its blocks, whether braces, indentation or `end` delimit them. */
import { memoizeWeak } from "../../shared/memoize.ts";
import type { Block } from "./blocks/block.ts";
import { braceBlocks } from "./blocks/braces.ts";
import { indentedBlocks } from "./blocks/indented.ts";
import { keywordBlocks } from "./blocks/keywords.ts";
import { lastStartingBy } from "./spans.ts";
import type { Source, Span } from "./lexer/tokenize.ts";

export type { Block };

/** Every block, in the order their bodies start. In a brace language, literals such as `{ a: 1 }` are among them. */
export const blocksOf = memoizeWeak((source: Source): Block[] => {
  const find = source.language === "python"
    ? indentedBlocks
    : source.language === "ruby"
    ? keywordBlocks
    : braceBlocks;
  return find(source);
});

export const bodiesOf = memoizeWeak((source: Source): Span[] => blocksOf(source).map(({ body }) => body));

/** The innermost block whose body holds an offset. Follow `parent` for the others. */
export function blockAt(source: Source, offset: number): Block | undefined {
  let block: Block | undefined = blocksOf(source)[lastStartingBy(bodiesOf(source), offset)];
  while (block && block.body.end <= offset) block = block.parent;
  return block;
}
