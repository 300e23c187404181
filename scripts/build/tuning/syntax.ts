/** Rewrites JavaScript node by node, and keeps the text of whatever is left alone. */
import { parseAst } from "rolldown/parseAst";
import { isFields } from "../../../guards/shared/values.ts";

/** As much of ESTree as the build looks at. */
export interface Node {
  type: string;
  start: number;
  end: number;
}

export interface FunctionNode extends Node {
  id: (Node & { name: string }) | null;
  async: boolean;
  generator: boolean;
  params: Node[];
  body: Node;
}

export interface PropertyNode extends Node {
  kind: "init" | "get" | "set";
  method: boolean;
  computed: boolean;
  key: Node;
  value: Node;
}

export function parse(code: string): Node {
  return { ...parseAst(code), start: 0, end: code.length };
}

export function isFunction(node: Node): node is FunctionNode {
  return /^(?:Arrow)?Function(?:Declaration|Expression)$/.test(node.type);
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = Object.values(node).flat().filter((value) => isFields(value) && "type" in value);
  return children.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** The node's text, with each of its children as `print` gives it. */
export function withChildren(code: string, node: Node, print: (child: Node) => string): string {
  let text = "";
  let at = node.start;
  for (const child of childrenOf(node)) {
    // A shorthand property has its name twice.
    if (child.start < at) continue;
    text += code.slice(at, child.start) + print(child);
    at = child.end;
  }
  return text + code.slice(at, node.end);
}
