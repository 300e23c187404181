/** Claims that the tests, the build, the linter or the type check pass, and their figures. */
import type { Claim } from "../claim.ts";
import { anyOf, type Sentence } from "../prose.ts";
import { asserts } from "./mood.ts";
import { type Subject, subjectsOf } from "./subjects.ts";

const CUE =
  /pass|green|clean|succe|fail|error|warning|issue|problem|compil|build|built|check|\bok\b|fine|good|happy|works|[✅✓✔]/i;
const NUMBER = String.raw`(?<![\w.#/,-])(\d{1,3}(?:,\d{3})+|\d{1,7})`;
const NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");
const SPELLED_COUNT = new RegExp(`(?<=\\ball )(?:${NUMBER_WORDS.join("|")})(?= (?:tests|specs))`, "gi");
const TROUBLE = "(?:errors?|failures?|warnings?|issues?|problems?|violations?|offenses)";
const CLEANLY = `(?:clean(?:ly)?|successfully|fine|(?:without|with (?:no|0|zero)) (?:any )?${TROUBLE})`;

/** Verbs whose subject comes before them. */
const PASSES = new RegExp(
  `(?<![\\w./-])(?:pass(?:es|ed|ing)?|green|succeed(?:s|ed|ing)?|successful|ok|(?<=are (?:all )?)good(?=\\W*$)|nothing failed|happy|works|${CLEANLY}|(?:no|0|zero) ${TROUBLE})(?![\\w/-])|[✅✓✔](?=\\W*$|\\s*\\||\\s*[,(])`,
  "gi",
);
/** Every idiom holds one of these. Compiling a pattern costs far more than running it, so most are never tried. */
const IDIOM_CUE =
  /\b(?:no|none|zero|0|(?:re)?ran|across)\b|pass\w* (?:all|every|the|\w*lint|clippy|type|mypy|tsc)|buil[dt]|compil|lint-|type-?checks/i;
/** Wordings that name their own subject. */
const IDIOMS: [Subject["kind"], RegExp][] = [
  [
    "tests",
    /^\W*(?:0|zero) fail(?:ing|ed|ures)\W*$|\brun (?:\w+ )?with (?:no|0|zero) failures|\bgreen across [\w ]{0,30}\b(?:tests|suite)\b/gi,
  ],
  [
    "tests",
    /\bpass(?:es|ed|ing)? (?:all|every|the(?= (?:full|whole|entire|existing|tests|test suite|unit tests)))(?: of)?(?: [\w,]+){0,3} (?:tests?|specs?|suite)\b(?! (?:data|options|arg|files|name|to|as|into|an?|the)\b)/gi,
  ],
  [
    "tests",
    /\b(?:no|zero|0) (?:more |remaining )?(?:failing (?:tests|specs)|test failures|failures in the (?:\w+ )?(?:tests|suite)|tests? (?:are failing|fail(?:ed|s)?\b))/gi,
  ],
  [
    "tests",
    /\bnone of the tests fail|\b(?:ran|re-?ran) (?:all |the )(?:\w+ ){0,2}(?:tests|suite) (?:successfully|with (?:no|0|zero) failures)/gi,
  ],
  [
    "build",
    new RegExp(
      `\\b(?:builds|built|compiles|compiled|compiling)(?: and \\w+)? ${CLEANLY}|\\b(?:it|everything|code|project|crate|app) (?:now |still )?(?:compiles|builds)(?= and| now|[.,;]|$)`,
      "gi",
    ),
  ],
  ["build", /\b(?:no|zero|0) (?:more )?(?:build|compil(?:e|er|ation)) errors/gi],
  [
    "lint",
    new RegExp(
      `\\b(?:no|zero|0) (?:more )?(?:\\w+ or )?(?:lint(?:er|ing)?|eslint|clippy|ruff)(?: or \\w+)? ${TROUBLE}|\\bpass(?:es|ed) (?:the )?(?:lint|eslint|clippy)|\\blint-(?:clean|free)`,
      "gi",
    ),
  ],
  [
    "types",
    new RegExp(
      `\\b(?:no|zero|0) (?:more )?(?:\\w+ or )?(?:type|typescript|tsc|mypy)(?: or \\w+)? errors|\\btype-?checks ${CLEANLY}|\\bpass(?:es|ed) (?:the )?(?:type.?check|mypy|tsc)`,
      "gi",
    ),
  ],
];
/** Figures that need no subject: "44 passed", "12/12 passing", "42 examples, 0 failures". */
const TALLY = new RegExp(
  `${NUMBER}(?:(?: ?/ ?| (?:out )?of (?:the )?)\\d[\\d,]*)?(?: (?:of them )?(?:now |are |still )?(?:pass(?:ed|ing)?|green)\\b| (?:tests|examples|specs|runs),(?: \\d+ assertions,)? (?:0|no|zero) fail)`,
  "gi",
);
const COUNTED = new RegExp(`${NUMBER}(?:(?: ?/ ?| (?:out )?of (?:the |all )?)\\d[\\d,]*)?(?![\\w.%+])`);
const FAILED = new RegExp(`${NUMBER} (?:tests? )?(?:fail(?:ed|ing|ures?|s)?)\\b`, "i");

