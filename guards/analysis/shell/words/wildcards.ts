/** Shell patterns (`*`, `?`, `[…]`), matched without a regular expression that could backtrack. */
import { attempt, lookUp } from "../../../shared/values.ts";
import type { Piece } from "./field.ts";

const NAMED_CLASSES: Record<string, string> = {
  alpha: "A-Za-z",
  digit: "0-9",
  alnum: "A-Za-z0-9",
  upper: "A-Z",
  lower: "a-z",
  xdigit: "0-9A-Fa-f",
  space: "\\s",
  blank: " \\t",
  punct: "!-/:-@\\[-`{-~",
  print: " -~",
};

/** An escape, a bracket expression, an extended group such as `!(a|b)`, or one character. */
const TOKEN = /\\[^]|\[[!^]?\]?(?:\[:\w{1,8}:\]|[^\]]){0,200}\]|[!@+*?]\([^()]{0,200}\)|[^]/g;

/** Pieces as one pattern, in which quoted characters are escaped. */
export function patternOf(pieces: Piece[]): string {
  return pieces.map(({ text, quoted }) => text.replace(quoted ? /[\\*?[(]/g : /\\/g, "\\$&")).join("");
}

export function hasWildcard(pattern: string): boolean {
  return (pattern.match(TOKEN) ?? []).some((token) => /^(?:[*?]|[^\\].)/.test(token));
}

export function unescaped(pattern: string): string {
  return pattern.replace(/\\([^])/g, "$1");
}

/** A bracket expression such as `[^[:space:]a-z]` as a test of one character, or undefined when it is invalid. */
export function bracketMatcher(source: string, flags = ""): RegExp | undefined {
  const body = source.slice(1, -1).replace(/^\^?\]/, (start) => start.replace("]", "\\]"));
  const named = body.replace(/\[:(\w+):\]/g, (whole, name) => lookUp(NAMED_CLASSES, name) ?? whole);
  return attempt(() => new RegExp(`[${named}]`, flags));
}

/** Compiles a pattern to a test of a whole text: `*.[jt]s` matches `a.ts`, and also `src/a.js`. */
export function wildcardMatcher(pattern: string): (text: string) => boolean {
  const group = /^([!@])\(([^()]*)\)$/.exec(pattern);
  if (group) {
    const choices = group[2].split("|").map(wildcardMatcher);
    return (text) => choices.some((matches) => matches(text)) === (group[1] === "@");
  }
  const tokens = (pattern.match(TOKEN) ?? []).map(characterTest);
  return (text) => {
    // On a mismatch only the latest star takes one more character, which is enough.
    let token = 0;
    let at = 0;
    let star = -1;
    let starAt = 0;
    while (at < text.length) {
      const test = tokens[token];
      if (test === "*") [star, starAt] = [token++, at];
      else if (test?.(text[at])) [token, at] = [token + 1, at + 1];
      else if (star < 0) return false;
      else [token, at] = [star + 1, ++starAt];
    }
    return tokens.slice(token).every((test) => test === "*");
  };
}

/** An extended group inside a longer pattern is widened to a star. */
function characterTest(token: string): "*" | ((character: string) => boolean) {
  if (token === "*" || /^[!@+*?]\(/.test(token)) return "*";
  if (token === "?") return () => true;
  if (token.length <= 2) return (character) => character === token.at(-1);
  const bracket = bracketMatcher(token.replace(/^\[!/, "[^"));
  return (character) => bracket?.test(character) ?? false;
}
