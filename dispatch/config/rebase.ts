/** A package's file gives paths from its own folder. Guards take them from the project's root. */
import { asFields, type Fields } from "../../guards/shared/values.ts";
import { escapeGlob, splitGlobs } from "../../guards/shared/globs.ts";
import type { Options } from "../../guards/guard.ts";

/** `prefix` is the package's folder, from the root. */
export function rebase(values: Fields, declared: Options, prefix = ""): Fields {
  if (prefix === "") return values;
  const glob = (text: string) => rebaseGlob(text, prefix);
  const path = (text: string) => /^(?:[~/\\]|[A-Za-z]:)/.test(text) ? text : `${prefix}/${text}`;
  const key = (text: string) =>
    text.includes("/") ? splitGlobs(text).map((one) => one.includes("/") ? glob(one) : one).join(", ") : text;

  const rebased = Object.entries(values).map(([name, value]) => {
    switch (declared[name]?.holds) {
      case "globs":
        return [name, (value as string[]).map(glob)];
      case "paths":
        return [name, Array.isArray(value) ? value.map(path) : path(String(value))];
      case "globKeys":
        return [name, Object.fromEntries(Object.entries(asFields(value)).map(([k, v]) => [key(k), v]))];
      default:
        return [name, value];
    }
  });
  return Object.fromEntries(rebased);
}

/** As in a nested .gitignore, a glob with no slash before its end matches at any depth. */
function rebaseGlob(glob: string, prefix: string): string {
  const [, negation, pattern] = /^(!?)(.*)$/s.exec(glob)!;
  const isAnchored = /(?:\/|\\(?![[\]!# ]))./.test(pattern);
  return `${negation}/${escapeGlob(prefix)}/${
    isAnchored ? pattern.replace(/^\.?[/\\]/, "") : `**/${pattern}`
  }`;
}