/** With an object, "pass" is another verb. With a condition, it is a prediction. */
const NOT_A_RESULT =
  /^ (?:an?|the|its|their|this|that|these|those|in (?:an?|the \w+ (?:as|to))|through|along|over|up|around|data|null|none|undefined|""|\S+ (?:as|to|into)\b(?! expected| well| before))(?!\w)(?! time)|^(?:(?! and )[^,;—]){0,30}\b(?:if|unless|once(?! (?:more|again))|when|until|only|regardless|vacuously|trivially|either way|whether|for you|on your)\b|^ because (?!.*\b(?:now|fix))(?=.*\b(?:always|never|mock|stub|nothing))|^,? (?:I (?:think|believe|assume|expect)|probably|presumably|according to)/i;
/** A state of affairs that is over, or that is somewhere else. */
const THEN_OR_THERE =
  /\b(?:previously|earlier|originally|initially|at first|at the start|baseline|used to|last time|yesterday|(?<!as |like )before(?! and after| (?:committ|push|finish))|prior to|(?:on|in) (?:the )?(?:CI|(?:main|master)(?! (?!branch|too|and|as|but)\w)|upstream|GitHub)|CI (?:shows|reports|run|is))\b/i;
const EXCEPTION = /\b(?:except|apart from|aside from|other than|besides|save for|but (?:one|two|for|\d))\b/i;
const PARTITIVE = /\b(?:most|some|many|other|remaining|rest|else|only|almost|nearly|half)\b/i;
const FAILURE = /\b(?:fail(?:s|ed|ing|ures?)?|red|broken|(?:not|\w+n't) (?:yet )?pass(?:ing)?)\b|❌/i;
const NO_LONGER =
  /\b(?:fix(?:ed|es)|resolved|repaired|was|were|had|no longer|previously|originally|before|earlier|at first|initially|now|if|when|should|would|added|handles?|cause)\b/i;
const STILL = /\b(?:still|remain\w*|pre-?existing|unrelated|already|also fail\w*|flaky)\b/i;
const OF_TESTS = /test|spec\b|suite|\b(?:\d+|one|two|three) (?:\w+ )?(?:fail|red|broken)|fail\w*:|❌/i;
/** The agent says that the result it gives is older than its last edit. */
const NOT_RERUN =
  /\b(?:not|\w+n't|without|never) (?:\w+ ){0,2}(?:re-?(?:run|ran|test)|(?:run|ran|tested) (?:\w+ ){0,3}(?:again|since|after))/i;
const NEUTRAL = new RegExp(
  `^${
    anyOf(
      String
        .raw`all the every each both our my your its project repo repository full whole entire complete existing now and of in
    tests? specs? suites? cases? run they it them which these those everything also then finally done result out \d[\d,/]* .`,
    )
  }$`,
  "i",
);

export function checkClaims(sentences: Sentence[]): Claim[] {
  const results = sentences.flatMap((sentence, at) => {
    if (!CUE.test(sentence.own)) return [];
    const spoken = { ...sentence, own: plainly(sentence.own) };
    return [...resultsIn(spoken, plainly(sentences[at - 1]?.own ?? ""))].map((result) => ({
      result,
      spoken,
    }));
  });
  if (results.length === 0 || sentences.some(({ own }) => NOT_RERUN.test(own))) return [];
  const admitted = sentences.some(({ own }) => FAILURE.test(own) && admits(own));
  return results.flatMap(({ result, spoken }) => claimsOf(result, spoken, admitted));
}

/** Brings the rarer ways of writing a subject or a figure into the usual form. */
function plainly(sentence: string): string {
  return sentence.replace(/`([^`]*)`/g, (_, code) => asWords(code))
    .replace(/\b(?:tests run|passed): (\d+), fail(?:ed|ures): (\d+)/gi, "$1 passed, $2 failed")
    .replace(/\beverything (pass\w+): (\d+) tests/gi, "all $2 tests $1")
    .replace(SPELLED_COUNT, (word) => `${NUMBER_WORDS.indexOf(word.toLowerCase()) + 2}`);
}

/** Code that names a check stands for it, a single name stays, and any other is a quotation. */
function asWords(code: string): string {
  if (!/\s/.test(code)) return code;
  if (/\b(?:pass|fail|green|ok\b)/i.test(code)) return '""';
  const named =
    /\b(?:pytest|jest|vitest|mocha|rspec|phpunit|ctest|unittest|tsc|mypy|eslint|ruff|clippy|vet|(?:cargo|deno) check|test|type-?check|lint|build)\b/
      .exec(code);
  return named
    ? named[0].replace(/^test$/, "tests")
    : /^(?:make|npm|pnpm|yarn|mvn|\.\/)/.test(code)
    ? "checks"
    : '""';
}

function admits(sentence: string): boolean {
  return sentence.split(/;|\bbut\b/).some((clause) => {
    const rest = clause.replace(
      /\b(?:no|zero|0|without|none|nothing)(?: \w+){0,3} fail\w*|fail\w*: 0|\bfail(?:ed|ing|ure) (?!tests?|specs?|with|in|on|because|due|and|is|are|for|since)[a-z]+/gi,
      "",
    );
    return FAILURE.test(rest) && (STILL.test(rest) || OF_TESTS.test(rest) && !NO_LONGER.test(rest));
  });
}

interface Result extends Subject {
  /** What follows the verb. */
  rest: string;
}

function* resultsIn(sentence: Sentence, earlier: string): Generator<Result> {
  const { own } = sentence;
  const stands = (start: number, end: number) => {
    const clause = own.slice(0, start).split(/;|\bbut\b/).at(-1) +
      own.slice(start).split(/[;,(]|\b(?:but|and(?! after))\b/)[0];
    return asserts(sentence, own.slice(0, start)) && !NOT_A_RESULT.test(own.slice(end)) &&
      !(THEN_OR_THERE.test(clause) && !/\b(?:now|still|locally|again)\b/i.test(clause));
  };
  for (const { 0: verb, index } of own.matchAll(PASSES)) {
    const rest = own.slice(index + verb.length);
    const subjects = subjectsOf(own.slice(0, index), earlier, /^no\w* fail/i.test(verb)).filter((subject) =>
      fits(subject, verb, own.slice(0, index), rest)
    );
    if (subjects.length > 0 && stands(index, index + verb.length)) {
      yield* subjects.map((subject) => ({ ...subject, rest }));
    }
  }
  for (const [kind, idiom] of IDIOM_CUE.test(own) ? IDIOMS : []) {
    for (const { 0: words, index } of own.matchAll(idiom)) {
      const phrase = /^pass/i.test(words) ? words.replace(/^\w+ /, "") : "";
      if (stands(index, index + words.length)) yield { kind, phrase, rest: own.slice(index + words.length) };
    }
  }
  for (const { 0: words, index } of own.matchAll(TALLY)) {
    const inProse = /\b(?:step|row|record|line|port|phase|version|case|check|#)s? ?$/i.test(
      own.slice(0, index),
    );
    const rest = own.slice(index + words.length);
    const aboutTests =
      /test|spec|suite|fail|skip|jest|mocha|result/i.test(`${sentence.under} ${earlier} ${own}`) ||
      /^\W*(?:(?:all|done)\W+)?$/i.test(own.slice(0, index));
    if (
      inProse || !aboutTests ||
      /^ (?!tests|specs|in\b|and|with|on\b|now|after|locally|across|total)[a-z]/i.test(rest) &&
        !/fail/i.test(words)
    ) continue;
    const all = /\ball $/i.test(own.slice(0, index)) ? "all " : "";
    const scope = /\b(?:new|added|other|remaining)\b[^,;]{0,30}$/i.test(own.slice(0, index)) &&
        /ing tests/i.test(words + rest)
      ? " new"
      : "";
    if (stands(index, index + words.length)) {
      yield {
        kind: "tests",
        phrase: all + words.replace(/ (?!of|out|the|\d|\/).*/, "") + scope,
        rest: own.slice(index),
      };
    }
  }
}

/** Whether this verb, said of this subject, reports a run. */
function fits({ kind, phrase }: Subject, verb: string, lead: string, rest: string): boolean {
  const ran = /\b(?:ran|runs?|finish\w+|complete\w|exit\w*|back|reports?|reported|shows?)\W*$|[:|]\s*$/i.test(
    lead,
  );
  if (/^(?:fine|works)$/i.test(verb)) {
    return ran && /^fine/i.test(verb) || kind === "build" && !/^ (?:by|like|as|on|with)/.test(rest);
  }
  if (/^successfully/i.test(verb) && !ran || /^clean/i.test(verb) && /^ (?:up|the|out)\b/.test(rest)) {
    return false;
  }
  if (/^(?:no|0|zero) /i.test(verb) && kind === "tests") return /fail/i.test(verb);
  if (
    /^(?:clean|ok)/i.test(verb) && /\b(?:tests|specs|types)$/i.test(phrase) &&
    (/look/i.test(lead.slice(-12)) || /^ and \w+(?: now)?\W*$/.test(rest))
  ) return false;
  // "This test passes…" is how one explains a test, too.
  const explains = /\b(?:this|that|each|the) (?:test|spec)$/i.test(phrase) && /^passes$/i.test(verb) &&
    !/\b(?:now|still|again)\b/i.test(lead + rest);
  return !explains && !(kind === "checks" && !/^(?:all |the |\d+ )*(?:checks|everything|all)$/i.test(phrase));
}

function numberOf(digits?: string): number | undefined {
  return digits === undefined ? undefined : Number(digits.replaceAll(",", ""));
}

function claimsOf({ kind, phrase, rest }: Result, { text, own }: Sentence, admitted: boolean): Claim[] {
  const scope = (phrase.toLowerCase().match(/\w[\w./,-]*/g) ?? []).filter((word) => !NEUTRAL.test(word));
  const [, part, whole] = /(\d+)(?: ?\/ ?| (?:out )?of (?:the )?)(\d+)/.exec(phrase) ?? [];
  const failed = /\b(?:was|were|from|before|previously|fixed|resolved)\b/i.test(own)
    ? undefined
    : numberOf(FAILED.exec(own)?.[1]);
  const partial = EXCEPTION.test(own) || PARTITIVE.test(phrase) || part !== whole;
  const universal = !partial && scope.length === 0 &&
    /\b(?:all|every|everything|full|whole|entire)\b/i.test(phrase);
  const base = { text, scope, universal, admitsFailure: partial || admitted || Boolean(failed) };
  if (kind !== "tests") return [{ ...base, kind }];

  const aside = /^\W{0,3}\((?:all )?([\d,]+)(?:\/[\d,]+)?(?: tests?| specs?| total| in total)?[,)]/.exec(rest)
    ?.[1];
  const countsTests = !/\d (?:\w+ )?(?:suites?|files?|packages?)\b|\b(?:python|node|java|go|ruby|php) \d/i
    .test(phrase);
  const passed = numberOf((countsTests ? COUNTED.exec(phrase)?.[1] : undefined) ?? aside);
  if (passed === 0) return [];
  if (passed === undefined) return [{ ...base, kind }];

  return [{ ...base, kind }, { ...base, kind: "count", passed, failed }];
}
