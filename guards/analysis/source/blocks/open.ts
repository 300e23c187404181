import { LIMITS } from "../../../shared/limits.ts";
import type { Block } from "./block.ts";

const HEAD_CHARS = 1000;

/** The blocks found so far, and those among them that are still open. */
export class OpenBlocks {
  readonly all: Block[] = [];
  private readonly stack: Block[] = [];

  constructor(private readonly code: string) {}

  get innermost(): Block | undefined {
    return this.stack.at(-1);
  }

  /** A block that is never closed runs to the end of the text. */
  open(start: number, headEnd: number, bodyStart: number): Block {
    const { code, stack } = this;
    const head = code.slice(start, Math.min(headEnd, start + HEAD_CHARS)).trim();
    // Capping the chain of parents keeps every walk along it short.
    const parent = stack[Math.min(stack.length, LIMITS.nesting) - 1];
    const block = { start, end: code.length, head, body: { start: bodyStart, end: code.length }, parent };
    this.all.push(block);
    stack.push(block);
    return block;
  }

  close(bodyEnd: number, end: number): void {
    const block = this.stack.pop();
    if (!block) return;
    block.body.start = Math.min(block.body.start, bodyEnd);
    block.body.end = bodyEnd;
    block.end = end;
  }
}
