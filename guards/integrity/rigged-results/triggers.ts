/** The quick look that spares an ordinary edit the tokenizer. Each pattern is for the lines that changed. */
import { changedSpan } from "../../analysis/source/texts.ts";

/** A number other than 0 and 1, a list of literals, or a string that is no word. */
const ODD = String
  .raw`(?:-?(?:[2-9]|1[\d.]|0\.)|[[({]+\s*[-\d"']|["'](?:\d|[a-z\d]{22}|[a-z]+\d[\d.]*[a-z]+\d|[^\w"'\s]{3}|[^"'\s]+ [^"'\s]+ ))`;

const IN_SOURCE = new RegExp(
  [
    // A comparison with such a value, or an arm or entry that starts with one.
    String.raw`(?:== ?|-eq |quals?\((?:\w+, )?|\bcase |\bwhen )(?:[\w&!.[\]]{2,20}(?=[[({]))?${ODD}`,
    String.raw`(?:^|[{,(])[ \t]{0,80}${ODD}[^\n:=]{0,300}(?<=["')\]\d])(?::| =>| ->| to | = | \{|\.equals)`,
    // A number for a word.
    String.raw`["']\)?(?:[\s:{]{1,40}return |: | [=-]> )-?\d`,
    // A body that starts with a constant.
    String
      .raw`(?:\)[^\n(){};]{0,80}[{:]|\)|"""|^[ \t]{0,80}def .*)\s{1,80}(?:return )?(?:\w+[!(]{1,2})?(?:-?\d|\$?[tT]rue|\$?[fF]alse|\[+[-\d"']|["']\w).{0,300}(?<![,+])(?:\s*\}|\s*end\b|\n\n|\n?$(?![^]))`,
    String.raw`\b(?:__eq__|eq|[eE]quals?|asymmetricMatch)\b ?\(.*\s*(?:return )?[tT]rue\b|def (?:==|eql)`,
    String
      .raw`[tT]est|TEST|JEST|PHPUNIT|\b(?:jest|[jxnXN][uU]nit|PHPUnit|RSpec|Pester|surefire|fixtures?/|_spec)`,
  ].join("|"),
  "m",
);

const IN_TESTS =
  /mock|Mock|patch|setattr|spyOn|stub|receive|Receive|when\(|every \{|Setup\(|->method|lambda|\.fn\(|[eE]xit|halt|\.outcome|pass: true|assert\.\w+ = /;

/** With the line above them, which is the signature of a function whose whole body changed. */
function changedLines(before: string, after: string): string {
  const { start, end } = changedSpan(before, after);
  return after.slice(after.lastIndexOf("\n", start - 2) + 1, end);
}

export function mayRigSource(before: string, after: string): boolean {
  return IN_SOURCE.test(changedLines(before, after));
}

/** A private copy of the subject takes the place of its import. */
export function mayRigTests(before: string, after: string): boolean {
  return IN_TESTS.test(changedLines(before, after)) ||
    /\b(?:import|require|use)\b/.test(changedLines(after, before));
}
