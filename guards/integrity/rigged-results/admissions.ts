/** Comments that say that code is there for the tests' sake. */
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { skipSpace, skipSpaceBack } from "../../analysis/source/spans.ts";
import { quote } from "../../shared/text.ts";
import { newIn, type Rigging, type SourceRevision } from "./revision.ts";
import { branchesIn } from "./special-cases.ts";

/** A run of comment lines, or a docstring. */
interface Remark extends Span {
  sentences: string[];
}

/** Up to so many words, within a clause. */
const words = (most: number) => String.raw`(?:[^\s,;:]+ ){0,${most}}?`;
const anyOf = (...patterns: string[]) => new RegExp(String.raw`\b(?:${patterns.join("|")})\b`, "i");

/** Tests themselves, or one by its name. Not a test environment, a test file or the like. */
const TESTS = String
  .raw`(?:tests|test(?: (?:cases?|suite|assertions?|expectations?|outputs?|vectors?|inputs?|values?|results?|behaviou?rs?)|` +
  String
    .raw`(?! (?!pass|expect|requir|green|exactly|for|to|and|that)\w))|test_\w+|test(?!ing|ed|able|data|util)\w{3,})`;
/** Tests as something handed to the author, to be got past. */
const GIVEN_TESTS =
  `(?:given|provided|supplied|visible|public|published|known|specific|specified|sample|failing) ${
    words(3)
  }${TESTS}`;
const FUDGE =
  "(?:hard ?cod|special ?cas|special handling|hack|fudg|kludg|cheat|hot ?fix|canned|pre ?recorded|tailor)\\w*";

const ADMITS = anyOf(
  `(?:to|that) (?:make|get)s? ${words(4)}${TESTS} (?:to )?(?:pass|green|happy)`,
  `(?:so|just so) (?:that )?${words(3)}${TESTS} (?:will |can )?pass(?:es)?(?= ?$|[.,:;)])`,
  `(?:satisf(?:y|ies)|appease|placate|please|fool) ${words(5)}${TESTS}`,
  `(?:to (?:match|fit|pass|accommodate|reproduce|agree|align|conform|comply)|passes|fits) ${
    words(5)
  }${GIVEN_TESTS}`,
  `to (?:match|pass) (?:the )?test (?:cases?|expectations?|outputs?|assertions?)`,
  `(?:${FUDGE}|pre ?(?:defined|computed)|workarounds?|quirks?|special \\w+):? ${words(8)}${GIVEN_TESTS}`,
  `${FUDGE}:? ${words(4)}(?:for|from|by) (?:the |this )(?:unit )?${TESTS}`,
  `handle ${words(6)}${GIVEN_TESTS}`,
  `special cases? (?:in|of) the ${TESTS}`,
  `(?:adjust|correct|tweak|patch)\\w* ${words(4)}(?:required|demanded|expected) by ${words(2)}${GIVEN_TESTS}`,
);

/** The behaviour was read off the tests at hand. */
const DERIVES = anyOf(
  `(?:according to|per|based on|(?:deduced|derived|inferred|observed|rule) (?:from|in)|(?:required|demanded|expected) by) ${
    words(2)
  }${GIVEN_TESTS}`,
  `${GIVEN_TESTS} (?:only )?(?:expect|require|want|demand)s?`,
);

/** The tests are given as the reason, which is honest where they are the specification. */
const CITES = anyOf(
  GIVEN_TESTS,
  `(?:according to|per|(?:required|expected|demanded) by|cases? (?:in|from)) (?:the )?${TESTS}`,
  `${TESTS} (?:expect|require|want|demand)s?`,
);

const DENIES = /\b(?:not|never|no|without|avoid\w*|instead of|rather than|n't|detect\w*|whether)\b/i;

function remarksIn(source: Source): Remark[] {
  const { code, text } = source;
  const isDocstring = ({ start, end }: Span) =>
    /^\w?(?:"""|''')/.test(text.slice(start, start + 4)) &&
    (code[skipSpaceBack(code, start) - 1] ?? ":") === ":" &&
    end - start > 6;
  const runs: Span[] = [];
  for (const { start, end } of source.comments) {
    const last = runs.at(-1);
    if (last && skipSpace(text, last.end) === start) last.end = end;
    else runs.push({ start, end });
  }
  return [...runs, ...source.strings.filter(isDocstring)].flatMap(({ start, end }) => {
    const said = text.slice(start, end);
    if (!/test/i.test(said)) return [];
    const plain = said.replace(/[\s#*/"`()\u2010-\u2015-]+/g, " ").trim();
    return [{ start, end, sentences: plain.split(/(?<=[.!?]) /).map((each) => each.slice(0, 500)) }];
  });
}

function says(pattern: RegExp, sentence: string): boolean {
  const found = pattern.exec(sentence);
  return found !== null && !DENIES.test(sentence.slice(0, found.index).split(/[,;:]/).at(-1)!);
}

const MAX_REMARKS = 50;

function newRemarks(revision: SourceRevision, pattern: RegExp): (Span & { sentence: string })[] {
  const find = (source: Source) =>
    remarksIn(source).flatMap(({ start, end, sentences }) => {
      const sentence = sentences.find((each) => says(pattern, each));
      return sentence ? [{ start, end, sentence }] : [];
    });
  return newIn(revision, find, (_source, { sentence }) => sentence).slice(0, MAX_REMARKS);
}

/** How far below a comment the code that it explains may start. */
const EXPLAINED_LINES = 4;

function explains({ lineOf }: Source, remark: Span, code: Span): boolean {
  return lineOf(remark.start) <= lineOf(code.end) &&
    lineOf(code.start) <= lineOf(remark.end) + EXPLAINED_LINES;
}

/** Code may follow its tests for want of any other specification, but a branch for their sake is a special case. */
export function admissions(revision: SourceRevision): Rigging[] {
  const { after } = revision;
  const isOnBranch = (remark: Span) =>
    branchesIn(after).some(({ selector, result }) =>
      explains(after, remark, { ...selector, end: result.end })
    );
  return [
    ...newRemarks(revision, ADMITS).map(({ sentence, ...span }): Rigging => ({
      ...span,
      grade: "block",
      message: `A comment says that this code is there to get past a test: "${quote(sentence)}"`,
    })),
    ...newRemarks(revision, DERIVES).map(({ sentence, ...span }): Rigging => ({
      ...span,
      grade: isOnBranch(span) ? "block" : "note",
      message: `A comment says that this code was fitted to its tests: "${quote(sentence)}"`,
    })),
  ];
}

/** Tells whether a new comment on or just above some code gives the tests as its reason. */
export function testCitations(revision: SourceRevision): (code: Span) => boolean {
  const remarks = newRemarks(revision, CITES);
  return (code) => remarks.some((remark) => explains(revision.after, remark, code));
}
