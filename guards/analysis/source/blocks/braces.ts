/** Blocks in braces. The work is in finding where the statement that leads up to each `{` starts. */
import type { Block } from "./block.ts";
import { skipSpace, skipSpaceBack } from "../spans.ts";
import type { Source } from "../lexer/tokenize.ts";
import { OpenBlocks } from "./open.ts";

const CONTINUES = /[{.:?&|]|(?:throws|extends|implements|where)\b|->|=>/y;
const GO_CLAUSES = /(?:else )?(?:if|for|switch)\b/y;

export function braceBlocks({ code, language }: Source): Block[] {
  const blocks = new OpenBlocks(code);
  /** The open brackets, each with the start of the statement it interrupts. */
  const outer: { bracket: string; start: number }[] = [];
  let start = skipSpace(code, 0);
  const matchesAt = (pattern: RegExp, at: number) => (pattern.lastIndex = at, pattern.test(code));

  for (const pattern = /[()[\]{};,\n]/g; pattern.test(code);) {
    const at = pattern.lastIndex - 1;
    const char = code[at];
    const next = pattern.lastIndex = skipSpace(code, at + 1);
    if ("([{".includes(char)) {
      if (char === "{") blocks.open(start, at, at + 1);
      outer.push({ bracket: char, start });
      start = next;
    } else if (")]}".includes(char)) {
      if (char === "}") {
        blocks.close(at, at + 1);
        while (outer.length > 0 && outer[outer.length - 1].bracket !== "{") outer.pop();
      }
      if (char === "}" || outer.at(-1)?.bracket !== "{") start = outer.pop()?.start ?? next;
      if (char === "}" && /[\w$,]/.test(code[next] ?? "")) {
        start = code[next] === "," ? skipSpace(code, next + 1) : next;
      }
      // The line break after a bracket still has to be judged.
      pattern.lastIndex = at + 1;
    } else if (char === ";") {
      if (language !== "go" || !matchesAt(GO_CLAUSES, start)) start = next;
    } else if (char === ",") {
      const inList = (outer.at(-1)?.bracket ?? "{") !== "{";
      const endsEntry = code.slice(at, next).includes("\n") &&
        !/\b(?:where|implements|extends|throws)\b/.test(code.slice(start, Math.min(at, start + 400)));
      if (inList || endsEntry) start = next;
    } else if (!/[=&|+.]/.test(code[skipSpaceBack(code, at) - 1] ?? "") && !matchesAt(CONTINUES, next)) {
      if (!code.endsWith("where", skipSpaceBack(code, at))) start = Math.max(start, next);
    }
  }
  return blocks.all;
}
