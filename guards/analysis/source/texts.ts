/** The source text on each side of a change. Loads no tokenizer. */
import type { FileChange } from "../../guard.ts";
import { extensionOf } from "../../shared/paths.ts";
import { asFields, asList, asText, parseJson } from "../../shared/values.ts";
import { type Language, languageOf } from "../files/languages.ts";

export interface SourceTexts {
  language: Language;
  before: string;
  /** Undefined when it cannot be known. */
  after: string | undefined;
}

/** An attribute may hold angle brackets, as in `generic="T extends List<U>"`. */
const SCRIPT_TAG = /(<script\b(?:[^<>"']|"[^"]{0,500}"|'[^']{0,500}'){0,2000}>|<\/script>)/;

export function isNotebook(path: string): boolean {
  return extensionOf(path) === "ipynb";
}

/**
 * Undefined for a file in no language that Interlock reads.
 * A notebook is its code cells, as Python, and a Vue or Svelte component is its scripts.
 */
export function sourceTexts(change: Pick<FileChange, "path" | "before" | "after">): SourceTexts | undefined {
  const embedded = (language: Language, codeIn: (text: string) => string): SourceTexts => ({
    language,
    before: codeIn(change.before),
    after: change.after === undefined ? undefined : codeIn(change.after),
  });
  if (isNotebook(change.path)) return embedded("python", codeCells);
  if (["vue", "svelte"].includes(extensionOf(change.path))) return embedded("javascript", scriptsOf);
  const language = languageOf(change.path);
  return language && { language, before: change.before, after: change.after };
}

/** The markup leaves its line breaks behind, so that lines keep their numbers. */
function scriptsOf(component: string): string {
  const parts = component.split(SCRIPT_TAG);
  return parts.map((part, at) => parts[at - 1]?.startsWith("<script") ? part : part.replace(/[^\n]+/g, ""))
    .join("");
}

function codeCells(notebook: string): string {
  return asList(asFields(parseJson(notebook)).cells)
    .map(asFields)
    .filter((cell) => cell.cell_type === "code")
    .map(({ source }) => `${asText(source) ?? asList(source).join("")}\n`.replaceAll("\r\n", "\n"))
    .join("");
}

/** How many characters the texts share at the start, and at the end. */
export function sharedEnds(before: string, after: string): { head: number; tail: number } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  // Comparing in strides leaves most of the work to the engine.
  for (const stride of [1024, 32, 1]) {
    while (head + stride <= shorter && after.startsWith(before.slice(head, head + stride), head)) {
      head += stride;
    }
  }
  for (const stride of [1024, 32, 1]) {
    const piece = () => before.slice(before.length - tail - stride, before.length - tail);
    while (head + tail + stride <= shorter && after.endsWith(piece(), after.length - tail)) tail += stride;
  }
  return { head, tail };
}

/** The whole lines of `after` from its first difference to its last. A deletion gives the line where it was. */
export function changedSpan(before: string, after: string): { start: number; end: number } {
  const { head, tail } = sharedEnds(before, after);
  const end = after.indexOf("\n", after.length - tail);
  return { start: head && after.lastIndexOf("\n", head - 1) + 1, end: end < 0 ? after.length : end };
}
