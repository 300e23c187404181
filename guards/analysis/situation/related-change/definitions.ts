/** A source file as the functions and top-level statements that it defines, without comments and layout. */
import { baseName } from "../../../shared/paths.ts";
import { languageOf } from "../../files/languages.ts";
import { type Source, type Span, tokenize } from "../../source/lexer/tokenize.ts";
import { testRegions } from "../../source/rust.ts";
import { scopesAt, scopesOf } from "../../source/scopes.ts";

export interface Definition {
  /** A function's name, or the names that a statement declares. */
  names: string[];
  /** The classes around a method. Their other methods share its state, and a framework may call it unseen. */
  owners: string[];
  isFunction: boolean;
  /** Equal for two definitions that differ only in comments and layout. */
  key: string;
  /** Without comments. */
  text: string;
}

/** Each has the name as its one group: after a keyword, after a type, or at the start of a line. */
const DECLARATIONS = [
  /\b(?:class|struct|enum|trait|type|interface|record|module|object|macro_rules!|const|let|var|val|static|fn|fun|def) +\$?(\w+)(?! +\w+ *[=;(])/,
  /\b(\w+) *(?:=(?![=>])|;|\{ get\b)/,
  /^[ \t]*(?:pub |readonly )?(\w+)(?:\??:|[ \t]+[\w*[]|,$)/,
];
const DECLARATION = new RegExp(DECLARATIONS.map(({ source }) => source).join("|"), "gm");
const KEYWORD =
  /^(?:if|else|for|while|return|await|async|throw|try|new|case|default|export|public|private|protected|internal|final|pub|impl|const|let|var|val|type|class|struct|enum|interface|static|self|this|true|false|null|nil|None)$/;
const IMPORT = /^(?:import|from|use|using|package|namespace|require\w*)\b|^.*\brequire\(/;
const DOCSTRING = /(?<=^[ \t]{0,40})r?("""|''')[^]*?\1/gm;
const STATEMENT_START = /^(?=[^\s)\]}{])/m;

/** A file in a language that Interlock does not read is one definition, under the file's name. */
export function definitionsIn(path: string, text: string): Definition[] {
  const language = languageOf(path);
  if (text === "") return [];
  if (!language) return [{ names: [stemOf(path)], owners: [], isFunction: false, key: squeezed(text), text }];

  const source = tokenize(text, language);
  const tests = language === "rust" ? testRegions(source) : [];
  const functions = scopesOf(source).filter(({ kind, block }) =>
    kind === "function" && !tests.some(({ start, end }) => start <= block.start && block.start < end)
  );
  const statements = without([...tests, ...functions.map(({ block }) => block)], source).split(
    STATEMENT_START,
  );
  const keyOf = language === "python" ? pythonKey : squeezed;

  return [
    ...functions.map(({ name, block }) => {
      const text = source.uncommented.slice(block.start, block.end);
      const owners = scopesAt(source, block.start).map((scope) => scope.name);
      return { names: [name.split(".").at(-1)!], owners, isFunction: true, key: keyOf(text), text };
    }),
    ...statements.filter((text) => text.trim() !== "" && !IMPORT.test(text)).map((text) => (
      { names: declaredIn(text), owners: [], isFunction: false, key: keyOf(text), text }
    )),
  ];
}

export function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, "");
}

export function wordsIn(text: string): string[] {
  return text.match(/[A-Za-z_]\w*/g) ?? [];
}

/** A statement that declares nothing, such as `app.get("/", …)`, stands for the object that it starts with. */
function declaredIn(statement: string): string[] {
  const declared = [...statement.matchAll(DECLARATION)].map(([, ...groups]) => groups.find(Boolean)!);
  return [...wordsIn(statement).slice(0, 1), ...declared].filter((name) => !KEYWORD.test(name));
}

function without(spans: Span[], { uncommented }: Source): string {
  let [kept, at] = ["", 0];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    kept += uncommented.slice(at, Math.max(at, start));
    at = Math.max(at, end);
  }
  return kept + uncommented.slice(at);
}

function squeezed(text: string): string {
  return text.replace(/[\s;]+/g, "").replaceAll("'", '"').replace(/,(?=[)\]}])/g, "");
}

/** In Python, how deep the line after a `:` or any other statement stands is part of its meaning. */
function pythonKey(text: string): string {
  const joined = text.replace(DOCSTRING, "").replace(/(?<=[([{,])\s+|\n[ \t]*(?=[)\]}])/g, "");
  return squeezed(joined.replace(/^[ \t]+(?=\S)/gm, (indent) => `<${indent.length}>`));
}
