/** YAML from anywhere, in bounded time. A few lines of aliases or merges can stand for billions of values. */
import { parse } from "@std/yaml";

/** How much merges may copy, in keys, and how much aliases may add, in values and characters. */
const MAX_GROWTH = 500_000;

/** Throws a `SyntaxError` for a text that does not parse, or that grows too large. */
export function parseYaml(text: string): unknown {
  if (mostKeysMerged(text) > MAX_GROWTH) throw new SyntaxError("it has too many merges (<<)");
  const document = parse(text);
  if (isLargerThan(document, 2 * text.length + MAX_GROWTH)) {
    throw new SyntaxError("its aliases (*name) repeat too much, or refer to themselves");
  }
  return document;
}

/** The parser copies as it merges, so this is judged from the text: each alias might bring every key. */
function mostKeysMerged(text: string): number {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const merges = count(/<<\s*:|!\S{0,40}merge\b/g);
  if (merges === 0) return 0;
  // Merging the alias of a list merges all that the list holds.
  const lists = new Set(text.match(/(?<=&)[^\s&]+(?=\s+[[#!-])/g));
  const mergesList = [...text.matchAll(/:\s+\*([^\s,\]}]+)/g)]
    .some(({ 1: name, index }) => lists.has(name) && text.slice(0, index).trimEnd().endsWith("<<"));
  return (mergesList ? merges : 1) * count(/(?<=[\s,[])\*\S/g) * count(/[:,?]/g);
}

/** The parser shares what an alias repeats, so the cost would fall on whoever walks the result. */
function isLargerThan(document: unknown, limit: number): boolean {
  const pending = [document];
  let size = 0;
  while (pending.length > 0 && size <= limit) {
    const node = pending.pop();
    if (typeof node === "string") size += node.length;
    if (typeof node !== "object" || node === null) continue;
    for (const child of Object.values(node)) pending.push(child);
    size += Object.keys(node).length;
  }
  return size > limit;
}
