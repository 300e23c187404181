/** Reads a settings file as its host does, and says why the host would not. */
import { parse, type ParseError, printParseErrorCode } from "jsonc-parser";
import { lineFinder, normalizeText } from "../../guards/shared/text.ts";
import { asFields, type Fields, isFields, parseJson } from "../../guards/shared/values.ts";
import type { Wiring } from "../wiring.ts";

export interface Document {
  /** What the file holds, as far as it can be read. */
  values: Fields;
  /** What is wrong with its syntax, and where: "has a comment at line 2, column 3". */
  syntaxFault?: string;
}

/** A blank file holds no settings. */
export function readDocument(source: string, wiring: Wiring): Document {
  const text = normalizeText(source);
  if (text.trim() === "") return { values: {} };
  const json = wiring.program ? wiring.program.settingsIn(text) : text;
  if (json === undefined) return { values: {}, syntaxFault: "is not the plugin that Interlock writes" };
  const document = readJson(json, wiring);
  return wiring.isFlat ? { ...document, values: inGroups(document.values) } : document;
}

/** Puts each handler of a flat file in a group of its own, so that all hosts' hooks have one shape. */
function inGroups(settings: Fields): Fields {
  if (!isFields(settings.hooks)) return settings;
  const group = ({ matcher, ...handler }: Fields) => ({
    ...matcher !== undefined && { matcher },
    hooks: [handler],
  });
  const events = Object.entries(settings.hooks)
    .map((
      [event, handlers],
    ) => [event, Array.isArray(handlers) ? handlers.map(asFields).map(group) : handlers]);
  return { ...settings, hooks: Object.fromEntries(events) };
}

function readJson(text: string, { allowsComments }: Wiring): Document {
  const strict = parseJson(text);
  if (isFields(strict)) return { values: strict };

  const errors: ParseError[] = [];
  const values: unknown = parse(text, errors, { disallowComments: !allowsComments });
  if (errors.length > 0) return { values: asFields(values), syntaxFault: describe(errors[0], text) };
  return isFields(values) ? { values } : { values: {}, syntaxFault: "is not a JSON object" };
}

/** Every reason for which the host would drop this file's hooks. */
export function faultsOf({ values, syntaxFault }: Document, wiring: Wiring, more: string[] = []): string[] {
  if (syntaxFault) return [syntaxFault];
  return [...wiring.mistyped?.(values) ?? [], ...more].map((value) => `has a wrong-typed value: ${value}`);
}

function describe({ error, offset }: ParseError, text: string): string {
  const code = printParseErrorCode(error);
  if (code === "InvalidCommentToken") return `has a comment at ${place(text, offset)}`;
  const before = text.slice(0, offset).trimEnd();
  if (before.endsWith(",") && /^[}\]]/.test(text.slice(offset, offset + 1))) {
    return `has a trailing comma at ${place(text, before.length - 1)}`;
  }
  return `is not valid JSON at ${place(text, offset)} (${code.replace(/\B[A-Z]/g, " $&").toLowerCase()})`;
}

function place(text: string, offset: number): string {
  const lineStart = text.slice(0, offset).lastIndexOf("\n") + 1;
  return `line ${lineFinder(text)(offset)}, column ${offset - lineStart + 1}`;
}
