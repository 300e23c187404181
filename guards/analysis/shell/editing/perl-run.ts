/** Simulates the Perl one-liners that are used like sed: `s/…/…/` and `print unless /…/`. Throws on any other. */
import { unescaped } from "./escapes.ts";
import { Regex, type RegexMatch } from "./regex.ts";

/** Captures the delimiter, pattern, replacement and flags of an `s`, or `print`; then a condition in three parts. */
const STATEMENT =
  /[\s;]*(?:s([^\w\s{([<'])((?:\\[^]|(?!\1)[^\\])*)\1((?:\\[^]|(?!\1)[^\\])*)\1([gims]*)|(print))(?: *(if|unless) *\/((?:\\.|[^\\/])*)\/(i?))?[ \t]*(?:[;\n]\s*|$)/gy;

export interface PerlMode {
  /** `-p`: each record is printed after the script has run. */
  prints: boolean;
  /** `-0`: the whole file is one record. */
  slurps: boolean;
}

/** With `prints`, the script `s/a/b/g` turns the text `aa` into `bb`. */
export function runPerl(written: string, text: string, { prints, slurps }: PerlMode): string {
  // `s{a}{b}` is read as `s§a§b§`.
  const script = written.replace(/(?<=^|;\s?)s\{([^{}]*)\}\s?\{([^{}]*)\}/g, "s§$1§$2§");
  const matches = [...script.matchAll(STATEMENT)];
  if (matches.map(([whole]) => whole).join("") !== script) throw new SyntaxError("more than substitutions");
  const statements = matches.map((match) => {
    const [source, replacement, flags, print, keyword, condition, conditionFlags] = match.slice(2);
    return {
      pattern: print ? undefined : compile(source, flags),
      replacement,
      all: flags?.includes("g"),
      condition: keyword ? compile(condition, conditionFlags) : undefined,
      wanted: keyword === "if",
    };
  });

  let output = "";
  for (let record of slurps ? [text] : text.split(/(?<=\n)/)) {
    for (const { pattern, replacement, all, condition, wanted } of statements) {
      if (condition && (condition.find(record) !== undefined) !== wanted) continue;
      const substitute = (match: RegexMatch, count: number) =>
        all || count === 1 ? fillIn(replacement, match) : undefined;
      if (pattern) record = pattern.replace(record, substitute);
      else output += record;
    }
    if (prints) output += record;
  }
  return output;
}

function compile(source: string, flags: string): Regex {
  const plain = source.replace(/\\Q([^]*?)(?:\\E|$)/g, (_, text) => text.replace(/\W/g, "\\$&"));
  if (/[$@][A-Za-z_{]/.test(source.replace(/\\[^]/g, ""))) throw new SyntaxError("a variable in the pattern");
  return new Regex(plain, "perl", flags);
}

function fillIn(replacement: string, { groups }: RegexMatch): string {
  return replacement.replace(
    /\\([^])|\$\{?([\d&])\}?|[$@][\w{]/g,
    (whole, escaped?: string, group?: string) => {
      const index = group ?? (/\d/.test(escaped ?? "") ? escaped : undefined);
      if (index !== undefined) {
        return (groups[Number(index) || 0] ?? "") +
          (/^\$[^{]+\}/.test(whole) ? "}" : "");
      }
      if (escaped === undefined || /[A-Za-mo-su-z]/.test(escaped)) {
        throw new SyntaxError("a variable or a case conversion");
      }
      return unescaped(escaped);
    },
  );
}
