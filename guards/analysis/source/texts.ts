/** The source text on each side of a change. Loads no tokenizer. */
import type { FileChange } from "../../guard.ts";
import { extensionOf } from "../paths.ts";
import { asFields, asList, asText, parseJson } from "../values.ts";
import { type Language, languageOf } from "./languages.ts";

export interface SourceTexts {
  language: Language;
  before: string;
  /** Undefined when it cannot be known. */
  after: string | undefined;
}

export function isNotebook(path: string): boolean {
  return extensionOf(path) === "ipynb";
}

/** Undefined for a file in no language that Interlock reads. A notebook is its code cells, as Python. */
export function sourceTexts(change: Pick<FileChange, "path" | "before" | "after">): SourceTexts | undefined {
  if (isNotebook(change.path)) {
    const after = change.after === undefined ? undefined : codeCells(change.after);
    return { language: "python", before: codeCells(change.before), after };
  }
  const language = languageOf(change.path);
  return language && { language, before: change.before, after: change.after };
}

function codeCells(notebook: string): string {
  return asList(asFields(parseJson(notebook)).cells)
    .map(asFields)
    .filter((cell) => cell.cell_type === "code")
    .map(({ source }) => `${asText(source) ?? asList(source).join("")}\n`.replaceAll("\r\n", "\n"))
    .join("");
}
