/** Small steps through tokenized source. */
import type { Source, Span } from "./lexer/tokenize.ts";

/** The first offset from here on that holds code, or the end of the text. */
export function skipSpace(code: string, at: number): number {
  while (code[at] <= " ") at++;
  return at;
}

/** Where the last code before this offset ends. */
export function skipSpaceBack(code: string, at: number): number {
  while (code[at - 1] <= " ") at--;
  return at;
}

/** The offset after the string or bracketed group that starts here; after one character when none does. */
export function stepOver(source: Source, at: number): number {
  const end = "([{".includes(source.code[at]) ? source.partner(at) + 1 : source.stringEnd(at) ?? 0;
  return Math.min(Math.max(end, at + 1), source.code.length);
}

/** The comma-separated items inside the bracket at `open`, trimmed: a call's arguments, an object's fields. */
export function itemsIn(source: Source, open: number): Span[] {
  const { code } = source;
  const close = source.partner(open);
  const items: Span[] = [];
  for (let at = open + 1; at < close; at++) {
    const start = skipSpace(code, at);
    while (at < close && code[at] !== ",") at = stepOver(source, at);
    const end = skipSpaceBack(code, Math.min(at, close));
    if (end > start) items.push({ start, end });
  }
  return items;
}

/** The last of some spans, sorted by start, that starts at or before an offset; -1 when none does. */
export function lastStartingBy(spans: readonly { start: number }[], offset: number): number {
  let [low, high] = [-1, spans.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (spans[middle].start <= offset) low = middle;
    else high = middle;
  }
  return low;
}
