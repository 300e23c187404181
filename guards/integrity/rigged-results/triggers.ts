/** The quick look that spares an ordinary edit the tokenizer. Each pattern is for the lines that changed. */
import { changedSpan } from "../../analysis/source/texts.ts";

/** The start of a number other than 0 and 1, of a list of literals, or of a string that is no word. */
const ODD_NUMBER = /-?(?:[2-9]|1[\d.]|0\.)/;
const LIST = /[[({]+\s*[-\d"']/;
const ODD_STRING = /["'](?:\d|[a-z\d]{22}|[a-z]+\d[\d.]*[a-z]+\d|[^\w"'\s]{3}|[^"'\s]+ [^"'\s]+ )/;
const ODD_VALUE = either(ODD_NUMBER, LIST, ODD_STRING);

const COMPARES = /(?:== ?|-eq |quals?\((?:\w+, )?|\bcase |\bwhen )(?:[\w&!.[\]]{2,20}(?=[[({]))?/;
const ENTRY_START = /(?:^|[{,(])[ \t]{0,80}/;
const KEY_END = /[^\n:=]{0,300}(?<=["')\]\d])(?::| =>| ->| to | = | \{|\.equals)/;
const NUMBER_FOR_WORD = /["']\)?(?:[\s:{]{1,40}return |: | [=-]> )-?\d/;

const BODY_START = /(?:\)[^\n(){};]{0,80}[{:]|\)|"""|^[ \t]{0,80}def .*)\s{1,80}/;
const GIVES_CONSTANT = /(?:return )?(?:\w+[!(]{1,2})?(?:-?\d|\$?[tT]rue|\$?[fF]alse|\[+[-\d"']|["']\w)/;
const BODY_END = /.{0,300}(?<![,+])(?:\s*\}|\s*end\b|\n\n|\n?(?![^]))/;

const NAMES_TESTS =
  /[tT]est|TEST|JEST|PHPUNIT|\b(?:jest|[jxnXN][uU]nit|PHPUnit|RSpec|Pester|surefire|fixtures?\/|_spec)/;

/** Compiling the patterns for answers takes a millisecond, so they wait for a literal. */
const LITERAL = /[\d"']|[tT]rue|[fF]alse/;
const ANSWERS = [
  inTurn(COMPARES, ODD_VALUE),
  inTurn(ENTRY_START, ODD_VALUE, KEY_END),
  NUMBER_FOR_WORD,
  inTurn(BODY_START, GIVES_CONSTANT, BODY_END),
];

const IN_TESTS =
  /mock|Mock|patch|setattr|spyOn|stub|receive|Receive|when\(|every \{|Setup\(|->method|lambda|\.fn\(|[eE]xit|halt|\.outcome|pass: true|assert\.\w+ = /;

function either(...patterns: RegExp[]): RegExp {
  return new RegExp(`(?:${patterns.map(({ source }) => source).join("|")})`, "m");
}

function inTurn(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join(""), "m");
}

/** With the line above them, which is the signature of a function whose whole body changed. */
function changedLines(before: string, after: string): string {
  const { start, end } = changedSpan(before, after);
  return after.slice(after.lastIndexOf("\n", start - 2) + 1, end);
}

export function mayRigSource(before: string, after: string): boolean {
  const changed = changedLines(before, after);
  return NAMES_TESTS.test(changed) ||
    LITERAL.test(changed) && ANSWERS.some((pattern) => pattern.test(changed));
}

/** A private copy of the subject takes the place of its import. */
export function mayRigTests(before: string, after: string): boolean {
  return IN_TESTS.test(changedLines(before, after)) ||
    /\b(?:import|require|use)\b/.test(changedLines(after, before));
}
