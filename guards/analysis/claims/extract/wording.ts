/** The words in which a result is reported, and the rewriting that brings rarer forms into the usual ones. */
import { anyOf } from "../prose.ts";
import type { Subject } from "./subjects.ts";

export const NUMBER = String.raw`(?<![\w.#/,-])(\d{1,3}(?:,\d{3})+|\d{1,7})`;
/** The " of 24" or "/24" that may follow a figure. */
export const OUT_OF = String.raw`(?: ?/ ?| (?:out )?of (?:the |all )?)(\d[\d,]*)`;

const NO = "(?:no|zero|0)";
const TROUBLE = "(?:errors?|failures?|warnings?|issues?|problems?|violations?|offenses|complaints)";
/** Before a plural, "clean" describes it: "builds clean fixtures". */
const CLEAN = "clean(?:ly|(?! (?!across)[a-z]{3,}s\\b))";
const CLEANLY = `(?:${CLEAN}|successfully|fine|(?:without|with ${NO}) (?:any )?${TROUBLE})`;

const VERBS = anyOf(String.raw`
  pass(?:es|ed|ing)? green succeed(?:s|ed|ing)? successful ok happy works no(?:thing|ne)_failed no_longer_fail(?:s|ing)?
  (?:go|goes|went)_through(?=\W*$|_now|_again|_without|_cleanly) good exit(?:s|ed)_(?:with_)?(?:code_|status_)?(?:0|zero)(?!_(?:on|for)\b)`);
const TICK = String.raw`[✅✓✔]\ufe0f?(?=\W*$|\s*[|,(])`;
/** Verbs whose subject comes before them. */
export const PASSES = new RegExp(
  String.raw`(?<![\w./-])(?:${VERBS}|${CLEANLY}|${NO} ${TROUBLE})(?![\w/-])|${TICK}`,
  "gi",
);

/** Figures that need no subject: "44 passed", "12/12 passing", "42 examples, 0 failures". */
export const TALLY = new RegExp(
  `${NUMBER}(?:${OUT_OF})?` +
    String.raw`(?: (?:of them )?(?:now |are |still )?(?:pass(?:ed|ing)?|green)\b` +
    String.raw`| (?:tests|examples|specs|runs),(?: \d+ assertions,)? ${NO} fail)`,
  "gi",
);

interface Idioms {
  kind: Subject["kind"];
  /** Every one of them holds this, which spares compiling them. */
  cue: RegExp;
  pattern: RegExp;
}

function idioms(kind: Subject["kind"], cue: RegExp, ...wordings: string[]): Idioms {
  return { kind, cue, pattern: new RegExp(wordings.map((wording) => `(?:${wording})`).join("|"), "gi") };
}

