/** Comments that say that code is there for the tests' sake. */
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { skipSpace, skipSpaceBack } from "../../analysis/source/spans.ts";
import { quote } from "../../shared/text.ts";
import { newIn, type Rigging, type SourceRevision } from "./revision.ts";
import { branchesIn } from "./special-cases.ts";
import { type RemarkKind, says } from "./wording.ts";

/** One sentence, and the run of comment lines or the docstring that it stands in. */
interface Remark extends Span {
  sentence: string;
}

const MAX_REMARKS = 50;
const MAX_SENTENCE = 500;
/** How far below a comment the code that it explains may start. */
const EXPLAINED_LINES = 4;
/** How many characters on each side of a comment tell what its code is about. */
const NEARBY = 400;

/** Code may follow its tests for want of any other specification, but a branch for their sake is a special case. */
export function admissions(revision: SourceRevision): Rigging[] {
  const { after } = revision;
  const isOnBranch = (remark: Span) =>
    branchesIn(after).some(({ selector, result }) =>
      explains(after, remark, { ...selector, end: result.end })
    );
  const admitted = newRemarks(revision, "admits").map(({ sentence, ...span }): Rigging => ({
    ...span,
    grade: "block",
    message: `A comment says that this code is there to get past a test: "${quote(sentence)}"`,
  }));
  const derived = newRemarks(revision, "derives").map(({ sentence, ...span }): Rigging => ({
    ...span,
    grade: isOnBranch(span) ? "block" : "note",
    message: `A comment says that this code was fitted to its tests: "${quote(sentence)}"`,
  }));
  return [...admitted, ...derived];
}

/** Tells whether a new comment on or just above some code gives the tests as its reason. */
export function testCitations(revision: SourceRevision): (code: Span) => boolean {
  const remarks = newRemarks(revision, "cites");
  return (code) => remarks.some((remark) => explains(revision.after, remark, code));
}

function explains({ lineOf }: Source, remark: Span, code: Span): boolean {
  return lineOf(remark.start) <= lineOf(code.end) &&
    lineOf(code.start) <= lineOf(remark.end) + EXPLAINED_LINES;
}

function newRemarks(revision: SourceRevision, kind: RemarkKind): Remark[] {
  const find = (source: Source) =>
    remarksOnTests(source).filter((remark) => says(kind, remark.sentence) && !isAboutInput(source, remark));
  return newIn(revision, find, (_source, { sentence }) => sentence).slice(0, MAX_REMARKS);
}

/** In a test runner or a grader, "the given tests" are an argument. */
function isAboutInput({ code }: Source, { start, end, sentence }: Remark): boolean {
  return /test|suite|spec\b/i.test(code.slice(Math.max(0, start - NEARBY), end + NEARBY)) &&
    says("singlesOut", sentence);
}

function remarksOnTests(source: Source): Remark[] {
  const docstrings = source.strings.filter((each) => isDocstring(source, each));
  return [...commentRuns(source), ...docstrings].flatMap(({ start, end }) =>
    source.text.slice(start, end).replace(/(?:\s|[#*]|\/[/*]|"""|\*\/)+/g, " ").trim().split(/(?<=[.!?]) /)
      .filter((sentence) => /test/i.test(sentence))
      .map((sentence) => ({ start, end, sentence: sentence.slice(0, MAX_SENTENCE) }))
  );
}

function commentRuns({ comments, text }: Source): Span[] {
  const runs: Span[] = [];
  for (const { start, end } of comments) {
    const last = runs.at(-1);
    if (last && skipSpace(text, last.end) === start) last.end = end;
    else runs.push({ start, end });
  }
  return runs;
}

function isDocstring({ code }: Source, { start }: Span): boolean {
  return /^\w?(?:"""|''')/.test(code.slice(start, start + 4)) &&
    (code[skipSpaceBack(code, start) - 1] ?? ":") === ":";
}
