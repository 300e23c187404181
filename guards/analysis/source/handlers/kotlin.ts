/** Kotlin's `runCatching`, which turns every error into a result that is easily left unread. */
import { blockAt } from "../blocks.ts";
import { skipSpace, skipSpaceBack, stepOver } from "../spans.ts";
import type { Source } from "../lexer/tokenize.ts";
import { chainBefore, type Handler, lineStart, type Reaction, reactionOf } from "./handler.ts";

/** Blocks whose last expression is not their value. */
const STATEMENTS = /\b(?:fun|for|while|init|finally|launch|forEach)\b[^=]*$/;

export function caughtResults(source: Source): Handler[] {
  const { code } = source;
  return [...code.matchAll(/\brunCatching\s*\{/g)].map(({ 0: head, index: start }) => {
    const attempt = { start: start + head.length, end: source.partner(start + head.length - 1) };
    const { end, reaction } = readChain(source, attempt.end + 1);
    const isHandedOn = (reaction ?? "substitutes") === "substitutes" && isTaken(source, start, end);
    const outcome = isHandedOn
      ? reaction ?? "other"
      : reaction === "substitutes"
      ? "nothing"
      : reaction ?? "nothing";
    return { form: "suppress", start, end, caught: [], reaction: outcome, attempt };
  });
}

/** Where the calls on the result end, and what the first one that looks at a failure does with it. */
function readChain(source: Source, end: number): { end: number; reaction?: Reaction } {
  const { code } = source;
  for (;;) {
    const dot = skipSpace(code, end);
    const [link, method] = /^\.(\w+) ?(?=[({])/.exec(code.slice(dot, dot + 40)) ?? [];
    if (!link) return { end };
    const open = dot + link.length;
    end = stepOver(source, open);
    if (/^(?:onSuccess|map|mapCatching)$/.test(method)) continue;
    if (method === "getOrThrow") return { end, reaction: "reports" };
    if (/^getOr(?:Null|Default)$/.test(method)) return { end, reaction: "substitutes" };
    if (!/^(?:onFailure|getOrElse)$/.test(method)) return { end, reaction: "other" };
    return { end, reaction: reactionOf(source, { start: open + 1, end: end - 1 }) };
  }
}

function isTaken(source: Source, start: number, end: number): boolean {
  const { code } = source;
  const from = code[start - 1] === "." ? chainBefore(source, start - 1).start : start;
  const sharesLine = /[^\s{;]\s*$/.test(code.slice(lineStart(code, from), from));
  if (sharesLine || "=(,".includes(code[skipSpaceBack(code, from) - 1] ?? ";")) return true;
  const next = code[skipSpace(code, end)];
  return next === "?" || next === "." || next === "}" && !STATEMENTS.test(blockAt(source, start)?.head ?? "");
}
