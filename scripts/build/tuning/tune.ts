/**
 * V8 skims every function of a chunk as it loads, and reads one again when it is first called. So those that ordinary
 * calls run are put in parentheses, which has them compiled in the first pass and kept in a code cache. Where there
 * is no such cache, those that none runs are also taken out, to be fetched when they are called after all.
 * A rewritten function behaves as before, but keeps neither its source text, its `name` nor its `length`.
 */
import type { Usage } from "./profile.ts";
import {
  childrenOf,
  type FunctionNode,
  isFunction,
  type Node,
  parse,
  type PropertyNode,
  withChildren,
} from "./syntax.ts";

/** With no code cache, compiling a function at once is the better bet above this share of calls. */
const MOSTLY = 0.7;

/** `eval` stands in the chunk's own scope, so a fetched function sees what it would have seen in its place. */
const FETCHER = "const $later=(function($number){let $real;" +
  "return function(...$args){return($real??=eval($text($number))).apply(this,$args)}});";

/** What stands inside these can see names that the top of the chunk cannot. */
const SCOPES = /^(?:Block|Switch|For(?:In|Of)?)Statement$|^CatchClause$/;

/** `stow` keeps a text, and gives the number by which `$text` finds it again. Without it nothing is taken out. */
export function tune(code: string, usage: Usage, stow?: (text: string) => number): string {
  const hoisted: string[] = [];
  const textOf = ({ start, end }: Node) => code.slice(start, end);

  function print(node: Node, atTop: boolean): string {
    const inner = (child: Node) => print(child, atTop && !isFunction(node) && !SCOPES.test(node.type));
    if (/^(?:Class|TaggedTemplate)/.test(node.type)) return textOf(node);
    if (/^(?:Literal|TemplateElement)$/.test(node.type)) return asAscii(textOf(node));
    if (node.type === "Property") {
      const { kind, method, computed, key, value } = node as PropertyNode;
      if (kind !== "init" || method && computed) return textOf(node);
      const tuned = method && replacement(value as FunctionNode, atTop);
      if (method) return tuned ? `${textOf(key)}:${tuned}` : textOf(node);
    }
    const tuned = isFunction(node) && replacement(node, atTop);
    if (!tuned) return withChildren(code, node, inner);
    if (node.type !== "FunctionDeclaration") return ` ${tuned}`;
    hoisted.push(`var ${node.id!.name}=${tuned};`);
    return "";
  }

  /** An expression to stand for the function, or undefined to leave it as it is. */
  function replacement(node: FunctionNode, atTop: boolean): string | undefined {
    if (isTiedToPlace(node) || node.type === "FunctionDeclaration" && !atTop) return undefined;
    const share = usage.get(node.start) ?? 0;
    if (share > (stow ? MOSTLY : 0)) return asExpression(node);
    return stow && share === 0 && atTop ? `$later(${stow(asExpression(node))})` : undefined;
  }

  /** An arrow in parentheses is no hint to an older V8, so every form becomes a `function`. */
  function asExpression({ type, id, async, generator, params, body }: FunctionNode): string {
    const name = type === "FunctionExpression" ? id?.name ?? "" : "";
    const head = `${async ? "async " : ""}function${generator ? "*" : ""} ${name}`;
    const block = body.type === "BlockStatement" ? print(body, false) : `{return(${print(body, false)})}`;
    return `(${head}(${params.map((param) => print(param, false))})${block})`;
  }

  const rest = print(parse(code), true);
  return (stow ? FETCHER : "") + hoisted.join("") + rest;
}

/** Whether it uses something that would mean another thing in a plain `function`. */
function isTiedToPlace(node: FunctionNode): boolean {
  const isArrow = node.type === "ArrowFunctionExpression";
  const ties = (inner: Node): boolean =>
    inner.type === "Super" ||
    isArrow &&
      (/^(?:ThisExpression|MetaProperty)$/.test(inner.type) ||
        "name" in inner && inner.name === "arguments") ||
    childrenOf(inner).some(ties);
  return ties(node);
}

/** One character beyond ASCII slows the decoding of a whole chunk. */
function asAscii(literal: string): string {
  const escape = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return literal.replace(/\\[^]|[\u0080-\uffff]/g, (found) => found.length > 1 ? found : escape(found));
}
