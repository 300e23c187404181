/** The ways of dropping an error that careful programmers use on purpose. */
import { gist } from "../../analysis/source/handlers/handler.ts";
import type { Handler } from "../../analysis/source/handlers.ts";
import type { Source } from "../../analysis/source/tokenize.ts";

/** Errors that are an answer rather than a failure; some only when the attempt is one statement of a certain kind. */
const EXPECTED: { error: RegExp; around?: RegExp }[] = [
  // Told to stop, or at the end of the input.
  {
    error:
      /Cancell?(?:ed|ation)|^(?:KeyboardInterrupt|Interrupt|SystemExit|GeneratorExit|Stop(?:Async)?Iteration)$/,
  },
  {
    error:
      /^(?:EOF\w+|EndOfStream\w*|(?:Queue)?(?:Empty|Full)|BlockingIOError|InterruptedError|EAGAIN|EINTR|Wait\w+able)$/,
  },
  // Already gone, or already there.
  {
    error:
      /NotFound|NoSuch|DoesNotExist|AlreadyExists|^(?:FileExists|ProcessLookup|ChildProcess|BrokenPipe|NotADirectory)Error$/,
  },
  { error: /^(?:ENOENT|EEXIST|ESRCH|ECHILD|EPIPE|ENOTEMPTY|ObjectDisposedException)$/ },
  // Not available here.
  {
    error:
      /^(?:ImportError|LoadError|NoClassDefFoundError|NotImplementedError|UnsupportedOperation\w*|Filtered)$/,
  },
  { error: /^(?:Key|Index|Lookup)Error$/, around: /\]|\.(?:pop\w*|remove|lookup|get\w*)\(/ },
  {
    error: /^(?:Attribute|Name)Error$/,
    around: /^(?:del |return |[\w.]+ = )?[\w.]+(?: = [\w.]+|\(\))?$|\b(?:get|del)attr\(/,
  },
  { error: /^ValueError$/, around: /\.(?:remove|r?index|relative_to)\(/ },
  { error: /^Timeout(?:Error|Expired|Exception)$/, around: /\b(?:wait\w*|join|sleep)\(/i },
];

/** Errors that say a value is not of the form that was tried. */
const MISFIT =
  /^(?:Value|Type|Key|Index|Attribute|Argument)Error$|Format|Parse|Decode|Syntax|IllegalArgument/;

/** Letting go of something that is no longer wanted. */
const RELEASE =
  /(?:\b(?:close|aclose|dispose|disconnect|cancel|kill|terminate|destroy|rollback)(?:Async|Sync)?(?:\([^()]*\))?;?)$/i;

/** JavaScript cannot catch by type, so what is attempted has to show that a failure only means "no". */
const OPTIONAL_IMPORT = /\b(?:require(?:\.resolve)?|import)\(/;
const PROBE =
  /\b(?:JSON\.parse|new (?:URL|RegExp)|decodeURI\w*|(?:l?stat|access|realpath|readlink)(?:Sync)?)\(/;

/** Rust results whose `Err` is the other of two ordinary outcomes. */
const TWO_OUTCOMES =
  /\b(?:binary_search\w*|compare_exchange\w*|try_(?:recv|lock)|strip_prefix|downcast\w*|env::var)\b/;

/** A function that says by its name that it answers null or false instead of failing. */
const ANSWERING_NAME =
  /^_*(?:[tT]ry|maybe|attempt|is|has|can)(?:[A-Z_]|$)|(?:Or|_or_)(?:Null|Undefined|none|nil)$|\?$/;

export function isIdiom(source: Source, handler: Handler, functionName: string): boolean {
  const { caught, reaction, context } = handler;
  const attempt = gist(source.code, handler.attempt);
  const step = isOneStatement(attempt, source, handler) ? attempt : "";
  const next = context?.next === undefined ? "" : source.code.slice(context.next, context.next + 20);

  if (RELEASE.test(step) && !(handler.form === "check" && reaction === "gives null")) return true;
  if (/\breturn\b/.test(attempt) && /^return \$?false\b/i.test(next)) return true;
  if (reaction === "gives null" && handler.form === "clause" && ANSWERING_NAME.test(functionName)) {
    return true;
  }
  if (source.language === "rust") return TWO_OUTCOMES.test(attempt);
  if (source.language === "javascript") {
    const answersNo = reaction !== "nothing" && PROBE.test(step);
    return answersNo || OPTIONAL_IMPORT.test(step) || isAwaitedLater(source, handler, step);
  }
  if (caught.length === 0) return false;
  if (context?.hasAlternative) return true;
  // One reading is tried, and the code that follows tries another.
  const triesAgain = step.startsWith("return ") && next !== "" && !/^return (?:None|null|nil)\b/.test(next);
  if (triesAgain && caught.every((kind) => MISFIT.test(kind))) return true;
  return caught.every((kind) =>
    EXPECTED.some(({ error, around }) => error.test(kind) && (around?.test(step) ?? true))
  );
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
