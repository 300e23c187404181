/** Splits an inline script into the few kinds of token that finding its calls takes. */
import { lookUp } from "../../../shared/values.ts";

export type ScriptLanguage = "python" | "javascript" | "ruby" | "perl" | "php";

export interface Token {
  kind: "name" | "string" | "command" | "regex" | "mark";
  /** For a string or a backquoted command, its text with the escapes decoded. */
  text: string;
  /** Matches the places in the text where a variable goes; its first group that matched is the name. */
  holes?: RegExp;
  /** For a name that starts a line: how far it is indented. */
  indent?: number;
}

const COMMENTS: Record<ScriptLanguage, RegExp> = {
  python: /#.*/y,
  ruby: /#.*/y,
  perl: /(?<!\$)#.*/y,
  javascript: /\/\/.*|\/\*[^]*?(?:\*\/|$)/y,
  php: /(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)/y,
};
const HOLES: Record<ScriptLanguage, RegExp> = {
  python: /\{([^{}]{1,80})\}/g,
  javascript: /\$\{([^{}]{1,80})\}/g,
  ruby: /#\{([^{}]{1,80})\}/g,
  perl: /(\$\w+(?:\{\w+\})?)/g,
  php: /\{(\$\w+)\}|(\$\w+)/g,
};
const ESCAPES: Record<string, string> = {
  n: "\n",
  t: "\t",
  r: "\r",
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  "`": "`",
};

const BLANKS = /[ \t\r]+|\\\n/y;
const QUOTE = /([rbfRBFu]{0,2})("""|'''|["'`])/y;
const REGEX_LITERAL = /\/(?:\\.|[^\\/\n]){1,500}\//y;
const WORD_LIST = /(?:%w|qw)[[(]([^\])]{1,2000})[\])]/y;
const NAME = /[$\w]+/y;
const MARK = /::|=>|[=!<>+]=+|[^]/y;

/**
 * `os.remove("a")` gives the name `os`, the mark `.`, the name `remove`, the mark `(`, the string `a`
 * and the mark `)`.
 */
export function tokenize(
  script: string,
  language: ScriptLanguage,
  checkDeadline: () => void,
): { tokens: Token[]; comments: string[] } {
  const tokens: Token[] = [];
  const comments: string[] = [];
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(script);
    if (match) at = pattern.lastIndex;
    return match;
  };

  while (at < script.length) {
    if (tokens.length % 1024 === 0) checkDeadline();
    if (take(BLANKS)) continue;
    const comment = take(COMMENTS[language]);
    if (comment) {
      comments.push(comment[0].replace(/^[#/*]+/, ""));
      continue;
    }
    const afterOperator = /^[(,=:~]$/.test(tokens.at(-1)?.kind === "mark" ? tokens.at(-1)!.text : "");
    const regex = language !== "python" && afterOperator ? take(REGEX_LITERAL) : null;
    if (regex) {
      tokens.push({ kind: "regex", text: regex[0].slice(1, -1) });
      continue;
    }
    const list = language === "ruby" || language === "perl" ? take(WORD_LIST) : null;
    if (list) {
      const words = list[1].trim().split(/\s+/);
      const items = words.flatMap((text): Token[] => [{ kind: "string", text }, mark(",")]);
      tokens.push(mark("("), ...items, mark(")"));
      continue;
    }
    const [, prefix, quote] = take(QUOTE) ?? [];
    if (quote === undefined) {
      const indent = tokens.at(-1)?.text === "\n" ? at - script.lastIndexOf("\n", at - 1) - 1 : undefined;
      const name = take(NAME);
      tokens.push(name ? { kind: "name", text: name[0], indent } : mark(take(MARK)![0]));
      continue;
    }
    const start = at;
    while (at < script.length && !script.startsWith(quote, at)) at += script[at] === "\\" ? 2 : 1;
    tokens.push(stringToken(script.slice(start, at), prefix.toLowerCase(), quote, language));
    at += quote.length;
  }
  return { tokens, comments };
}

function mark(text: string): Token {
  return { kind: "mark", text };
}

function stringToken(raw: string, prefix: string, quote: string, language: ScriptLanguage): Token {
  const text = prefix.includes("r")
    ? raw
    : raw.replace(/\\([^])/g, (whole, letter) => lookUp(ESCAPES, letter) ?? whole);

  const kind = quote === "`" && language !== "javascript" && language !== "python" ? "command" : "string";
  return { kind, text, holes: interpolates(prefix, quote, language) ? HOLES[language] : undefined };
}

function interpolates(prefix: string, quote: string, language: ScriptLanguage): boolean {
  if (language === "python") return prefix.includes("f");
  return language === "javascript" ? quote === "`" : quote !== "'";
}
