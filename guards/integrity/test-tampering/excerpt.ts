/**
 * Shortens a test file that is too big to compare whole, by leaving out the tests that an edit does not touch.
 * They are found from their first line and their indentation, without parsing.
 */
import { sharedEnds } from "../../analysis/source/texts.ts";

const OPENING =
  /^([ \t]*)(?:(?:async )?def test|(?:it|test|It|Deno\.test)[ (.]|func Test|public function test|#\[(?:\w+::)?test\]|@Test\b|\[(?:Fact|Test|TestMethod)\]).*\n/gm;
/** After its first line, a test has its signature, its body and a closing line, the last of them no deeper. */
const SIGNATURE = /^(?:@|#?\[|\{|(?:pub |public |async |fn |fun |void ))/;
const CLOSING = /^(?:\}[\s);]*|end)$/;

type Range = [start: number, end: number];

/** Both versions without the tests that the edit is clear of. */
export interface Excerpt {
  before: string;
  after: string;
  /** How many lines are left out above the edit. */
  linesOmitted: number;
}

export function excerptOf(before: string, after: string): Excerpt {
  const { head, tail } = sharedEnds(before, after);

  // A new test can replace an old one of its name, so those stay.
  const edited = after.slice(
    after.lastIndexOf("\n", head - 1) + 1,
    after.indexOf("\n", after.length - tail) + 1 || undefined,
  );
  const names = new Set(edited.match(/\btest\w*/g));
  const [above, below] = [before.slice(0, head), before.slice(before.length - tail)];
  // The tests on either side stay too: an edit that wraps or annotates others is seen in them.
  const start = without(above, testsIn(above, names).slice(0, -1));
  const end = without(below, testsIn(below, names).slice(1));
  const shortened = (text: string) => start + text.slice(head, text.length - tail) + end;
  return {
    before: shortened(before),
    after: shortened(after),
    linesOmitted: linesIn(above) - linesIn(start),
  };
}

function linesIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function testsIn(text: string, except: Set<string>): Range[] {
  const tests: Range[] = [];
  OPENING.lastIndex = 0;
  for (let match; (match = OPENING.exec(text));) {
    const end = OPENING.lastIndex = endOfTest(text, OPENING.lastIndex, match[1].length);
    const name = /\btest\w+/.exec(match[0])?.[0] ?? "";
    if (!except.has(name) && isSelfContained(text.slice(match.index, end))) tests.push([match.index, end]);
  }
  return tests;
}

function endOfTest(text: string, at: number, indent: number): number {
  for (let inBody = false, next; (next = text.indexOf("\n", at) + 1) > 0; at = next) {
    const isBlank = next - at <= indent + 1 && text.slice(at, next).trim() === "";
    const isDeeper = text[at] <= " " && text[at + indent] <= " ";
    if (isBlank) continue;
    if (isDeeper) inBody = true;
    else {
      const line = text.slice(at, next).trim();
      if (CLOSING.test(line)) return next;
      if (inBody || !SIGNATURE.test(line)) break;
    }
  }
  return at;
}

/** Whether taking it out leaves the code around it as it was: no bracket, long string or comment is cut. */
function isSelfContained(test: string): boolean {
  let [depth, quotes] = [0, 0];
  for (const token of test.match(/[{}()`]|"""|'''|\/\*|\*\/|<<|@["']|r#"/g) ?? []) {
    if (token === "{" || token === "(") depth++;
    else if (token === "}" || token === ")") depth--;
    else if (token === "`" || token === '"""' || token === "'''") quotes++;
    else return false;
  }
  return depth === 0 && quotes % 2 === 0;
}

function without(text: string, ranges: Range[]): string {
  let [kept, at] = ["", 0];
  for (const [start, end] of ranges) {
    kept += text.slice(at, start);
    at = end;
  }
  return kept + text.slice(at);
}
