/** The callbacks that JavaScript's promises hand their errors to. */
import { itemsIn, skipSpaceBack } from "../spans.ts";
import type { Source, Span } from "../lexer/tokenize.ts";
import { chainBefore, type Handler, oneLineText, type Reaction, reactionOf } from "./handler.ts";

const PARAMETERS = /^(?:async ?)?(?:function ?\w* ?\([^()]*\)|(?:\([^()]*\)|[\w$]+)(?:: [\w<>]+)? ?=>) ?/;

export function rejectionCallbacks(source: Source, checkDeadline: () => void): Handler[] {
  const { code } = source;
  return [...code.matchAll(/\.(catch|then)\(/g)].flatMap(({ 0: call, 1: method, index: start }) => {
    checkDeadline();
    const open = start + call.length - 1;
    const callback = itemsIn(source, open)[method === "catch" ? 0 : 1];
    if (!callback) return [];
    const attempt = chainBefore(source, start);
    const end = source.partner(open);
    let reaction = callbackReaction(source, callback);
    // Where someone takes the value, null is a fallback that they will see.
    if (reaction === "gives null" && isTaken(code, attempt.start, end)) reaction = "other";
    return { form: "callback", start, end, caught: [], reaction, attempt };
  });
}

function callbackReaction(source: Source, callback: Span): Reaction {
  const code = oneLineText(source.code, callback);
  if (/^(?:\w+\.)?no_?op$/i.test(code)) return "nothing";
  const parameters = PARAMETERS.exec(code)?.[0];
  if (parameters === undefined) return "other";
  const body = code.slice(parameters.length);
  if (body.startsWith("{")) {
    return reactionOf(source, { start: source.partner(callback.end - 1) + 1, end: callback.end - 1 });
  }
  if (/^(?:null|undefined|void 0)$/.test(body)) return "gives null";
  return /\bconsole\b|\blog/.test(body) ? "reports" : "other";
}

function isTaken(code: string, start: number, end: number): boolean {
  const lead = code.slice(Math.max(0, skipSpaceBack(code, start) - 40), skipSpaceBack(code, start));
  return code[end + 1] === "." || /(?:[=(,:[?&|>]|\breturn)$/.test(lead.replace(/\bawait$/, "").trimEnd());
}
