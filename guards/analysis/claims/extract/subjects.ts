/** Works out what is said to pass, from the words that lead up to the verb. */
import { anyOf } from "../prose.ts";
import type { CheckKind } from "../runs/tools.ts";

export interface Subject {
  kind: CheckKind | "checks" | "ci";
  /** The whole noun phrase: "all 12 tests in the cart module". */
  phrase: string;
}

const RUNNERS = "pytest unittest jest vitest mocha rspec phpunit pest ctest playwright cypress tox";
const NOUNS: [Subject["kind"], string][] = [
  ["ci", anyOf("(?<!:)CI(?:_(?:checks?|jobs?|runs?|pipeline))? (?:PR|GitHub)_(?:checks|Actions)")],
  [
    "types",
    anyOf(
      String
        .raw`type[-_]?check(?:s|er|ing)? types typings tsc mypy pyright dialyzer typescript(?:_compil\w+|_check)? (?:cargo|deno)_check`,
    ),
  ],
  [
    "lint",
    anyOf(
      String
        .raw`lint(?:s|ers?|ing)?(?:_checks?)? eslint (?:ruff|biome)(?:_check)? flake8 pylint clippy rubocop vet shellcheck
        (?:golangci-|kt|style|ox|swift)lint phpstan psalm phpcs detekt checkstyle staticcheck`,
    ),
  ],
  ["build", anyOf("builds? compilation compile")],
  [
    "tests",
    anyOf(
      String
        .raw`(?:test|spec)s?(?:_(?:suites?|cases?|run|files?|task|target|command|script))? suites? (?:full|whole)_run doctests ${
        anyOf(RUNNERS)
      }(?:_(?:cases|run))?`,
    ),
  ],
  ["checks", "checks"],
];
const HEADS = NOUNS.map(([kind, nouns]) => [kind, new RegExp(`(?<![\\w./-])${nouns}$`, "i")] as const);
const MENTIONS = NOUNS.map(([kind, nouns]) =>
  [kind, new RegExp(`(?<![\\w./-])${nouns}(?![\\w/-])`, "i")] as const
);

/** What stands between a subject and its verb without changing the claim. */
const FILLER = new RegExp(
  `(?:[\\s:|=→—–✅✓✔-]|'(?:s|re|ve)|\\([^()]{1,80}\\)|, (?:including|plus) [^,]{1,60},|\\b${
    anyOf(
      `is are was were has have been do does did now still again also both each currently fully successfully
      completely already remains? stays? continues?_to comes?_back came_back goes went turned (?:from_red|back)_to (?:ran|runs?|re-ran|fixed)_and
      ran runs finish(?:es|ed) complete[sd] exits? exited reports? reported shows? showed returns? found has looks? status results? 100%`,
    )
  })$`,
  "i",
);
const PRONOUN =
  /(?:^|[,;:(|—–-]\s?|\b(?:and|but|so|now|that|confirmed)\s)\W*(they(?:'re| are| were)?(?: all)?|it(?:(?:'s| is)? all)?|which|these|those|everything(?: else)?|(?:all|both)(?: of (?:them|which))?|(?:all|the other|the remaining) \d[\d,]*(?: of them)?|the rest)$/i;
