/** The ways of dropping an error that careful programmers use on purpose. */
import { blockAt } from "../../analysis/source/blocks.ts";
import { oneLineText } from "../../analysis/source/handlers/handler.ts";
import type { Handler } from "../../analysis/source/handlers.ts";
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { type Attempt, isExpected, isParseError } from "./expected.ts";

/** A clean-up call such as `close()`, whose failure is commonly ignored. */
const RELEASE =
  /(?:\b(?:close|aclose|dispose|disconnect|cancel|kill|terminate|destroy|rollback)(?:Async|Sync)?(?:\([^()]*\))?;?)$/i;

/** JavaScript cannot catch by type, so an expected failure is recognised by the call inside the `try`. */
const OPTIONAL_IMPORT = /\b(?:require(?:\.resolve)?|import)\(/;
const PROBE =
  /\b(?:JSON\.parse|new (?:URL|RegExp)|decodeURI\w*|(?:l?stat|access|realpath|readlink)(?:Sync)?)\(/;

/** Rust calls for which `Err` is an ordinary outcome, such as a `binary_search` that finds nothing. */
const TWO_OUTCOMES =
  /\b(?:binary_search\w*|compare_exchange\w*|try_(?:recv|lock)|strip_prefix|downcast\w*|env::var)\b/;

/** A function that says by its name that it answers null or false instead of failing. */
const ANSWERING_NAME =
  /^_*(?:[tT]ry|maybe|attempt|is|has|can)(?:[A-Z_]|$)|(?:Or|_or_)(?:Null|Undefined|none|nil)$|\?$/;
/** One that says by its name that it drops errors, as `closeQuietly` does. */
const QUIET_NAME = /(?:Quietly|_quietly)$/;

/** `name = int(…)`, and its kin in other languages. */
const CONVERSION =
  /^([\w.]+) = (?:\w+\.)*(?:int|float|Decimal|UUID|Integer|Float|strptime|fromisoformat|valueOf|[pP]arse(?:Int|Long|Double|Float)|Parse)\((.*)/;

export function isIdiom(source: Source, handler: Handler, functionName: string): boolean {
  const { form, caught, reaction } = handler;
  const code = oneLineText(source.code, handler.attempt);
  const statement = isOneStatement(code, source, handler) ? code : "";
  const givesNull = reaction === "gives null";

  if (RELEASE.test(statement) && !(form === "check" && givesNull)) return true;
  if (/\breturn\b/.test(code) && /^return \$?false\b/i.test(codeAfter(source, handler))) return true;
  if (
    form === "clause" && (givesNull && ANSWERING_NAME.test(functionName) || QUIET_NAME.test(functionName))
  ) {
    return true;
  }
  if (source.language === "rust") return TWO_OUTCOMES.test(code);
  if (source.language === "javascript") {
    const answersNo = reaction !== "nothing" && PROBE.test(statement);
    return answersNo || OPTIONAL_IMPORT.test(statement) || isAwaitedLater(source, handler, statement);
  }
  return caught.length > 0 && singlesOut(source, handler, { code, statement });
}

/** Whether the handler catches only errors that the code expects, or has a fallback for. */
function singlesOut(source: Source, handler: Handler, attempt: Attempt): boolean {
  const { caught, context } = handler;
  if (context?.hasAlternative || caught.every((kind) => isExpected(kind, attempt))) return true;
  return caught.every(isParseError) &&
    (triesAnotherReading(source, handler, attempt) || keepsEarlierValue(source, handler, attempt));
}

/**
 * Whether the `try` returns a parsed value, and later code or the next loop iteration tries another way to
 * parse it.
 */
function triesAnotherReading(source: Source, handler: Handler, { code }: Attempt): boolean {
  if (!/\breturn /.test(code)) return false;
  const next = codeAfter(source, handler);
  if (next !== "") return !/^return (?:None|null|nil)\b/.test(next);
  return /^for/.test(blockAt(source, handler.attempt.start)?.parent?.head ?? "");
}

/** A conversion that fails leaves the variable as it was: unconverted, or with the default set just before. */
function keepsEarlierValue(
  { code }: Source,
  { attempt: { start } }: Handler,
  { statement }: Attempt,
): boolean {
  const [, name, converted] = CONVERSION.exec(statement) ?? [];
  if (name === undefined) return false;
  return converted.startsWith(`${name})`) ||
    code.slice(Math.max(0, start - 200), start).includes(`${name} = `);
}

/** The start of what follows the handler's whole statement in its block. */
function codeAfter({ code }: Source, { context }: Handler): string {
  return context?.next === undefined ? "" : code.slice(context.next, context.next + 20);
}

function isOneStatement(attempt: string, { code }: Source, { attempt: { start, end } }: Handler): boolean {
  if (end - start > 1000 || attempt === "") return false;
  let flat = code.slice(start, end).trim();
  for (let depth = 0; depth < 4; depth++) flat = flat.replace(/[([{][^()[\]{}]*[)\]}]/g, "");
  return !/;.|\n(?!\s*\.)/s.test(flat);
}

/** `pending.catch(() => {})` only keeps the runtime quiet until `await pending` gets the error. */
function isAwaitedLater({ code }: Source, { form, end }: Handler, promise: string): boolean {
  if (form !== "callback" || !/^[\w.]+$/.test(promise)) return false;
  const later = code.slice(end, end + 2000);
  return later.includes(`await ${promise}`) || later.includes(`return ${promise}`);
}
