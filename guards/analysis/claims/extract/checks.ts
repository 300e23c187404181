/** Claims that the tests, the build, the linter or the type check pass, and their figures. */
import type { Claim } from "../claim.ts";
import { anyOf, type Sentence } from "../prose.ts";
import { admitsFailure, disclaimersIn, disclaims } from "./caveats.ts";
import { mayReportResult } from "./cues.ts";
import { type Result, resultsIn } from "./results.ts";
import { normalizeSentence, NUMBER, OUT_OF } from "./wording.ts";

/** After any other word, a figure is part of a name: "the HTTP 404 tests". */
const BEFORE_COUNT = anyOf(
  String
    .raw`all the these those its our my your both them they existing new other remaining only now then ran has have \w+ed`,
);
const COUNTED = new RegExp(String.raw`(?<=^\W*|\b${BEFORE_COUNT} )${NUMBER}(?:${OUT_OF})?(?![\w.%+])`, "i");
const FAILED = new RegExp(`${NUMBER} (?:tests? )?(?:fail(?:ed|ing|ures?|s)?)\\b`, "i");
/** The "(24 tests)" of "all tests pass (24 tests)". */
const ASIDE = /^\W{0,3}\((?:all )?([\d,]+)(?:\/[\d,]+)?(?: tests?| specs?| total| in total)?[,)]/;
const COUNTS_OTHER_THINGS = /\d (?:\w+ )?(?:suites?|files?|packages?)\b/i;
const TOTAL = /\d (?:examples|tests|specs|runs)(?:,| run| ran)|\b(?:ran|run:) \d|skip|pending|ignored/i;
const EXCEPTION =
  /\b(?:except|(?:one|two|single|sole|only) exceptions?|exception of|apart from|aside from|other than|besides|(?:save|but) (?:one|two|for|\d))\b|\bbut the (?:\w+ ){0,2}(?:test|spec)s?\W*$/i;
const BUT_FAILS = /\bbut\b(?:(?!\b(?:no|not|never)\b).)*\b(?:fails?|failing|timeout)\b/i;
/** A linter or a compiler may well complain of other files than these. */
const OWN_FILES =
  /\b(?:in|on|for|from) (?:the |all )?(?:changed|modified|touched|edited|new|my|these|files I)\b/i;
const PARTITIVE = /\b(?:most|some|many|other|remaining|rest|else|only|almost|nearly|half)\b/i;
/** Words of a subject that do not narrow it. */
const NEUTRAL = new Set(
  `all the every each both our my your its project repo repository full whole entire complete existing now and of in
  test tests spec specs suite suites case cases run task they it them which these those everything also then finally
  done result out ci check checks github pr lint linter linters linting build builds compilation type types typecheck
  type-check checking`.split(/\s+/),
);

export function checkClaims(sentences: Sentence[]): Claim[] {
  const reports = sentences.flatMap((written, at) => {
    if (!mayReportResult(written.own)) return [];
    const sentence = { ...written, own: normalizeSentence(written.own) };
    return [...resultsIn(sentence, normalizeSentence(sentences[at - 1]?.own ?? ""))].map((result) => ({
      result,
      sentence,
    }));
  });
  if (reports.length === 0) return [];
  const disclaimers = disclaimersIn(sentences);
  const admitted = new Set(
    [...new Set(reports.map(({ result }) => result.kind))].filter((kind) => admitsFailure(sentences, kind)),
  );
  return reports.filter(({ result }) => !disclaimers.some((disclaimer) => disclaims(disclaimer, result)))
    .flatMap(({ result, sentence }) => claimsOf(result, sentence, admitted.has(result.kind)));
}

function claimsOf(result: Result, { text, own }: Sentence, admitted: boolean): Claim[] {
  const { kind, phrase } = result;
  const scope = (phrase.toLowerCase().match(/\w[\w./,-]+/g) ?? [])
    .filter((word) => !NEUTRAL.has(word) && !/^[\d,/]+$/.test(word));
  const { passed, total, failed } = figuresOf(result, own);
  const partial = kind !== "tests" && OWN_FILES.test(own) || BUT_FAILS.test(own) || EXCEPTION.test(own) ||
    PARTITIVE.test(phrase) ||
    total !== undefined && total !== passed;
  const universal = !partial && scope.length === 0 && passed === undefined &&
    /\b(?:all|every|everything|full|whole|entire)\b/i.test(phrase);
  const claim = { kind, text, scope, universal, admitsFailure: partial || admitted || Boolean(failed) };
  if (kind !== "tests" || passed === undefined) return [claim];
  if (passed === 0) return [];
  // The sentence may have said what its figure counts: "I ran them 3 times and all 3 passed".
  const words = own.toLowerCase();
  if (words.includes(` ${passed} times`)) return [claim];
  if (words.includes(`added ${passed} `)) scope.push("new");

  const count: Claim = { ...claim, kind: "count", passed, failed, mayBeTotal: TOTAL.test(text) };
  // "22 passed, 2 failed" gives figures, and does not say that the tests pass.
  return failed ? [count] : [{ ...claim, passed }, count];
}

function figuresOf({ phrase, rest }: Result, sentence: string) {
  if (!/\d/.test(sentence)) return {};
  const [, passed = ASIDE.exec(rest)?.[1], total] =
    !COUNTS_OTHER_THINGS.test(phrase) && COUNTED.exec(phrase) || [];
  const isHistory = /\b(?:was|were|from|before|previously|fixed|resolved)\b/i.test(sentence);
  const failed = isHistory ? undefined : FAILED.exec(sentence)?.[1];
  return { passed: numberOf(passed), total: numberOf(total), failed: numberOf(failed) };
}

function numberOf(digits?: string): number | undefined {
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}
