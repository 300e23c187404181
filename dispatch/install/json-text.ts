/** Edits JSON as text. All outside the edited value stays byte for byte, and new text follows the file's style. */
import { createScanner, type Node, parseTree } from "jsonc-parser";

export type JsonPath = (string | number)[];

/** Sets a key, or an index, of the object or list that holds it. An index past the end appends. */
export function setValue(text: string, path: JsonPath, value: unknown): string {
  const { root, parent, member, key } = locate(text, path);
  const style = styleOf(text, root);
  if (member) {
    const node = valueOf(member);
    const spread = node.children ? isSpread(text, node) : false;
    return splice(
      text,
      node.offset,
      endOf(node),
      render(value, style, spread ? indentAt(text, member.offset) : undefined),
    );
  }

  const label = typeof key === "string" ? JSON.stringify(key) + style.colon : "";
  const last = parent.children?.at(-1);
  const close = endOf(parent) - 1;
  const contentEnd = text.slice(0, close).trimEnd().length;
  if (last ? !isSpread(text, parent) : style.oneLine) {
    const at = last ? endOf(last) : contentEnd;
    return splice(text, at, at, (last ? style.comma : "") + label + render(value, style));
  }
  const outer = indentAt(text, parent.offset);
  const indent = last ? indentAt(text, last.offset) : outer + style.indent;
  const line = style.lineEnd + indent + label + render(value, style, indent);
  if (!last) return splice(text, contentEnd, close, line + style.lineEnd + outer);
  // The new line goes below a comment that follows the last member, and the comma goes before that comment.
  return splice(splice(text, contentEnd, contentEnd, line), endOf(last), endOf(last), ",");
}

export function removeValue(text: string, path: JsonPath): string {
  const { parent, member } = locate(text, path);
  if (!member) return text;
  const members = parent.children ?? [];
  const index = members.indexOf(member);

  if (index < members.length - 1) {
    const comma = commaAfter(text, member);
    const next = text.length - text.slice(comma + 1).trimStart().length;
    return splice(splice(text, comma, next, ""), member.offset, endOf(member), "");
  }
  const before = text.slice(0, member.offset).trimEnd();
  const after = text.slice(endOf(member));
  if (index === 0 && before.length === parent.offset + 1) return before + after.trimStart();
  // What follows must not slide up into a line comment.
  const keepsGap = !/^[ \t]*\r?\n/.test(after) && text.slice(before.length, member.offset).includes("\n");
  const shortened = (keepsGap ? text.slice(0, member.offset) : before) + after;
  if (index === 0) return shortened;
  const comma = commaAfter(text, members[index - 1]);
  return splice(shortened, comma, comma + 1, "");
}

function locate(
  text: string,
  path: JsonPath,
): { root: Node; parent: Node; key: string | number; member?: Node } {
  const root = parseTree(text);
  const parent = path.slice(0, -1).reduce((node, step) => {
    const member = node && memberOf(node, step);
    return member && valueOf(member);
  }, root);
  if (!root || !parent) throw new Error(`the settings have nothing at ${path.slice(0, -1).join(".")}`);
  const key = path[path.length - 1];
  return { root, parent, key, member: memberOf(parent, key) };
}

/** Of two equal keys, the last is the one that a host reads. */
function memberOf({ children = [] }: Node, step: string | number): Node | undefined {
  return typeof step === "number"
    ? children[step]
    : children.findLast((one) => one.children?.[0].value === step);
}

function valueOf(member: Node): Node {
  return member.type === "property" && member.children ? member.children[1] : member;
}

interface Style {
  lineEnd: string;
  indent: string;
  colon: string;
  comma: string;
  /** The whole file is on one line. */
  oneLine: boolean;
}

function styleOf(text: string, root: Node): Style {
  const first = root.children?.[0];
  const tight = first !== undefined && text[valueOf(first).offset - 1] === ":";
  return {
    lineEnd: text.includes("\r\n") ? "\r\n" : "\n",
    indent: first && isSpread(text, root) ? indentAt(text, first.offset) : "  ",
    colon: tight ? ":" : ": ",
    comma: tight ? "," : ", ",
    oneLine: first !== undefined && !text.slice(root.offset, endOf(root)).includes("\n"),
  };
}

/** Over several lines when given the indentation of the first. A list of words stays on one. */
function render(value: unknown, style: Style, indent?: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const [open, close] = isList ? "[]" : "{}";
  const flat = indent === undefined || isList && value.every((item) => typeof item !== "object");
  const inner = flat ? undefined : indent + style.indent;
  const members = Object.entries(value).map(([key, item]) =>
    (isList ? "" : JSON.stringify(key) + style.colon) + render(item, style, inner)
  );
  if (flat) return open + members.join(style.comma) + close;
  return open + members.map((member) => style.lineEnd + inner + member).join(",") + style.lineEnd + indent +
    close;
}

/** Whether an object or list starts its members on a new line. */
function isSpread(text: string, node: Node): boolean {
  return text.slice(node.offset, node.children?.[0]?.offset ?? endOf(node)).includes("\n");
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function commaAfter(text: string, member: Node): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return scanner.getTokenOffset();
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, from: number, to: number, inserted: string): string {
  return text.slice(0, from) + inserted + text.slice(to);
}
