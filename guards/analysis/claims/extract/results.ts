/** The places where a sentence reports, in the agent's own voice, that a check passed. */
import type { Sentence } from "../prose.ts";
import { asserts } from "./mood.ts";
import { type Subject, subjectsOf } from "./subjects.ts";
import { IDIOMS, PASSES, TALLY } from "./wording.ts";

export interface Result extends Subject {
  /** What follows the verb. */
  rest: string;
}

/** Words that report a result, and the text on either side of them. */
interface Match {
  lead: string;
  words: string;
  rest: string;
}

/** With an object, "pass" is another verb. */
const OBJECT =
  /^ (?:an?|the|its|their|each|every|this|that|these|those|in (?:an?|the \w+ (?:as|to))|through|along|over|up|around|data|null|none|undefined|""|(?!with|and|now|again)(?:\w+ ){2}(?:around|along)|\S+ (?:as|to|into)\b(?! expected| well| before))(?!\w)(?! time)/i;
/** With a condition, it is a prediction. */
const CONDITION =
  /^(?:(?! and )[^,;—]){0,30}\b(?:if|unless|once(?! (?:more|again))|when|until|only|regardless|vacuously|trivially|either way|whether|for you|on your)\b|^ ?(?:→|->|=>) ?[a-z]/i;
/** "…because the mock always returns true" criticises a test. */
const CRITICISM =
  /^ (?:by (?:accident|chance|luck|coincidence)|(?:for|with|even|despite)(?: \w+){0,3} (?:wrong|bug|broken)\b)|^,? because (?!.*\b(?:now|fix))(?=.*\b(?:always|never|mock|stub|nothing))/i;
