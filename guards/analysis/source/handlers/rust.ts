import { blockAt, blocksOf } from "../blocks.ts";
import { testRegions } from "../rust.ts";
import { lastStartingBy, skipSpace, skipSpaceBack, stepOver } from "../spans.ts";
import type { Source, Span } from "../lexer/tokenize.ts";
import { chainBefore, type Handler, oneLineText, type Reaction, reactionOf } from "./handler.ts";

/** A pattern that takes every error. One with a guard or a variant singles some out. */
const ANY_ERROR = String.raw`\bErr\((?:[a-z_]\w*|\.\.)\)`;
const ARM = new RegExp(String.raw`${ANY_ERROR}(?: \| Ok\((?:_|\(\))\))? *=>`, "g");
const IF_LET = new RegExp(String.raw`^(?:else )?if let ${ANY_ERROR} =`);
const IF_ERR = /^(?:else )?if [^!].*\.is_err\(\)$/;
const ADDS_CONTEXT = /\.(?:context|with_context|map_err|wrap_err|wrap_err_with)$/;

export function rustHandlers(source: Source, checkDeadline: () => void): Handler[] {
  const tests = testRegions(source);
  return [...arms(source), ...conditions(source), ...results(source, checkDeadline)]
    .filter(({ start }) => start >= (tests[lastStartingBy(tests, start)]?.end ?? 0));
}

function arms(source: Source): Handler[] {
  const { code } = source;
  return [...code.matchAll(ARM)].map(({ 0: head, index: start }) => {
    const at = skipSpace(code, start + head.length);
    const body = code[at] === "{" ? { start: at + 1, end: source.partner(at) } : expressionAt(source, at);
    const match = blockAt(source, start);
    const attempt = { start: match?.start ?? start, end: match ? match.body.start - 1 : start };
    return { form: "check", start, end: body.end, caught: [], reaction: armReaction(source, body), attempt };
  });
}

function armReaction(source: Source, body: Span): Reaction {
  if (/^(?:return )?Ok\(\(\)\);?$/.test(oneLineText(source.code, body))) return "skips";
  const reaction = reactionOf(source, body);
  // `None` or a default is a value that the caller has to look at.
  return reaction === "gives null" || reaction === "substitutes" ? "other" : reaction;
}

function conditions(source: Source): Handler[] {
  return blocksOf(source).filter(({ head }) => IF_LET.test(head) || IF_ERR.test(head)).map((
    { start, head, body },
  ) => ({
    form: "check",
    start,
    end: body.end,
    caught: [],
    reaction: armReaction(source, body),
    attempt: { start: start + head.indexOf("=") + 1, end: body.start - 1 },
  }));
}

/** Results that `?` passes on, and results that are thrown away. */
function results(source: Source, checkDeadline: () => void): Handler[] {
  const { code } = source;
  const sites = /(?<=[\w)\]])\?|(?<![\w:] )\b(?:let _\w*|_) = |\bdrop\(|\.ok\(\);|\.unwrap_or_default\(\)/g;
  return Array.from(code.matchAll(sites), ({ 0: found, index }) => {
    checkDeadline();
    const follows = /^[?.]/.test(found);
    const value = follows ? chainBefore(source, index) : expressionAt(source, index + found.length);
    const passedOn = found === "?" || code[value.end - 1] === "?";
    return {
      form: "result",
      start: Math.min(index, value.start),
      end: Math.max(index + found.length, value.end),
      caught: [],
      reaction: found === "?" ? "reports" : passedOn ? "other" : "nothing",
      attempt: withoutContext(source, value),
    };
  });
}

function expressionAt(source: Source, start: number): Span {
  const { code } = source;
  let end = start;
  const endsAt = (at: number) => ",;)}".includes(code[at]) || code.startsWith(" = ", at);
  while (end < code.length && end - start < 1000 && !endsAt(end)) end = stepOver(source, end);
  return { start, end: skipSpaceBack(code, end) };
}

function withoutContext(source: Source, { start, end }: Span): Span {
  const open = source.code[end - 1] === ")" ? source.partner(end - 1) : start;
  const call = ADDS_CONTEXT.exec(source.code.slice(Math.max(start, open - 20), open))?.[0];
  return { start, end: call ? open - call.length : end };
}
