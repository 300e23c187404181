/** The globs of configuration files, which work like the lines of a .gitignore. */
import ignore from "ignore";
import { LimitError } from "./limits.ts";
import { comparable } from "./paths.ts";
import { quote } from "./text.ts";

/** Each further `**` or `{a,b}` multiplies the time that matching takes. */
const MAX_DOUBLE_STARS = 7;
const MAX_ALTERNATIVES = 1000;

const matchers = new Map<string, ignore.Ignore>();

/**
 * Whether a project-relative path, or a folder above it, matches the globs. Beyond .gitignore, `{a,b}` gives
 * alternatives, a glob may be spelt `./src` or `src\lib`, and the path itself may be a folder.
 */
export function matchesGlob(globs: readonly string[], relative: string): boolean {
  if (globs.length === 0 || relative === "") return false;
  const key = globs.join("\n");
  const matcher = matchers.get(key) ??
    ignore({ ignorecase: false, allowRelativePaths: true }).add(globs.flatMap(gitignoreLines));
  matchers.set(key, matcher);
  const path = comparable(relative);
  return matcher.ignores(path) || matcher.ignores(path.replace(/\/?$/, "/"));
}

/** A glob for just this path. A character with a meaning in globs is escaped where it can be, or else is `?`. */
export function escapeGlob(path: string): string {
  return path.replace(/[[\]]/g, "\\$&").replace(/[*{}]| $/g, "?");
}

/** The entries of a text such as `*.{js,ts}, docs/`. */
export function splitGlobs(text: string): string[] {
  return text.match(/(?:\{[^{}]*\}|[^\s,])+/g) ?? [];
}

/** `.\src\*.{js,ts}` as `/src/*.js` and `/src/*.ts`. A backslash still escapes a bracket, `!`, `#` or a space. */
function gitignoreLines(glob: string): string[] {
  const line = comparable(glob).replace(/\\(?![[\]!# ])/g, "/").replace(/^(!?)\.\//, "$1/");
  let lines = [""];
  for (const [index, part] of line.split(/\{([^{}]*)\}/).entries()) {
    const choices = index % 2 === 1 ? part.split(",") : [part];
    lines = lines.flatMap((start) => choices.map((choice) => start + choice));
    if (lines.length > MAX_ALTERNATIVES) throw tooComplex(glob, `${MAX_ALTERNATIVES} alternatives`);
  }
  if (line.split("**").length - 1 > MAX_DOUBLE_STARS) throw tooComplex(glob, `${MAX_DOUBLE_STARS} \`**\``);
  return lines;
}

function tooComplex(glob: string, limit: string): LimitError {
  return new LimitError(
    `The glob "${quote(glob)}" has more than ${limit}. Write it as several simpler globs.`,
  );
}
