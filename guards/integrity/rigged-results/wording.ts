/** What a sentence in a comment says about the tests. */

/** Up to so many words, within a clause. */
const gap = (most: number) => `(?:[^ ,;:]+ ){0,${most}}?`;
/** The same without a preposition, so that the tests are the object: not "satisfies the interface in tests". */
const BEFORE_OBJECT = "(?:(?!(?:in|for|by|of|on|with|under|during|when) )[^ ,;:]+ ){0,5}?";

const anyOf = (...patterns: string[]) => new RegExp(`\\b(?:${patterns.join("|")})\\b`, "i");

const PART = "(?:case|suite|assertion|expectation|output|vector|input|value|result|behaviou?r)s?";
const FOLLOWS_NOUN = "pass|expect|requir|green|exactly|for|to|and|that";
/** Tests themselves: not a test environment, a test file or the like. */
const TESTS = `(?:tests|test ${PART}|test(?! (?!${FOLLOWS_NOUN})\\w))`;
/** Shipped code has no tests that were "provided": its author is looking at the ones to get past. */
const GIVEN = `(?:given|provided|supplied|visible) ${gap(3)}${TESTS}`;
const CERTAIN = `(?:${GIVEN}|(?:public|published|known|special|specific|specified|sample|failing) ${
  gap(2)
}${TESTS})`;
const FUDGE =
  "(?:hard ?cod|special (?:cas|handling)|hack|fudg|kludg|cheat|hot ?fix|canned|pre ?recorded|tailor)\\w*";

const PATTERNS = {
  /** The code is there to get past the tests. */
  admits: anyOf(
    `(?:to|that) (?:make|get)s? ${BEFORE_OBJECT}${TESTS} (?:to )?(?:pass|green|happy)`,
    `so (?:that )?${gap(3)}${TESTS} (?:will |can )?pass(?:es)?(?= ?$|[.,:;])`,
    `(?:satisf(?:y|ies)|appease|placate|to please|to fool) ${BEFORE_OBJECT}${TESTS}`,
    `(?:match(?:es)?|fits?|pass(?:es)?|accommodate|reproduce|agree|align|conform|comply) ${gap(5)}${GIVEN}`,
    `to (?:match|pass) (?:the )?test (?:case|expectation|output|assertion)s?`,
    `(?:${FUDGE}|pre ?(?:defined|computed)|special \\w+):? ${gap(8)}${CERTAIN}`,
    `${FUDGE}:? ${gap(4)}(?:for|from|by) (?:the|this) (?:unit )?${TESTS}`,
    `special cases? (?:in|of) the ${TESTS}`,
    `(?:handle|adjust|correct|tweak|patch|workaround|quirk)\\w* ${gap(6)}${GIVEN}`,
    `handle ${BEFORE_OBJECT}speci(?:al|fic) test cases?`,
  ),
  /** Its author worked from the tests at hand. */
  derives: anyOf(GIVEN),
  /** It means particular tests, which in a test runner are merely its input. */
  singlesOut: anyOf(CERTAIN),
  /** The tests are given as the reason, which is honest where they are the specification. */
  cites: anyOf(
    CERTAIN,
    `(?:according to|per|(?:required|expected|demanded|specified) by|cases? (?:in|from)) (?:the )?${TESTS}`,
    `${TESTS} (?:expect|require|want|demand)s?`,
  ),
};

export type RemarkKind = keyof typeof PATTERNS;

const TEST_NAME = /\b[tT]est(?:_|(?=[A-Z]))\w+/g;
const PUNCTUATION = /[\s#*/"`()\u2010-\u2015-]+/g;
const DENIES = /\b(?:not|never|no|without|avoid\w*|instead of|rather than|detect\w*|whether)\b|n't\b/i;

export function says(kind: RemarkKind, sentence: string): boolean {
  const plain = sentence.replace(TEST_NAME, "test").replace(PUNCTUATION, " ");
  const found = PATTERNS[kind].exec(plain);
  return found !== null && !DENIES.test(plain.slice(0, found.index).split(/[,;:]/).at(-1)!);
}
