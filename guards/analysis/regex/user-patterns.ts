/** The regular expressions that users write in their configuration. To run one, see matcher.ts. */
import { quote } from "../../shared/text.ts";
import { messageOf } from "../../shared/values.ts";

/** `/…/flags`. A bare slash in between makes it a path, such as `/usr/bin/`. */
const DELIMITED = /^\/((?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\[])+)\/([gimsuy]*)$/s;
const INLINE_FLAGS = /^\(\?([ims]+)\)/;

/** Syntax of other engines that JavaScript would accept, and silently take for something else. */
const FOREIGN: [syntax: RegExp, cure: string][] = [
  [
    /\[:(?:al(?:pha|num)|x?digit|space|blank|upper|lower|punct|word):\]/,
    String.raw`use \s, \d, \w or a range`,
  ],
  [/\\[AZz]/, "use ^ or $"],
  [/\\[hRKQ]/, "spell out what it stands for"],
];

/**
 * Accepts a bare pattern or `/…/flags`, and a leading `(?i)`. `^` and `$` match at every line.
 * Throws a `SyntaxError` that says what is wrong.
 */
export function compilePattern(text: string): RegExp {
  const [, body = text, trailing = ""] = DELIMITED.exec(text) ?? [];
  const leading = INLINE_FLAGS.exec(body)?.[1] ?? "";
  const source = body.replace(INLINE_FLAGS, "").replaceAll("(?P<", "(?<");
  const unescaped = source.replaceAll("\\\\", "");
  const unicode = /\\[pPu]\{/.test(unescaped) ? "u" : "";
  const flags = new Set(`m${leading}${trailing}${unicode}`.replace(/[gy]/g, ""));

  if (source === "") throw invalid(text, "it is empty");
  for (const [syntax, cure] of FOREIGN) {
    const found = syntax.exec(unescaped);
    if (found) throw invalid(text, `JavaScript patterns have no ${found[0]}; ${cure}`);
  }
  try {
    return new RegExp(source, [...flags].join(""));
  } catch (error) {
    throw invalid(text, messageOf(error).split(": ").at(-1)!.toLowerCase());
  }
}

function invalid(text: string, why: string): SyntaxError {
  return new SyntaxError(`\`${quote(text, 80)}\` is not a valid regular expression: ${why}`);
}
