import type { Span } from "../lexer/tokenize.ts";

/** Runs from the start of its head to its last character. Decorators on lines above are not part of it. */
export interface Block extends Span {
  /** The code that introduces it, such as `if (ready)` or `def total(self)`. A very long one is cut. */
  head: string;
  /** What stands between its delimiters. */
  body: Span;
  /** The block whose body holds it. Ruby's `else`, `when` and `rescue` are blocks inside the one they divide. */
  parent?: Block;
}