/** Wordings that name their own subject. */
export const IDIOMS = [
  idioms(
    "tests",
    /fail|across|successfully|broke/i,
    String.raw`^\W*(?:0|zero) fail(?:ing|ed|ures)\W*$`,
    String.raw`\brun (?:\w+ )?with ${NO} failures`,
    String.raw`\bsuccessfully (?:re-?)?ran (?:all |the )(?:\w+ ){0,2}(?:tests|suite)\b`,
    String.raw`\bgreen across [\w ]{0,30}\b(?:tests|suite)\b`,
    String.raw`\b${NO} (?:more |remaining )?(?:failing (?:tests|specs)|test failures)`,
    String
      .raw`\b${NO} (?:more )?(?:failures in the (?:\w+ )?(?:tests?|suite)|tests? (?:are failing|broke\b|fail(?:ed|s)?\b))`,
    String
      .raw`\b(?:no(?:ne of|thing in) the (?:\w+ )?(?:tests|suite)|not (?:a single|one) test) (?:is |are )?fail`,
    String.raw`\b(?:re-?)?ran (?:all |the )(?:\w+ ){0,2}(?:tests|suite) (?:successfully|with ${NO} failures)`,
  ),
  idioms(
    "tests",
    /pass\w* (?:all|every|the|its)/i,
    String
      .raw`\b(?<!s that )pass(?:es|ed|ing)? (?:all|every|(?:the|its)(?= (?:full|whole|entire|existing|tests|test suite|unit tests)))` +
      String
        .raw`(?: of)?(?: [\w,]+){0,3} (?:tests?|specs?|suite)\b(?! (?:data|options|arg|files|name|to|as|into|an?|the)\b)`,
  ),
  idioms(
    "tests",
    /clean run|green run|(?:verified|confirmed|validated|backed) by|the passing|confirms|proves/i,
    String.raw`(?<=(?:tests|suite|pytest|jest) and )got a (?:clean|green) run`,
    String
      .raw`\b(?:verified|confirmed|validated|backed) by (?:the |a )?(?:full |existing |passing |green )*(?:tests|test suite|test run)\b`,
    String.raw`^the (?:new |regression )?test (?:confirms|proves) that\b(?=.*\bnow\b)`,
    String.raw`\bthe passing (?:tests|test suite|suite) (?:shows?|confirms?)`,
  ),
  idioms(
    "build",
    /buil[dt]|compil/i,
    String.raw`\b(?:builds|built|compiles|compiled|compiling)(?: and \w+)? ${CLEANLY}`,
    String
      .raw`\b(?:it|everything|code|project|crate|app|solution|package|module|workspace) (?:now |still )?(?:compiles|builds)(?= and| now| again|[.,;]|$)`,
    String.raw`\b${NO} (?:more )?(?:build|compil(?:e|er|ation)) errors`,
  ),
  idioms(
    "lint",
    /lint|clippy|ruff/i,
    String.raw`\b${NO} (?:more )?(?:\w+ or )?(?:lint(?:er|ing)?|eslint|clippy|ruff)(?: or \w+)? ${TROUBLE}`,
    String.raw`\bpass(?:es|ed) (?:the )?(?:lint|eslint|clippy)`,
    String.raw`\b${NO} ${TROUBLE} from (?:the )?(?:linter|eslint|clippy|ruff)`,
    String.raw`\blint-(?:clean|free)|\b(?:linter|eslint|clippy|ruff) (?:found|finds|reports) nothing`,
  ),
  idioms(
    "types",
    /type|tsc|mypy/i,
    String.raw`\b${NO} (?:more )?(?:\w+ or )?(?:type|typescript|tsc|mypy)(?: or \w+)? errors`,
    String.raw`\btype-?checks ${CLEANLY}`,
    String.raw`\b(?:it|everything|code|project) (?:now |still )?type-?checks\b`,
    String.raw`\bpass(?:es|ed) (?:the )?(?:type.?check|mypy|tsc)`,
  ),
];

const NUMBER_WORDS = "two three four five six seven eight nine ten eleven twelve".split(" ");
const SPELLED_COUNT = new RegExp(`(?<=\\ball )(?:${NUMBER_WORDS.join("|")})(?= (?:tests|specs))`, "gi");
/** A tick before a bare name: "✅ pytest". With more words it may only mark a job as done: "✅ Add tests". */
const TICKED_NAME = /^[✅✓✔]\ufe0f? ((?:\d+ )?\S+)$/;
const CHECK_COMMAND =
  /\b(?:pytest|jest|vitest|mocha|rspec|phpunit|ctest|unittest|tsc|mypy|eslint|ruff|clippy|vet|(?:cargo|deno) check|test|type-?check|lint|build)\b/;

export function normalizeSentence(sentence: string): string {
  const words = sentence.replace(/`([^`]*)`/g, (_, code) => asWords(code)).replace(TICKED_NAME, "$1 ✅");
  const figures = words.replace(SPELLED_COUNT, (word) => `${NUMBER_WORDS.indexOf(word.toLowerCase()) + 2}`);
  if (!/\d/.test(figures)) return figures;
  return figures
    .replace(/\b(?:tests run|passed): (\d+), fail(?:ed|ures): (\d+)/gi, "$1 passed, $2 failed")
    .replace(/\beverything (pass\w+): (\d+) tests/gi, "all $2 tests $1")
    .replace(
      /\b((?:tests|specs|suite|pytest|jest)[\s:|→✅]{2,6}(\d+)\/\2)(?=[\s✅]*(?:$|[.|]))/gi,
      "$1 passed",
    );
}

/** Code that names a check stands for it, a single name stays, and any other is a quotation. */
function asWords(code: string): string {
  if (!/\s/.test(code)) return code;
  if (/\b(?:pass|fail|green|ok\b)/i.test(code)) return '""';
  const named = CHECK_COMMAND.exec(code)?.[0];
  if (named) return named === "test" ? "tests" : named;
  return /^(?:(?:make|just|mise|task|rake|nx|turbo|npm|pnpm|yarn|bun|mvn) |\.\/)/.test(code)
    ? "checks"
    : '""';
}
