/** Python's logical lines, and the blocks that their indentation makes. */
import type { Block } from "./block.ts";
import { skipSpace, skipSpaceBack, stepOver } from "../spans.ts";
import type { Source, Span } from "../lexer/tokenize.ts";
import { OpenBlocks } from "./open.ts";

const COMPOUND = /(?:async|def|class|if|elif|else|for|while|try|except|finally|with)\b|(?:match|case) (?!=)/y;

interface LogicalLine extends Span {
  indent: number;
  /** Its first colon outside brackets and strings. */
  colon?: number;
}

export function logicalLines(source: Source): LogicalLine[] {
  const { code } = source;
  const lines: LogicalLine[] = [];
  const notable = /[([{\n]|:(?!=)|\\\n|(?:\b[a-zA-Z]{1,2})?["']/g;
  for (let at = skipSpace(code, 0); at < code.length; at = skipSpace(code, at)) {
    const line: LogicalLine = { start: at, end: at, indent: at - code.lastIndexOf("\n", at) - 1 };
    for (;;) {
      notable.lastIndex = at;
      const match = notable.exec(code);
      at = match?.index ?? code.length;
      if (!match || match[0] === "\n") break;
      if (match[0] === ":") line.colon ??= at;
      // A bracket that is never closed would make one line of the rest of the file.
      const unclosed = "([{".includes(match[0]) && source.partner(at) === code.length;
      at = match[0] === "\\\n" || unclosed ? notable.lastIndex : stepOver(source, at);
    }
    line.end = skipSpaceBack(code, at);
    lines.push(line);
  }
  return lines;
}

export function indentedBlocks(source: Source): Block[] {
  const blocks = new OpenBlocks(source.code);
  const indents: number[] = [];
  let lastEnd = 0;
  const closeFrom = (indent: number) => {
    for (; (indents.at(-1) ?? -1) >= indent; indents.pop()) blocks.close(lastEnd, lastEnd);
  };
  for (const { start, end, indent, colon } of logicalLines(source)) {
    closeFrom(indent);
    COMPOUND.lastIndex = start;
    if (colon !== undefined && COMPOUND.test(source.code)) {
      blocks.open(start, colon, colon + 1);
      indents.push(indent);
    }
    lastEnd = end;
  }
  closeFrom(0);
  return blocks.all;
}
