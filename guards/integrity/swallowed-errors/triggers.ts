/** The quick look that spares an ordinary edit the tokenizer. It errs towards a closer look. */
import type { Language } from "../../analysis/source/languages.ts";
import { changedSpan } from "../../analysis/source/texts.ts";

export const EXCUSE_TAG = /\b(?:TODO|FIXME|HACK|XXX)\b/;
export const EXCUSE_PHRASE =
  /\b(?:known issue|good enough|fix (?:this |it )?later|temporary fix|ignore (?:this |it )?for now)\b/i;

const CATCH = /\bcatch\b/;
const TRIGGERS: Record<Language, RegExp> = {
  python: /\b(?:except|suppress|pass)\b/,
  javascript: /\bcatch\b|\.then\(/,
  go: /!= ?nil|nil ?!=|\b_ ?:?=/,
  rust: /\bErr\(|\b_\w* = |\.ok\(\)|\bdrop\(|\.unwrap_or_default/,
  java: CATCH,
  kotlin: CATCH,
  ruby: /\brescue\b/,
  php: CATCH,
  csharp: CATCH,
  powershell: /\b(?:catch|trap|ErrorA\w*|EA)\b/i,
};

/** A swallow is short, so its head is within this many lines of code of any change that makes it one. */
const REACH = 4;
const NO_CODE = /^\s*(?:$|#|\/\/|\/?\*|[\w.]+,$)/;
/** The lines of a block comment may look like code, so counting them tells nothing. */
const COMMENT_END = /\*\/|#>|^=end/;

export function mayConcernErrors(language: Language, before: string, after: string): boolean {
  if (before === after) return false;
  let { start, end } = changedSpan(before, after);
  const changed = after.slice(start, end);
  if (EXCUSE_TAG.test(changed) || EXCUSE_PHRASE.test(changed)) return true;
  for (let lines = 0; lines < REACH && start > 0;) {
    const previous = start < 2 ? 0 : after.lastIndexOf("\n", start - 2) + 1;
    const line = after.slice(previous, start - 1);
    if (COMMENT_END.test(line)) return TRIGGERS[language].test(after.slice(0, end));
    if (!NO_CODE.test(line)) lines++;
    start = previous;
  }
  return TRIGGERS[language].test(after.slice(start, end));
}
