/**
 * Tells whether an edit could have left a stub. One that could not is never tokenized. This runs on every edit of
 * source, so its patterns are plainer than those in patterns.ts, which take milliseconds to compile.
 */
import { changedSpan } from "../../analysis/source/texts.ts";

const ADMITS =
  /todo|fixme|(?:not|yet|un) ?implemented|implement me|unsupportedop|(?:er|stub|dummy|fake|mock) implementation|in (?:a|the) (?:real|full|complete)|in (?:a |the )?production/;
const ELIDES =
  /(?:\/\/|#|\*).{0,200}(?:\.\.\.|…|(?:rest|remainder) of|unchanged|omitted|same as before|(?:existing|previous|original|other|remaining) .{0,60}(?:here|same|as is))/;

/** Lines that a stub may have as well: comments, a docstring, logging, and uses of a parameter. */
const INERT = /^(?:$|""".*"""$|#|\/[/*]|\*|_[ ,]|let _ |void \w+;|del |console\.|log(?:ger)?\.|print)/;
const OPENS_BODY = /^(?:\{$|def |function )|"""$|'''$|\).{0,100}[{:]$/;
const OPENS_BRANCH = /^(?:\} ?)?(?:if|else|elif|for|while|switch|case|catch|except|match|with)\b/;
/** The end of a body, or a constant. */
const IDLE =
  /^(?:return\b ?)?(?:ok\(|some\(|\$)?(?:$|[;}\d'@-]|"(?!"")|\[\]|\{\}|\(\)|\.\.\.|(?:end|pass|none|nil|null|undefined|true|false)\b|[^ ]{0,60}(?:\{\}|\[\]|(?:new|default|empty\w*|of)\(\)|completedtask|fromresult|resolve\())/;
/** Where the body of a function that stands on one line starts. */
const INLINE_BODY = /\)(?:: [^={]{1,60})? ?(?:\{|=>|=|:) ?/;

/** How much is read on each side of the change, for the head of a body and for its end. */
const MARGIN = 400;

export function mayLoseCode(before: string, after: string): boolean {
  const { start, end } = changedSpan(before, after);
  const changed = after.slice(start, end).toLowerCase();
  if (ADMITS.test(changed)) return true;
  if (before === "") return false;

  const own = codeLines(changed);
  const above = codeLines(after.slice(Math.max(0, start - MARGIN), start)).at(-1) ?? "{";
  const lines = [above, ...own, ...codeLines(after.slice(end, end + MARGIN)).slice(0, 1)];
  return ELIDES.test(changed) || own.some(isIdleFunction) ||
    lines.slice(1).some((line, at) => opensBody(lines[at]) && IDLE.test(line));
}

function codeLines(text: string): string[] {
  return text.toLowerCase().split("\n").map((line) => line.trim()).filter((line) => !INERT.test(line));
}

function opensBody(line: string): boolean {
  return OPENS_BODY.test(line.replace(/ (?:#|\/\/).*/, "")) && !OPENS_BRANCH.test(line);
}

function isIdleFunction(line: string): boolean {
  const [, body] = line.slice(0, MARGIN).split(INLINE_BODY);
  return Boolean(body) && IDLE.test(body);
}
