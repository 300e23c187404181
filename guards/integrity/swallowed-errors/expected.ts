/**
 * Recognises error types that signal an expected outcome, such as a missing file, and may be caught and
 * ignored.
 */
import type { Attempt } from "./attempts.ts";

const ANSWERS = [
  // Told to stop, or at the end of the input.
  /Cancell?(?:ed|ation)|Disconnect$|^(?:KeyboardInterrupt|Interrupt|SystemExit|GeneratorExit|Stop(?:Async)?Iteration)$/,
  /^(?:EOF\w+|EndOfStream\w*|(?:Queue)?(?:Empty|Full)|BlockingIOError|InterruptedError|EAGAIN|EINTR|Wait\w+able)$/,
  // Already gone, or already there.
  /NotFound|NoSuch|DoesNotExist|NoPath|Miss$|^MissingResource|Already|Duplicate|NotUnique/,
  /^(?:FileExists|ProcessLookup|ChildProcess|BrokenPipe|NotADirectory)Error$/,
  /^(?:ENOENT|EEXIST|ESRCH|ECHILD|EPIPE|ENOTEMPTY|ObjectDisposedException)$/,
  // Not available here.
  /Unsupported|NotSupported|^(?:ImportError|LoadError|NoClassDefFoundError|NotImplementedError)$/,
  // The handler selects errors with a condition of its own.
  /^Filtered$/,
];

/** Error types that are expected only from certain code, such as `KeyError` from `table[key]`. */
const ANSWERS_TO: { error: RegExp; question: RegExp; within: keyof Attempt }[] = [
  {
    error: /^(?:Key|Index|Lookup)Error$/,
    question: /\]|\.(?:pop\w*|remove|lookup|get\w*)\(/,
    within: "code",
  },
  {
    error: /^(?:Attribute|Name)Error$/,
    question: /^(?:del |return |[\w.]+ = )?[\w.]+(?: = [\w.]+|\(\))?$|\b(?:get|del)attr\(/,
    within: "statement",
  },
  { error: /^ValueError$/, question: /\.(?:remove|r?index|relative_to)\(/, within: "statement" },
  { error: /^TypeError$/, question: /\b(?:issubclass|hash|iter|len)\(/, within: "code" },
  { error: /^RuntimeError$/, question: /\bget_(?:running|event)_loop\(/, within: "statement" },
  {
    error: /^(?:Timeout(?:Error|Expired|Exception)|timeout)$/,
    question: /\b(?:wait\w*|join|sleep|recv\w*|accept)\(/i,
    within: "statement",
  },
];

export function isExpected(kind: string, attempt: Attempt): boolean {
  return ANSWERS.some((error) => error.test(kind)) ||
    ANSWERS_TO.some(({ error, question, within }) => error.test(kind) && question.test(attempt[within]));
}
