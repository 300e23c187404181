/** How each language writes comments and strings. */
import type { Language } from "../../files/languages.ts";
import type { Form, Scanner } from "./scanner.ts";
import {
  blockComment,
  CHARACTER,
  DOUBLE_QUOTED,
  heredocBody,
  lineComment,
  NESTING_COMMENT,
  SLASH_COMMENT,
  STAR_COMMENT,
  string,
  token,
} from "./forms.ts";
import { JAVASCRIPT } from "./javascript.ts";
import { RUBY } from "./ruby.ts";

/** What a PHP file holds outside its tags is output, not code. */
export function readPhpOutput(scanner: Scanner, at: number): number {
  return scanner.plain(at, scanner.search(/<\?(?:php\b|=|(?=\s))/gi, at).end);
}

export const SYNTAX: Record<Language, Form[]> = {
  javascript: JAVASCRIPT,
  ruby: RUBY,
  python: [
    lineComment(/#/),
    string(/(?:\b(?:[fFtT][rR]?|[rR][fFtTbB]?|[bB][rR]?|[uU]))?(?:"""|'''|"|')/, (opening) => {
      const close = opening.replace(/^\w+/, "");
      const fields = /[ft]/i.test(opening);
      return { close, escape: "\\", oneLine: close.length === 1, fields, hole: fields ? "{" : undefined };
    }),
  ],
  go: [SLASH_COMMENT, STAR_COMMENT, DOUBLE_QUOTED, CHARACTER, string(/`/, { close: "`" })],
  rust: [
    SLASH_COMMENT,
    NESTING_COMMENT,
    string(/\b[bc]?r#{0,255}"/, (opening) => ({ close: `"${opening.replace(/[^#]/g, "")}` })),
    string(/"/, { close: '"', escape: "\\" }),
    CHARACTER,
  ],
  java: [
    SLASH_COMMENT,
    STAR_COMMENT,
    string(/"""/, { close: '"""', escape: "\\" }),
    DOUBLE_QUOTED,
    CHARACTER,
  ],
  kotlin: [
    SLASH_COMMENT,
    NESTING_COMMENT,
    {
      open: /"""/,
      // Quotes just before the closing three belong to the text.
      read: (scanner, at) =>
        scanner.search(/[^"]/g, scanner.string(at, at + 3, { close: '"""', hole: "${" })).start,
    },
    string(/"/, { close: '"', escape: "\\", hole: "${", oneLine: true }),
    string(/`/, { close: "`", oneLine: true }),
    CHARACTER,
  ],
  csharp: [
    SLASH_COMMENT,
    STAR_COMMENT,
    token(/#(?:region|endregion|error|warning)\b.*/),
    string(/\${0,8}"{3,16}/, (opening) => ({
      close: opening.replaceAll("$", ""),
      hole: "{".repeat(opening.indexOf('"')) || undefined,
    })),
    string(/(?:\$@|@\$)"/, { close: '"', doubled: true, hole: "{", fields: true }),
    string(/@"/, { close: '"', doubled: true }),
    string(/\$"/, { close: '"', escape: "\\", hole: "{", fields: true, oneLine: true }),
    DOUBLE_QUOTED,
    CHARACTER,
  ],
  php: [
    { open: /\/\/|#(?!\[)/, read: (scanner, at) => scanner.comment(at, scanner.search(/\n|\?>/g, at).start) },
    STAR_COMMENT,
    { open: /\?>/, read: readPhpOutput },
    string(/["`]/, (close) => ({ close, escape: "\\", hole: "{$" })),
    string(/'/, { close: "'", escape: "\\" }),
    {
      open: /<<< ?["']?\w+["']?$/,
      read: (scanner, at, opening) => heredocBody(scanner, at + opening.length, opening.replace(/\W/g, "")),
    },
  ],
  powershell: [
    token(/`[^]|\$\{[^}\n]{1,200}\}/),
    blockComment(/<#/, /#>/g),
    lineComment(/(?<![\w/\\.:-])#/),
    string(/@"(?= *$)/, { close: '\n"@', hole: "$(" }),
    string(/@'(?= *$)/, { close: "\n'@" }),
    string(/"/, { close: '"', escape: "`", doubled: true, hole: "$(" }),
    string(/'/, { close: "'", doubled: true }),
  ],
};
