/** Small text helpers that everything shares. */
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";

/** Opens a part of a shell word whose value cannot be known. No real argument can hold it. */
export const UNKNOWN = "\0";

export function isKnown(word: string): boolean {
  return !word.includes(UNKNOWN);
}

/** Control characters, line separators, and marks that hide text or turn its direction. */
// deno-lint-ignore no-control-regex
const INVISIBLE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200b-\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;

/** Text that is safe to show; line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replace(INVISIBLE, "").toWellFormed();
}

/** Text from an agent or a file, made safe for a message: one clipped line. */
export function quote(text: string, max = 120): string {
  const line = printable(clip(text, max * 20)).replace(/\s+/g, " ").trim();
  return clip(line, max);
}

/** Shortens text, and leaves out the word that the cut falls in: half a credential could not be recognised and masked. */
export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  return `${text.slice(0, max - 1).replace(/(?<![\w+~-])[\w+~-]+$/, "").toWellFormed()}…`;
}

/** "1 test", "2 tests". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first few items, and how many more there are. */
export function listSome(items: readonly string[], max = 5): string {
  const more = items.length > max ? ` and ${items.length - max} more` : "";
  return items.slice(0, max).join(", ") + more;
}

/**
 * LF line ends and no byte-order mark: the form in which guards see all text. A lone CR ends a line too, as it does
 * for Python and JavaScript.
 */
export function normalizeText(text: string): string {
  return (text.startsWith("\ufeff") ? text.slice(1) : text).replaceAll("\r\n", "\n").replaceAll("\r", "\n");
}

/** Bytes as text: UTF-8, unless a byte-order mark says UTF-16. The mark is dropped, and bad bytes become U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** A function from an offset in the text to its line, counted from 1. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  return (offset) => {
    let low = 0;
    let high = starts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/** A quick 53-bit fingerprint for keys and choices. Not for security. */
export function fingerprint(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x1b873593;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995) ^ high >>> 15;
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}
