/**
 * Refuses a huge script before it is parsed: parsing cannot be interrupted, and takes a kilobyte of
 * memory per word.
 */
import { LimitError, LIMITS } from "../../../shared/limits.ts";

const MAX_WORDS = 2 * LIMITS.expansion;

/** The count is rough. It passes over quotes and here-documents, which are cheap however long they are. */
export function refuseHugeScript(script: string): void {
  const pieces = /'[^']*'?|"[^"]*"?|<<-? ?\\?["']?([\w.-]+)["']?|[\s;|&]+/g;
  let words = 0;
  for (let piece; script.length > MAX_WORDS && (piece = pieces.exec(script));) {
    if (piece[1]) pieces.lastIndex = endOfDocument(script, piece[1], pieces.lastIndex);
    if (++words > MAX_WORDS) {
      throw new LimitError(`The command has more than ${MAX_WORDS} words. Split it into smaller ones.`);
    }
  }
}

function endOfDocument(script: string, delimiter: string, from: number): number {
  const closing = new RegExp(`\\n\\t*${delimiter}$`, "gm");
  closing.lastIndex = from;
  return closing.test(script) ? closing.lastIndex : script.length;
}
