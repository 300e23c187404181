import type { Language } from "../files/languages.ts";
import { tokenize } from "./lexer/tokenize.ts";

const DOCSTRING = /(?<=^|:[ \t]*\n)\s*r?("""|''')[^]*?\1/g;

/** Whether two texts differ in nothing but comments and layout. */
export function isSameCode(one: string, other: string, language: Language): boolean {
  return codeOf(one, language) === codeOf(other, language);
}

/** The tokens and the strings of some code, without what a formatter may change. */
function codeOf(written: string, language: Language): string {
  const isPython = language === "python";
  const { text, code, strings } = tokenize(isPython ? written.replace(DOCSTRING, "") : written, language);
  let depth = 0;
  const tokens = `\n${code}`.replace(/,(?=[ \t]*\n\s*[)\]}])/g, "").match(/\w+|\n[ \t]*(?=\S)|\S/g)?.filter(
    (token) => {
      depth += Number("([{".includes(token)) - Number(")]}".includes(token));
      // In Python, indentation outside brackets is meaning.
      return token[0] !== "\n" || isPython && depth <= 0;
    },
  );
  return JSON.stringify([tokens ?? [], strings.map(({ start, end }) => text.slice(start, end))]);
}
