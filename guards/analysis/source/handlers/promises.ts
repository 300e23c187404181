/** The callbacks that JavaScript's promises hand their errors to. */
import { chainFrom } from "../calls.ts";
import { bodyOfLiteral } from "../declarations.ts";
import { skipSpaceBack } from "../spans.ts";
import type { Source, Span } from "../lexer/tokenize.ts";
import { chainBefore, type Handler, oneLineText, type Reaction, reactionOf } from "./handler.ts";

export function rejectionCallbacks(source: Source, checkDeadline: () => void): Handler[] {
  const { code } = source;
  return [...code.matchAll(/\.(?:catch|then)\b/g)].flatMap(({ index: start }) => {
    checkDeadline();
    const [call] = chainFrom(source, start);
    const callback = call?.args?.[call.name === "catch" ? 0 : 1];
    if (!callback) return [];
    const attempt = chainBefore(source, start);
    const end = call.end - 1;
    let reaction = callbackReaction(source, callback);
    // Where someone takes the value, null is a fallback that they will see.
    if (reaction === "gives null" && isTaken(code, attempt.start, end)) reaction = "substitutes";
    return { form: "callback", start, end, caught: [], reaction, attempt };
  });
}

function callbackReaction(source: Source, callback: Span): Reaction {
  if (/^(?:\w+\.)?no_?op$/i.test(oneLineText(source.code, callback))) return "nothing";
  const body = bodyOfLiteral(source, callback);
  if (!body) return "other";
  const code = oneLineText(source.code, body);
  if (code.startsWith("{")) return reactionOf(source, { start: body.start + 1, end: body.end - 1 });
  return reactionOf(source, code.startsWith("({") ? { start: body.start + 1, end: body.end - 1 } : body);
}

function isTaken(code: string, start: number, end: number): boolean {
  const lead = code.slice(Math.max(0, skipSpaceBack(code, start) - 40), skipSpaceBack(code, start));
  return code[end + 1] === "." || /(?:[=(,:[?&|>]|\breturn)$/.test(lead.replace(/\bawait$/, "").trimEnd());
}