/** "…, I think" and "…, though I have not run them" take it back. */
const AFTERTHOUGHT =
  /^,? (?:I (?:think|believe|assume|expect)|probably|presumably|according to)|^,? \(?(?:but|though|although) I \w+(?:n't| not) (?:\w+ )?(?:run|check|verif|confirm)\w* (?:them|that|this|it|anything)\b/i;
/** In "tests passing is required" and "3 passing tests were deleted", the sentence is about something else. */
const OWN_VERB = /^ (?:is (?:an?|not|the|required)|(?:tests|specs) (?:were|was|got|have been))\b/i;
/** A job on a list, which a tick marks as done: "Add tests ✅". */
const JOB =
  /^\W*(?:\[x\] )?(?:(?:I|we) )?(?:add|writ|wrote|rewr|updat|creat|refactor|port|migrat|split|mov)\w* /i;
/** A state of affairs that is over, or that is somewhere else. */
const THEN_OR_THERE =
  /\b(?:previously|earlier|originally|initially|at first|at the start|baseline|used to|last (?:time|week|month|night)|yesterday|(?<!as |like )before(?! and after| (?:committ|push|finish))|prior to|with the old|(?:on|in) (?:the )?(?:CI|(?:main|master)(?! (?!branch|too|and|as|but)\w)|upstream|GitHub|base branch)|CI (?:shows|reports|builds)|(?:last|previous) CI run|log (?:\w+ ){0,3}(?:shows|reports|has|ends))\b/i;
const HERE_AND_NOW = /\b(?:now|still|locally|again)\b/i;

/** `earlier` is the sentence before, for the sake of pronouns. */
export function* resultsIn(sentence: Sentence, earlier: string): Generator<Result> {
  for (const match of matchesOf(PASSES, sentence)) {
    const subjects = subjectsOf(match.lead, earlier, /^(?:no\w*|zero|0) fail/i.test(match.words))
      .filter((subject) => reportsRun(subject, match));
    if (subjects.length === 0 || !isReport(sentence, match)) continue;
    yield* subjects.map((subject) => ({ ...subject, rest: match.rest }));
  }
  if (/^(?:yes\W+)?pass(?:es|ed)[.!]?$/i.test(sentence.own) && earlier === "") {
    yield { kind: "checks", phrase: "", rest: "" };
  }
  for (const { kind, pattern } of IDIOMS.filter(({ cue }) => cue.test(sentence.own))) {
    for (const match of matchesOf(pattern, sentence)) {
      const object = /^pass\w* (.*)/i.exec(match.words)?.[1];
      if (isReport(sentence, match)) yield { kind, phrase: object ?? "", rest: match.rest };
    }
  }
  for (const match of /\d/.test(sentence.own) ? matchesOf(TALLY, sentence) : []) {
    if (!countsTests(match, `${sentence.under} ${earlier} ${sentence.own}`)) continue;
    if (isReport(sentence, match)) yield { kind: "tests", phrase: countedIn(match), rest: match.rest };
  }
}

function matchesOf(pattern: RegExp, { own }: Sentence): Match[] {
  return [...own.matchAll(pattern)].map(({ 0: words, index }) => ({
    lead: own.slice(0, index),
    words,
    rest: own.slice(index + words.length),
  }));
}

/** Whether the agent says that this is so, here and now. */
function isReport(sentence: Sentence, { lead, words, rest }: Match): boolean {
  if (!asserts(sentence, lead)) return false;
  if (
    /\w/.test(rest) &&
    [OBJECT, CONDITION, CRITICISM, AFTERTHOUGHT, OWN_VERB].some((sequel) => sequel.test(rest))
  ) return false;
  const clause = lead.split(/;|\bbut\b/).at(-1) + (words + rest).split(/[;,(]|\b(?:but|and(?! after))\b/)[0];
  return !THEN_OR_THERE.test(clause) || HERE_AND_NOW.test(clause);
}

/** Whether this verb, said of this subject, reports a run: "the tests look fine" and "the types are clean" do not. */
function reportsRun({ kind, phrase }: Subject, { lead, words, rest }: Match): boolean {
  if (kind === "checks" && !/^(?:all |the |\d+ )*(?:checks|everything|(?:it.* )?all)$/i.test(phrase)) {
    return false;
  }
  const verb = words.toLowerCase();
  if (
    /^(?:[✅✓✔]|cleanly)/.test(verb) &&
    (JOB.test(phrase) || /^[✅✓✔]/.test(verb) && phrase.split(" ").length > 2 && /\w: .* \| $/.test(lead))
  ) return false;
  // With a noun after them, these describe it: "tests: successful login, happy path".
  if (/^(?:happy|successful)$/.test(verb) && /^ (?!and|now|again|with|in|on|after|too|as)[a-z]/.test(rest)) {
    return false;
  }
  const ran = () =>
    /\b(?:ran|runs?|finish\w+|complete\w|exit\w*|back|reports?|reported|shows?)\W*$|[:|]\s*$/i.test(lead);
  if (verb === "good") return /(?:\bare|(?:\bare|[:|→—]) all) $/i.test(lead) && !/\w/.test(rest);
  if (verb === "fine" && (ran() || phrase === "everything" && kind === "tests")) return true;
  if (verb === "fine" || verb === "works") return kind === "build" && !/^ (?:by|like|as|on|with)/.test(rest);
  if (verb === "successfully") return ran();
  if (verb.startsWith("clean") || verb === "ok") {
    const isTidiness = /\b(?:tests|specs|types)$/i.test(phrase) &&
      (/look/i.test(lead.slice(-12)) || /^ and \w+(?: now)?\W*$/.test(rest));
    return !isTidiness && !(verb === "ok" ? /^ (?:with|to|as)\b/ : /^ (?:up|the|out)\b/).test(rest);
  }
  if (kind === "tests" && /^(?:no|0|zero) /.test(verb)) return verb.includes("fail");
  // "This test passes…" and "it passed because…" are how one explains a test, too.
  const explains = verb === "passes" && /\b(?:this|that|each|the) (?:test|spec)$/i.test(phrase) ||
    verb === "passed" && rest.startsWith(" because");
  return !explains || HERE_AND_NOW.test(lead + rest);
}

/** "24 passed" counts tests. "Step 2 passed" and "120 passed validation" do not. */
function countsTests({ lead, words, rest }: Match, surroundings: string): boolean {
  const countsOthers =
    /\b(?:step|row|record|line|port|phase|version|case|check|#)s? ?$|\b(?:suites|files):? +$/i.test(lead);
  const hasObject = /^ (?!tests|specs|in\b|and|with|on\b|now|after|locally|across|total)[a-z]/i.test(rest);
  if (countsOthers || hasObject && !/fail/i.test(words)) return false;
  return /test|spec|suite|assert|fail|skip|jest|mocha|result/i.test(surroundings) ||
    /^\W*(?:(?:all|done)\W+)?$/i.test(lead);
}

/** What a tally counts, as a noun phrase: "all 24", "22 of 24", "3 new". */
function countedIn({ lead, words, rest }: Match): string {
  const figures = words.replace(/ (?!of|out|the|\d|\/).*/, "");
  const areSome = /\b(?:new|added|other|remaining)\b[^,;]{0,30}$/i.test(lead) &&
    /ing tests/i.test(words + rest);
  return `${/\ball $/i.test(lead) ? "all " : ""}${figures}${areSome ? " new" : ""}`;
}
