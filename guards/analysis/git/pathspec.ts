/** Which files a list of git pathspecs selects. */
import { ancestors, comparable, resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";

export interface Where {
  root: string;
  cwd: string;
}

/**
 * Makes a test for absolute paths: `["src", ":!src/vendor"]` selects all of src but its vendor folder.
 * An empty list selects everything. If any pathspec cannot be known, the test always answers `unknown`.
 */
export function selector(
  pathspecs: readonly string[],
  where: Where,
  unknown: boolean,
): (path: string) => boolean {
  if (!pathspecs.every(isKnown)) return () => unknown;
  const included: string[] = [];
  const excluded: string[] = [];
  for (const pathspec of pathspecs) {
    const magic = /^:(?:\([^)]*\)|[/!^]*:?)/.exec(pathspec)?.[0] ?? "";
    const pattern = resolvePath(/\/|top/.test(magic) ? where.root : where.cwd, pathspec.slice(magic.length));
    (/[!^]|exclude/.test(magic) ? excluded : included).push(pattern);
  }
  const [isIncluded, isExcluded] = [anyOf(included), anyOf(excluded)];
  return (path) => (included.length === 0 || isIncluded(path)) && !isExcluded(path);
}

/** The shell may have expanded a wildcard to thousands of names, so those without wildcards go in a set. */
function anyOf(patterns: string[]): (path: string) => boolean {
  const plain = new Set(patterns.map(comparable));
  const wild = patterns.filter((pattern) => /[*?[]/.test(pattern));
  return (path) =>
    patterns.length > 0 &&
    ([...ancestors(comparable(path))].some((holder) => plain.has(holder)) ||
      wild.some((pattern) => matches(pattern, path)));
}

/**
 * A pathspec's `*` also matches `/`.
 * `?` and `[…]` are treated as `*`, so they may select too much, never too little.
 */
function matches(pattern: string, path: string): boolean {
  const [first, ...rest] = comparable(pattern).split(/\*+\/?|\?|\[[^[\]]*\]/);
  const text = comparable(path);
  if (rest.length === 0 || !text.startsWith(first)) return false;
  let at = first.length;
  for (const part of rest.slice(0, -1)) {
    at = text.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return text.slice(at).endsWith(rest.at(-1)!);
}
