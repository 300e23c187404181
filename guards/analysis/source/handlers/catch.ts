/** `catch` clauses, in every language with braces. */
import type { Language } from "../../files/languages.ts";
import { skipSpace, skipSpaceBack } from "../spans.ts";
import type { Source, Span } from "../lexer/tokenize.ts";
import { caughtKinds, type Handler, oneLineText, reactionOf } from "./handler.ts";

/** What is not a type in a clause's head. */
const NOT_TYPES: Partial<Record<Language, RegExp>> = {
  javascript: /.+/,
  java: /\bfinal\b|@\w+|\w+ ?\)$/g,
  kotlin: /\w+ ?:/,
  php: /\$\w+/,
  csharp: /(?<=\w) \w+ ?\)$/,
};

export function catchClauses(source: Source): Handler[] {
  const { code, language } = source;
  const handlers: Handler[] = [];
  /** By where each clause ends, so that the next one joins its statement. */
  const endingAt = new Map<number, Required<Handler>>();
  const keyword = language === "powershell" ? /\b(?:catch|trap)\b/gi : /\bcatch\b/g;
  for (const { 0: word, index: start } of code.matchAll(keyword)) {
    const previousEnd = skipSpaceBack(code, start);
    const followsTry = endingAt.has(previousEnd) || endsTry(source, previousEnd);
    const open = bodyOpening(source, start + word.length);
    if (open === undefined || !followsTry && previousEnd > 0 && !/trap/i.test(word)) continue;

    const close = source.partner(open);
    const head = oneLineText(code, { start: start + word.length, end: open });
    const earlier = endingAt.get(previousEnd);
    const tried = { start: followsTry ? source.partner(previousEnd - 1) + 1 : start, end: previousEnd - 1 };
    const body: Span = { start: open + 1, end: close };
    const handler: Required<Handler> = {
      form: "clause",
      start,
      end: close,
      // A filter picks out some errors whatever their type.
      caught: /\bwhen\b(?! ?\(true\))/.test(head)
        ? ["Filtered"]
        : caughtKinds(head.replace(NOT_TYPES[language] ?? "", "")),
      reaction: reactionOf(source, body),
      attempt: earlier?.attempt ?? tried,
      context: earlier?.context ?? { hasAlternative: false },
    };
    // Only a later, wider clause shows that the earlier ones single errors out.
    if (earlier && handler.reaction === "reports") {
      handler.context.hasAlternative = true;
      handler.context = { hasAlternative: false };
    }
    const next = skipSpace(code, close + 1);
    handler.context.next = next < code.length && code[next] !== "}" ? next : undefined;
    endingAt.set(close + 1, handler);
    handlers.push(handler);
  }
  return handlers;
}

/** Only in JavaScript can `catch` follow anything else: another method of a class. */
function endsTry(source: Source, end: number): boolean {
  const { code, language } = source;
  if (code[end - 1] !== "}") return false;
  const open = source.partner(end - 1);
  return language !== "javascript" || open === 0 || code.endsWith("try", skipSpaceBack(code, open));
}

/** The `{` after a clause's parameter, PowerShell's type list or C#'s filter. */
function bodyOpening(source: Source, at: number): number | undefined {
  const { code } = source;
  for (at = skipSpace(code, at); code[at] !== "{"; at = skipSpace(code, at)) {
    if (code[at] === "(" || code[at] === "[") at = source.partner(at) + 1;
    else if (code[at] === ",") at++;
    else if (code.startsWith("when", at)) at += 4;
    else return undefined;
  }
  return at;
}
