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
  return callsIn(after, handler.attempt).some(({ text, at }) => {
    checkDeadline();
    const functionName = functionAt(after, at);
    const earlier = copiesOf(before)(text).get(functionName) ?? [];
    // One more copy of a call is new code.
    if (earlier.length < (copiesOf(after)(text).get(functionName)?.length ?? 1)) return false;
    const guarded = quietAttempts(before, checkDeadline);
    return !earlier.some((call) => guarded.some(({ start, end }) => start <= call.at && call.at < end));
  });
}

interface Call {
  /** In a form that reformatting does not change. */
  text: string;
  at: number;
}

/** Where a text makes one call, by the function that makes it. */
const copiesOf = memoizeWeak((source: Source) => {
  const byText = Map.groupBy(callsIn(source, { start: 0, end: source.code.length }), ({ text }) => text);
  const byFunction = memoizeWeak((calls: Call[]) => Map.groupBy(calls, ({ at }) => functionAt(source, at)));
  return (text: string) => byFunction(byText.get(text) ?? []);
});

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
