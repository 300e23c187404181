/** Turns unbash's words, assignments and redirects into those of `tree.ts`. */
import * as bash from "unbash";
import { addBareText, addText } from "./tree.ts";
import type { Assignment, Node, Parameter, Redirect, Word } from "./tree.ts";

/** Converts the script inside a substitution. */
export type Nested = (part: { script: bash.ParsedScript | undefined; pos: number; end: number }) => Node;

/** `src/"$name".ts` gives three parts: the text `src/`, the quoted parameter `name`, and the text `.ts`. */
export function convertWord(source: bash.Word, nested: Nested): Word {
  const word: Word = [];
  if (source.parts) addParts(word, source.parts, false, nested);
  else addBareText(word, source.text);
  return word;
}

export function convertAssignment(
  { name, value, append, index }: bash.Assignment,
  nested: Nested,
): Assignment {
  const array = value.type === "ArrayValue";
  const values = (array ? value.elements : [value]).map((word) => convertWord(word, nested));
  // Setting one element is taken as adding it.
  return { name, values, array: array || !!index, append: !!append || !!index };
}

export function convertRedirect(redirect: bash.Redirection, nested: Nested): Redirect {
  const descriptor = redirect.descriptor && ("value" in redirect.descriptor ? redirect.descriptor.value : -1);
  if (redirect.type === "HereDoc") {
    return { operator: "<<", descriptor, target: heredocBody(redirect, nested) };
  }
  const target = redirect.target ? convertWord(redirect.target, nested) : [];
  return { operator: redirect.operator, descriptor, target };
}

/** The substitutions anywhere inside an expression, as one word. */
export function wordsInside(root: bash.SyntaxNode, nested: Nested): Word {
  const word: Word = [];
  const pending = [root];
  for (const node of pending) {
    if ("script" in node) {
      word.push({ kind: "substitution", body: nested(node), quoted: true, source: node.text });
    } else bash.forEachChild(node, (child) => pending.push(child));
  }
  return word;
}

function heredocBody({ body, delimiter, operator }: bash.HereDoc, nested: Nested): Word {
  const word: Word = [];
  if (delimiter?.quoted) addText(word, body.text, true);
  else if (body.parts) addParts(word, body.parts, true, nested);
  else addText(word, body.text.replace(/\\(?:([\\$`])|\n)/g, "$1"), true);
  if (operator === "<<") return word;
  return word.map((part, index) =>
    part.kind === "text"
      ? { ...part, text: part.text.replace(index ? /(\n)\t+/g : /(^|\n)\t+/g, "$1") }
      : part
  );
}

function addParts(word: Word, parts: readonly bash.WordPart[], quoted: boolean, nested: Nested): void {
  for (const part of parts) {
    const source = part.text;
    switch (part.type) {
      case "Literal":
        if (quoted) addText(word, part.value, true);
        else addBareText(word, source);
        break;
      case "SingleQuoted":
      case "AnsiCQuoted":
        addText(word, part.value.replaceAll("\0", part.type === "AnsiCQuoted" ? "" : "\0"), true);
        break;
      case "DoubleQuoted":
      case "LocaleString":
        if (part.parts.length === 0) addText(word, "", true);
        addParts(word, part.parts, true, nested);
        break;
      case "Glob":
      case "BraceExpansion":
      case "ExtendedGlob":
        if (!part.parts) addBareText(word, source);
        else {
          addText(word, source.slice(0, part.type === "ExtendedGlob" ? 2 : 1), false);
          addParts(word, part.parts, false, nested);
          addText(word, source.slice(-1), false);
        }
        break;
      case "SimpleExpansion":
        word.push({ kind: "parameter", name: source.slice(1), quoted, source });
        break;
      case "ParameterExpansion":
        if (part.prefix || part.index?.parts) {
          word.push({ kind: "opaque", inner: wordsInside(part, nested), source });
        } else word.push(convertParameter(part, quoted, nested));
        break;
      case "CommandExpansion":
        word.push({ kind: "substitution", body: nested(part), quoted, source });
        break;
      case "ProcessSubstitution":
        word.push({ kind: "process", body: nested(part), source });
        break;
      case "ArithmeticExpansion":
        word.push({ kind: "opaque", inner: wordsInside(part, nested), source });
    }
  }
}

function convertParameter(part: bash.ParameterExpansionPart, quoted: boolean, nested: Nested): Parameter {
  const { parameter: name, index, operation, text: source } = part;
  const parameter: Parameter = { kind: "parameter", name, quoted, source, index: index?.value };
  if (!operation) return parameter;
  const operands: Word[] = [];
  bash.forEachChild(operation, (child) => child.type === "Word" && operands.push(convertWord(child, nested)));
  return { ...parameter, operation: { operator: operation.operator, operands } };
}
