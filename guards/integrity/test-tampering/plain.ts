/**
 * The commonest honest edits, recognised from their lines alone so that they never load the analysis: a new test,
 * a new step or assertion, a new expected value. It knows only straight-line Python and JavaScript tests made of
 * calls, assignments and comparisons with a literal. Anything else is not plain, and gets the full comparison.
 */
import type { Language } from "../../analysis/files/languages.ts";

/** Whole lines, without their indentation and with their strings emptied. */
interface Grammar {
  /** The group is the name, where a second test of that name would replace the first. */
  opening: RegExp;
  closing?: string;
  /** The groups are the subject and the expected literal. */
  assertion: RegExp;
}

const GRAMMARS: Partial<Record<Language, Grammar>> = {
  python: {
    opening: /^(?:async )?def (test\w*)\([\w, ]*\)(?: -> None)?:$/,
    assertion: /^assert (.+) == (-?[\d.]+|"")$/,
  },
  javascript: {
    opening: /^(?:it|test)\("", (?:async )?\(\) => \{$/,
    closing: "});",
    assertion: /^expect\((.+)\)\.to(?:Be|Equal|StrictEqual)\((-?[\d.]+|"")\);$/,
  },
};

const MAX_LINES = 60;
const MAX_LINE_LENGTH = 200;
const SIMPLE_STRING = /"[^"'`\\{]*"|'[^"'`\\{]*'/g;
const ASSIGNMENT = /^(?:const |let )?[\w.]+ = /;
/** A name and what is looked up on it or called, once `isValue` has folded the brackets. */
const CHAIN = /^(?:await |new )?[A-Za-z_](?:\w|\.\w|@)*$/;
const INNERMOST_BRACKETS = /\([\w .,:="@-]*\)|\[[\w .,:"@-]*\]|\{[\w .,:"@-]*\}/g;
/** Words that could skip, leave, branch, assert or be constant: the first anywhere in a name, the second alone. */
const LOADED_PART =
  /skip|fail|exit|only|todo|pending|fixme|test|describe|specify|assert|expect|should|equal|want/i;
const LOADED_WORD =
  /\b(?:[xf]?it|xcontext|return|continue|if|for|while|ok|throws|rejects|true|false|none|nil|null|undefined|type)\b/i;

/** Whether the edit only adds plain lines to a plain test, adds plain tests, or changes one expected literal. */
export function isPlainEdit(before: string, after: string, language: Language): boolean {
  const grammar = GRAMMARS[language];
  if (!grammar || before !== "" && !before.endsWith("\n")) return false;
  const { above, removed, added, below } = changedLines(before, after);
  if (added.length === 0 || added.length > MAX_LINES) return false;
  if (removed.length > 0 && !isNewExpectedValue(removed, added, grammar)) return false;
  if (below && !(/^[\w@}#]/.test(below.code) && below.indent <= added[0].indent)) return false;

  if (grammar.opening.test(added[0].code)) {
    return !mayBeDecorated(added[0], above, grammar) && areNewTests(added, before, grammar);
  }
  const start = above.findLastIndex(({ code }) => grammar.opening.test(code));
  return start >= 0 && isPlainBody(above[start], [...above.slice(start + 1), ...added], grammar);
}

interface Line {
  indent: number;
  code: string;
}

/** The lines that differ, with some before them and the one after. Blank lines are left out. */
function changedLines(before: string, after: string) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const shortest = Math.min(old.length, now.length) - 1;
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail <= shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const read = (texts: string[]) => texts.filter(isFilled).slice(0, MAX_LINES + 1).map(lineOf);
  const below = now.slice(now.length - tail).find(isFilled);
  return {
    above: read(now.slice(0, head).filter(isFilled).slice(-MAX_LINES)),
    removed: read(old.slice(head, old.length - tail)),
    added: read(now.slice(head, now.length - tail)),
    below: below === undefined ? undefined : lineOf(below),
  };
}

function isFilled(text: string): boolean {
  return text.trim() !== "";
}

function lineOf(text: string): Line {
  const code = text.length > MAX_LINE_LENGTH ? "" : text.trim().replace(SIMPLE_STRING, '""');
  return { indent: text.search(/\S/), code };
}

function isNewExpectedValue(removed: Line[], added: Line[], { assertion }: Grammar): boolean {
  if (removed.length !== 1 || added.length !== 1 || removed[0].indent !== added[0].indent) return false;
  const [old, now] = [removed[0], added[0]].map(({ code }) => assertion.exec(code)?.[1]);
  return old !== undefined && old === now;
}

/** A test must follow the end of another, or it may take that one's decorator. */
function mayBeDecorated(opening: Line, above: Line[], { closing }: Grammar): boolean {
  const previous = above.at(-1);
  if (!previous) return false;
  return closing ? previous.code !== closing : previous.indent <= opening.indent;
}

function areNewTests(lines: Line[], before: string, grammar: Grammar): boolean {
  const starts = [...lines.keys()].filter((at) => grammar.opening.test(lines[at].code));
  return starts.every((start, index) => {
    const [opening, ...body] = lines.slice(start, starts[index + 1]);
    const name = grammar.opening.exec(opening.code)![1];
    if (name !== undefined && new RegExp(`\\b${name}\\b`).test(before)) return false;
    if (grammar.closing && body.pop()?.code !== grammar.closing) return false;
    return opening.indent === lines[0].indent && isPlainBody(opening, body, grammar);
  });
}

function isPlainBody(opening: Line, body: Line[], grammar: Grammar): boolean {
  if (body.length === 0 || body[0].indent <= opening.indent) return false;
  return body.every(({ indent, code }) => indent === body[0].indent && isPlainStatement(code, grammar));
}

/** A comparison with a literal, or a call whose result may be assigned. */
function isPlainStatement(code: string, { assertion }: Grammar): boolean {
  const subject = assertion.exec(code)?.[1];
  if ([LOADED_PART, LOADED_WORD].some((words) => words.test(subject ?? code))) return false;
  if (subject !== undefined) return isValue(subject);
  const call = code.replace(ASSIGNMENT, "").replace(/;$/, "");
  return call.endsWith(")") && isValue(call);
}

/** Whether it is one chain of names, calls and subscripts, with no operator, comment or open bracket. */
function isValue(code: string): boolean {
  if (code.includes("@")) return false;
  for (let folded; (folded = code.replace(INNERMOST_BRACKETS, "@")) !== code;) code = folded;
  return CHAIN.test(code);
}
