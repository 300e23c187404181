/** Finds a catch-all that is put round a call whose failures used to reach the caller. */
import { handlersOf } from "../../analysis/source/handlers.ts";
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { scopesAt } from "../../analysis/source/scopes.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import type { Site } from "./sites.ts";

/** A name with its arguments. Ruby needs no brackets, so there a name that ends in `!` is a call too. */
const CALL = /(?<![\w$])(?!(?:if|for|while|switch|catch|function|return|await)\()[\w$]+(?:!?\(|!(?!=))/g;
const MAX_CALL_LENGTH = 300;

export function wrapsExistingCall(
  before: Source,
  after: Source,
  { handler, standing }: Site,
  checkDeadline: () => void,
): boolean {
  const isCatchAll = handler.caught.length === 0 && !["go", "rust"].includes(after.language);
  if (!isCatchAll || standing === "quiet" || before.text === "") return false;
  const [old, now] = [callsOf(before), callsOf(after)];
  return callsIn(after, handler.attempt).some(({ text, at }) => {
    checkDeadline();
    const functionName = functionAt(after, at);
    const inFunction = (source: Source, calls: Call[] = []) =>
      calls.filter((call) => functionAt(source, call.at) === functionName);
    const earlier = inFunction(before, old.get(text));
    // One more copy of a call is new code.
    if (earlier.length === 0 || earlier.length < inFunction(after, now.get(text)).length) return false;
    const guarded = quietAttempts(before, checkDeadline);
    return !earlier.some((call) => guarded.some(({ start, end }) => start <= call.at && call.at < end));
  });
}

interface Call {
  /** In a form that reformatting does not change. */
  text: string;
  at: number;
}

const callsOf = memoizeWeak((source: Source) =>
  Map.groupBy(callsIn(source, { start: 0, end: source.code.length }), ({ text }) => text)
);

/** The code whose failures did not reach the caller anyway. */
const quietAttempts = memoizeWeak((source: Source, checkDeadline: () => void): Span[] =>
  handlersOf(source, checkDeadline).filter(({ caught, reaction }) =>
    caught.length === 0 && reaction !== "reports"
  )
    .map(({ attempt }) => attempt)
);

function callsIn(source: Source, { start, end }: Span): Call[] {
  return [...source.code.slice(start, end).matchAll(CALL)].map(({ 0: head, index }) => {
    const at = start + index;
    const close = head.endsWith("(") ? source.partner(at + head.length - 1) : at + head.length;
    return {
      at,
      text: source.uncommented.slice(at, Math.min(close, at + MAX_CALL_LENGTH)).replace(/[\s,"']/g, ""),
    };
  });
}

function functionAt(source: Source, at: number): string {
  return scopesAt(source, at)[0]?.name ?? "";
}
