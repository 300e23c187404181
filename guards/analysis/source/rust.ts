/** Rust keeps its unit tests inside source files. */
import { stepOver } from "./spans.ts";
import type { Source, Span } from "./lexer/tokenize.ts";

/** The items under `#[cfg(test)]` or `#[test]`, in order and not overlapping. */
export function testRegions(source: Source): Span[] {
  const { code } = source;
  const regions: Span[] = [];
  const attribute = /#!?\[(?:cfg\((?:all\((?:[\w ="]{1,60}, ?){0,3})?test\b|(?:\w+::)?test[\](])/g;
  for (let match; (match = attribute.exec(code));) {
    // An inner attribute covers all that follows it in its module.
    const ends = match[0][1] === "!" ? "}" : "{;}";
    let at = match.index;
    while (at < code.length && !ends.includes(code[at])) at = stepOver(source, at);
    regions.push({ start: match.index, end: attribute.lastIndex = stepOver(source, at) });
  }
  return regions;
}
