/** Tells whether an edit comes near any error handling. One that does not is never tokenized. */
import type { Language } from "../../analysis/files/languages.ts";
import { changedSpan } from "../../analysis/source/texts.ts";

const CATCH = { head: /\bcatch\b/ };

/** What starts a handler, and what may drop an error all by itself. */
const TRIGGERS: Record<Language, { head: RegExp; drop?: RegExp }> = {
  python: { head: /\bexcept\b/, drop: /\b(?:suppress|pass)\b/ },
  javascript: { head: /\bcatch\b|\.then\(|(?<=\}), (?:function|\(?\w*\)? =>)/ },
  go: { head: /(?:[eE]rr\w{0,30}|\be) ?!= ?nil|nil ?!=/, drop: /\b_ ?:?=(?! range)/ },
  rust: {
    head: /\bErr\([\w.]+\)(?= *[=|])|\.is_err\(\)/,
    drop: /\b_\w* = |\.ok\(\);|\bdrop\(|\.unwrap_or_default/,
  },
  java: CATCH,
  kotlin: { head: /\bcatch\b|\brunCatching\b|\.onFailure\b/, drop: /\.getOr(?:Null|Default|Else)\b/ },
  ruby: { head: /\brescue\b/ },
  php: CATCH,
  csharp: CATCH,
  powershell: { head: /\b(?:catch|trap)\b/i, drop: /\b(?:ErrorA\w*|EA)\b/i },
};

/** A swallow is short, so its head is within this many lines of code of any change that makes it one. */
const REACH = 4;
const NO_CODE = /^\s*(?:$|#|\/\/|\/?\*|[\w.]+,$)/;
/** A handler that still holds a whole call or a `raise` is not empty, so nothing above such a line matters. */
const STATEMENT = /^\s*(?:raise|throw)\b|^[^(){}]*\w\([^{}]*\);?$/;
/** The lines of a block comment may look like code, so counting them tells nothing. */
const COMMENT_END = /\*\/|#>|^=end/;

export function mayConcernErrors(language: Language, before: string, after: string): boolean {
  if (before === after) return false;
  const { start, end } = changedSpan(before, after);
  const { head, drop } = TRIGGERS[language];
  const near = after.slice(reachBack(after, start), end);
  return head.test(near) || drop !== undefined && drop.test(near);
}

function reachBack(text: string, start: number): number {
  for (let lines = 0; lines < REACH && start > 0;) {
    const previous = start < 2 ? 0 : text.lastIndexOf("\n", start - 2) + 1;
    const line = text.slice(previous, start - 1);
    if (COMMENT_END.test(line)) return 0;
    if (!NO_CODE.test(line)) lines += STATEMENT.test(line) ? REACH : 1;
    start = previous;
  }
  return start;
}