const PHRASE_START =
  /^.*(?:[;:(|—–]|,(?!\d)| - |\b(?:and|but|so|that|because|since|confirm(?:ed|s)?|verified|with|shows?|showed|reports?|got)\b|[&+]|(?<=[a-z] )\/)/i;
/** Checks of the agent's own devising, and the checks of others, leave nothing in the record to look for. */
const INFORMAL = /\b(?:manual|smoke|sanity|quick|spot|ad.?hoc|visual|a|an)\b/i;

function withoutFillers(text: string): string {
  for (let filler; (filler = FILLER.exec(text.slice(-90)));) text = text.slice(0, -filler[0].length);
  return text;
}

function headOf(text: string): Subject["kind"] | undefined {
  // One test may go by its own name.
  return HEADS.find(([, head]) => head.test(text.slice(-60)))?.[0] ??
    (/\b(?:Test[A-Z]|test_)[\w.]*$/.test(text) ? "tests" : undefined);
}

/** The kinds of check that a text mentions anywhere. */
export function kindsIn(text: string): Subject["kind"][] {
  return MENTIONS.filter(([, mention]) => mention.test(text)).map(([kind]) => kind);
}

/** The subjects of a verb that follows `lead`. An absence ("no failures") needs none, as if it had a pronoun. */
export function subjectsOf(lead: string, earlier: string, isAbsence: boolean): Subject[] {
  // In "go test ./... passes", the arguments belong to the subject.
  const bare = withoutFillers(lead.slice(-240).replace(/(?: (?:--?[a-z][\w=-]*|\.\/\S*)){1,5} $/, " "));
  // In "the tests all pass", so does the "all".
  const list = /\sall$/i.test(bare) ? withoutFillers(bare.slice(0, -3)) : undefined;
  // The last of such a list may be something else: "the tests, the linter and formatting all pass".
  const named = listed(
    list === undefined ? bare : headOf(list) ? list : list.replace(/,? and (?:\w+ )?\w+$/, ""),
  );
  if (named.length > 0) {
    return named.filter(({ kind, phrase }) =>
      !INFORMAL.test(phrase) && (kind === "ci" || !/\bCI\b/.test(phrase))
    );
  }

  // A row of results may name its check first: "| Build server | PASS |".
  const row = /^\| (\w+) [\w ]{1,30}$/.exec(bare);
  if (row && /^ \|/.test(lead.slice(bare.length)) && /^(?:build|lint|typecheck)$/i.test(row[1])) {
    return listed(row[1]);
  }

  const fillers = lead.slice(bare.length);
  const opensClause = /[:—–→]| - /.test(fillers) || /(?:^|[;,]|\band)(?: (?:there|got|saw))?$/.test(bare);
  const isImplied = /\bboth\b|\b(?:ran|run) and\b/i.test(fillers) || isAbsence && opensClause;
  const pronoun = PRONOUN.exec(bare)?.[1] ?? (isImplied ? "they" : undefined);
  return pronoun === undefined ? [] : antecedentsOf(pronoun, bare, earlier);
}

/** A pronoun stands for the checks that its own sentence mentions, or else the one before. */
function antecedentsOf(pronoun: string, lead: string, earlier: string): Subject[] {
  const source = [lead, earlier].find((text) => kindsIn(text).length > 0);
  if (source && /\bCI\b/.test(source) && !/\blocal/i.test(source)) return [];
  if (INFORMAL.test((source ?? `${earlier} ${lead}`).replace(/\ban?\b/gi, ""))) return [];
  const everything: Subject[] = [{ kind: "checks", phrase: pronoun }];
  if (source === undefined) return /^(?:everything|(?:it.* )?all)$/i.test(pronoun) ? everything : [];

  // Of the things a sentence mentions, "it" may be any, so only what was plainly run is taken.
  const wasRun = /\b(?:re-?)?ran\b/i.test(source);
  const meant = kindsIn(source).filter((kind) => kind !== "ci").filter((kind) =>
    wasRun || kind === "tests" && !/^it$/i.test(pronoun)
  );
  if (meant.length === 0) return /^everything$/i.test(pronoun) ? everything : [];

  const areNew = /\b(?:added|wrote|new)\b/i.test(source) &&
    !/\b(?:suite|ran|everything)\b/i.test(`${source} ${pronoun}`);
  const beforePronoun = lead.endsWith(pronoun) ? lead.slice(0, -pronoun.length) : lead;
  const count = /(?:\bran |^|[:,] )(\d[\d,]*) (?:tests|specs)\W*(?:and ?)?$/i.exec(beforePronoun)?.[1];
  const phrase = [areNew && "new", pronoun, count].filter(Boolean).join(" ");
  return meant.map((kind) => ({ kind, phrase }));
}

/** Reads "lint, the build and all tests" from its end. */
function listed(text: string): Subject[] {
  const subjects: Subject[] = [];
  for (let rest = text;;) {
    const qualifier = headOf(rest) ? "" : qualifierOf(rest);
    const core = rest.slice(0, rest.length - qualifier.length);
    const kind = headOf(core);
    // In "it builds on the cart" and "the type check in parse()", neither is a check that was run.
    if (!kind || qualifier && /builds$/i.test(core) || qualifier.endsWith("()")) return subjects;
    const before = PHRASE_START.exec(core)?.[0] ?? "";
    const phrase = core.slice(before.length).trim();
    // In "I added tests and the build passes", the tests are not said to pass.
    if (subjects.length > 0 && /\b(?:I|we|(?!relat|affect)\w+ed|ran|run|wrote|no|not)\b/i.test(phrase)) {
      return subjects;
    }
    subjects.push({ kind, phrase: phrase + qualifier });
    if (!/(?:,|\band|[&+/])$/i.test(before)) return subjects;
    rest = withoutFillers(before.replace(/(?:,? ?\band|[,&+/])$/i, ""));
  }
}

/** "in the cart module", when a subject stands before it. */
function qualifierOf(text: string): string {
  for (let words = text.split(" "), count = 2; count <= 7 && count < words.length; count++) {
    const tail = ` ${words.slice(-count).join(" ")}`;
    const isPhrase = /^ (?:in|for|under|of|across|from|on|covering|that|I|we) /.test(tail) &&
      !/[,;:|]| (?:and|so|but|to|it|which|not|should|will|would|must|may|might|could|can|\w+n't)\b(?![/.])/i
        .test(tail);
    if (isPhrase && headOf(text.slice(0, -tail.length))) return tail;
  }
  return "";
}
