/** Which files a list of git pathspecs selects. */
import { comparable, isInside, resolvePath } from "../paths.ts";
import { isKnown } from "../text.ts";

export interface Where {
  root: string;
  cwd: string;
}

/** A test for absolute paths. An empty list selects everything, and a pathspec that cannot be known gives `unknown`. */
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
  return (path) =>
    (included.length === 0 || included.some((pattern) => matches(pattern, path))) &&
    !excluded.some((pattern) => matches(pattern, path));
}

/** A pathspec's `*` crosses folders. The rarer `?` and `[…]` are read as `*`, which selects no less. */
function matches(pattern: string, path: string): boolean {
  if (isInside(pattern, path)) return true;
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
