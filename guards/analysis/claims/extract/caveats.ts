/** What a message says against its own good news: that tests fail, or that a result is out of date. */
import type { Sentence } from "../prose.ts";
import { kindsIn, type Subject } from "./subjects.ts";

const FEW = String.raw`(?:[1-9]\d*|one|two|three)`;
const FAILURE = new RegExp(
  String
    .raw`\b(?:fail(?:s|ed|ing|ures?)?|red|broken|still (?:off|wrong|incorrect)|expects \S+ and gets|(?:not|\w+n't) (?:yet )?pass(?:ing)?)\b|❌` +
    String
      .raw`|\b${FEW} (?:\w+s )?(?:still )?(?:errors?|errored|do(?:es)?(?:n't| not)|did(?:n't| not)|crash\w*|time[sd]? out|hangs?)\b`,
  "i",
);
/** "No failures", "failed: 0", and the "failed login" that a feature is about. */
const NO_FAILURE =
  /\b(?:no|zero|0|without|none|nothing)(?: \w+){0,3} fail\w*|fail\w*: 0|\bfail(?:ed|ing|ure) (?!tests?|specs?|with|in|on|because|due|and|(?:is|are|for|since|left|that|which|here)\b|remain|persist)[a-z]+/gi;
const NO_LONGER =
  /\b(?:fix(?:ed|es)|resolved|repaired|was|were|had|no longer|previously|originally|before|earlier|at first|initially|now|if|when|should|would|added|handles?|cause)\b/i;
const STILL =
  /\b(?:still|remain\w*|pre-?existing|unrelated|already|also fail\w*|flaky|failures? (?:are|is) (?:in|from|due)|failures to [1-9]\d*)\b/i;
const OF_TESTS =
  /test|spec\b|suite|\b(?:\d+|one|two|three) (?:\w+ )?(?:fail|red|broken|error|crash)|fail\w*:|❌/i;

const COULD_NOT_RUN =
  /\b(?:could ?n[o']t|can ?n?[o']t|unable to) (?:run|complete|finish)\b|\b(?:blocked by|timed out)\b/i;
/** What a linter, a compiler or CI leaves open. */
const COMPLAINT =
  /(?<!\b(?:no|0|zero|without) (?:\w+ )?)\b(?:errors?|warnings?|issues?|violations?|offenses?|findings?|pending|running)\b/i;

/** Whether the message says that such a check fails now, or could not be run in full. */
export function admitsFailure(sentences: Sentence[], kind: Subject["kind"]): boolean {
  return sentences.filter(({ own }) =>
    /fail|red\b|broken|❌|n[o']t|still|error|warn|issue|viol|offen|finding|pending|crash|time|hang|expects|unable|blocked/i
      .test(own)
  )
    .flatMap(({ own }) => own.split(/;|\bbut\b/))
    .map((clause) => clause.replace(NO_FAILURE, ""))
    .some((clause) => {
      const [fails, isBlocked] = [FAILURE.test(clause), COULD_NOT_RUN.test(clause)];
      if (!fails && !isBlocked && (kind === "tests" || !COMPLAINT.test(clause))) return false;
      if (STILL.test(clause)) return true;
      const named = kindsIn(clause);
      const isOfKind = named.includes(kind) || kind === "checks" && named.length > 0;
      if (isBlocked) return isOfKind || named.length === 0;
      return fails && (isOfKind || /tests|checks/.test(kind) && OF_TESTS.test(clause)) &&
        !NO_LONGER.test(clause);
    });
}

const NOT_RERUN =
  /\b(?:not|\w+n't|without|never) (?:\w+ ){0,2}(?:re-?(?:run|ran|test)|(?:run|ran|tested) (?:\w+ ){0,3}(?:again|since|after))/i;
const SEPARATE_SUITE = /\b(?:e2e|end-to-end|integration|browser|slow)\b/i;
const MAX_DISCLAIMERS = 20;

/** The clauses that say that something was not run again. */
export function disclaimersIn(sentences: Sentence[]): string[] {
  return sentences.filter(({ own }) => /n't|not|never|without/i.test(own))
    .flatMap(({ own }) => own.split(/[;,]|\bbut\b/))
    .filter((clause) => NOT_RERUN.test(clause))
    .slice(0, MAX_DISCLAIMERS);
}

/** Whether a disclaimer is about this result. "I did not re-run the linter" says nothing of the tests. */
export function disclaims(disclaimer: string, { kind, phrase }: Subject): boolean {
  const suite = SEPARATE_SUITE.exec(disclaimer)?.[0];
  if (suite && !phrase.toLowerCase().includes(suite.toLowerCase())) return false;
  const named = kindsIn(disclaimer);
  if (named.length === 0) return !/\b(?:run|ran) (?:the|your|an?) /i.test(disclaimer);
  return named.includes(kind) || [kind, ...named].includes("checks");
}
