/** The globs of configuration files, which work like the lines of a .gitignore. */
import { comparable } from "./paths.ts";
import { escapeRegExp } from "./text.ts";

const WILDCARDS: Record<string, string> = {
  "**/": "(?:[^/]+/)*",
  "**": ".*",
  "*": "[^/]*",
  "?": "[^/]",
};

const compiled = new Map<string, RegExp>();

/**
 * Whether a project-relative path, or a folder above it, matches one of the globs.
 * A glob with no slash before its end matches at any depth. `{a,b}` gives alternatives.
 */
export function matchesGlob(globs: readonly string[], relative: string): boolean {
  return globs.some((glob) => {
    if (!compiled.has(glob)) compiled.set(glob, compile(comparable(glob)));
    return compiled.get(glob)!.test(comparable(relative));
  });
}

function compile(glob: string): RegExp {
  const path = glob.replaceAll("\\", "/").replace(/\/+$/, "");
  const start = path.includes("/") ? "^" : "(?:^|/)";
  return new RegExp(`${start}${translate(path.replace(/^\.?\//, ""))}(?:/|$)`);
}

function translate(glob: string): string {
  return glob.replace(/\*\*+\/?|[*?]|\{([^{}]*)\}|[^*?{]+|\{/g, (part, choices?: string) => {
    if (choices !== undefined) return `(?:${choices.split(",").map(translate).join("|")})`;
    return /^[*?]/.test(part) ? WILDCARDS[part.replace(/\*{3,}/, "**")] : escapeRegExp(part);
  });
}
