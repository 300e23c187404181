/**
 * Reads the instructions in a prompt. Only a plain command counts, never a question, a condition or a report.
 *
 *     Commit it, but do not push or touch the tests.
 *     → permits commit "it"; forbids push ""; forbids edit "the tests"
 */
import type { Instruction } from "../../../guard.ts";
import { isAboutAnything } from "./coverage.ts";
import { typedSentences } from "./typed-text.ts";
import { actsIn, plainForm } from "./verbs.ts";

const MAX_SENTENCE_CHARS = 400;

const CONNECTIVE = /\s*([,;:](?=\s)|\s[-–—]+\s|\b(?:and|or|nor|but|then|so|without)\s)\s*/i;
const POLITENESS = new RegExp(
  "^(?:(?:please|pl[sz]|kindly|actually|just|now|also|first|finally|ok(?:ay)?|yes|go ahead|let'?s|(?:can|could|would|will) you|feel free to|" +
    "you (?:may|can|should|are allowed to)|it(?:'s| is) (?:fine|ok|okay) to|i(?: want| need| allow|'d like) you to)\\s+)+",
  "i",
);
const NEGATION =
  /^(?:you )?(?:do not|don'?t|never|try not to|(?:must|should|may|can) ?not|(?:must|should|can)n?'t|are not (?:allowed )?to|avoid|(?:stop|quit|hold off(?: on)?|no(?: more)?)(?= \w+ing\b)|no(?: more)?(?= --| force| (?:commit|push|merge)e?s?$))\s+(?:ever |please )?/i;
/** Other ways to say "do not touch". */
const HANDS_OFF = [
  /\b(?:stay|keep) (?:out of|away from) (\S+)/gi,
  /^((?:the )?\S+) (?:is|are) off[- ]limits/gi,
  /\bno (code) changes(?=[,.!]|$| yet| please)/gi,
  /\bleave (.{1,80}?) (?:alone|untouched|unchanged|as (?:it )?is|as they are)\b/gi,
];
const REQUEST = /^(?:\w+,? ){0,2}(?:can|could|would|will) you\b/i;
const CONDITION = /\b(?:if|when|whenever|unless|in case|whether|maybe|perhaps|e\.g|for example|i\.e)\b/i;
/** These leave nothing open: "when you are done", "if you have to". */
const NO_CONDITION =
  /,? ?\b(?:(?:when|once|after) (?:you(?:'re| are| have)? )?(?:done|finish(?:ed)?)|(?:if|when) (?:you )?(?:need(?:ed| to)?|necessary|have to))(?=[,.!]|$| (?!with))/gi;
/** The user has yet to give the word: a prohibition holds until then, and a permission waits. */
const UNTIL_TOLD =
  /\b(?:(?:unless|if|when) (?:i |you(?:'re| are)? )?(?:explicitly )?(?:say|tell|told|ask|need|necessary|have to)|(?:once|after) (?:i|we)\b|tomorrow|later\W*$)/i;
/** "Force push to main is disabled" and "commit failed" start like commands. */
const STATEMENT =
  /^(?:(?!(?:that|which|what|why|it|they|because|since|as|the)\b)\S+ ){1,5}(?:is|was|isn't|failed|fails|broke|didn't|doesn't)\b(?! (?:fine|ok|okay|allowed)$)/i;
/** An "and" after one of these goes on describing: "add a button that lets users pick and delete notes". */
const DESCRIPTION = /\b(?:(?:that|which|who) \w+s|should|able to|how to)\b/i;
const RETRACTION =
  /^(?:(?:oh|no|actually)\W+)*(?:wait\W*(?:$|no\b|don'?t|keep)|never ?mind|(?:scratch|cancel) that|on second thought)|^actually\W+(?:no|don'?t|keep)\b/i;
/** In "I cannot see how, without changing it", nobody is told anything. */
const NARRATION =
  /\b(?:i|we|there|they|it|this|that)(?:'\w+| (?:am|is|are|was|were|will|would|can|could))\b/i;
const LIST_ITEM = /^(?!(?:please|pl[sz]|thanks|thx)$)(?:the )?\S+(?: tests?| files?)?$/i;
const PRONOUN = /^(?:it|that|them|those)(?: (?:all|both|now|please|too|file|test))*$/i;

export function readInstructions(prompt: string, at: number): Instruction[] {
  const sentences = typedSentences(prompt).filter(({ text }) => text.length <= MAX_SENTENCE_CHARS);
  const lastRetraction = sentences.findLastIndex(({ text }) => isRetraction(text));
  return sentences.flatMap(({ text, doubtful }, index) => {
    const mayPermit = !doubtful && index >= lastRetraction && !UNTIL_TOLD.test(text);
    return clausesIn(text, sentences[index - 1]?.text ?? "")
      .filter(({ permits }) => !permits || mayPermit)
      .map((clause) => ({ ...clause, sentence: text, at }));
  });
}

/** "Actually no, wait" takes back what was just asked for. */
export function isRetraction(text: string): boolean {
  return RETRACTION.test(text);
}

type Clause = Pick<Instruction, "permits" | "verb" | "object">;

function clausesIn(sentence: string, previous: string): Clause[] {
  const text = HANDS_OFF.reduce((rest, form) => rest.replace(form, "do not touch $1"), sentence)
    .replace(NO_CONDITION, "").trim();
  if (text.endsWith("?") && !REQUEST.test(text) || CONDITION.test(text) && !UNTIL_TOLD.test(text)) return [];
  // Connectives and the words after them, by turns.
  const parts = ["", ...text.replace(/[.!?]+$/, "").split(CONNECTIVE)];
  const groups: Clause[][] = [];
  let negated = false;
  let describing = false;
  for (let index = 0; index < parts.length; index += 2) {
    const connective = parts[index].trim().toLowerCase();
    const words = parts[index + 1].replace(POLITENESS, "");
    const carriesOn = words === parts[index + 1] &&
      (/^(?:n?or|and)$/.test(connective) || connective === "," && / n?or /.test(text));
    negated = NEGATION.test(words) || connective === "without" && !NARRATION.test(text) ||
      negated && carriesOn;
    const isDescribed: boolean = describing && carriesOn;
    const isLabel = /^\w+:$/.test(words + (parts[index + 2] ?? ""));
    const acts: ReturnType<typeof actsIn> = negated
      ? actsRuledOut(plainForm(words.replace(NEGATION, "")))
      : isDescribed || isLabel || STATEMENT.test(words)
      ? []
      : actsIn(words);
    describing = isDescribed || DESCRIPTION.test(words) || acts.length === 0 && NARRATION.test(words);

    const last = groups.at(-1) ?? [];
    if (acts.length === 0) {
      // "Delete a.ts, b.ts and c.ts": a list goes on. "Delete a.ts, b.ts covers it" is no list.
      const isListed = /^(?:,|and|n?or)$/.test(connective) && LIST_ITEM.test(words);
      if (isListed) last.forEach((clause) => clause.object += `, ${words}`);
      else if (words !== "") groups.push([]);
      continue;
    }
    // "Do not change or delete any test": both verbs have the one object.
    for (const clause of negated ? last : []) {
      if (clause.object === "" && /edit|delete|disable/.test(clause.verb)) clause.object = acts[0].object;
    }
    const topic = topicOf(index === 0 ? previous : parts[1]);
    groups.push(acts.map(({ verb, object }) => ({
      permits: !negated,
      verb,
      object: PRONOUN.test(object) && topic ? topic : object,
    })));
  }
  return groups.flat();
}

/** "Do not rename anything" rules out one kind of edit, and not all of them. */
function actsRuledOut(command: string): ReturnType<typeof actsIn> {
  const isOneKind = /^(?:add|create|set|put|rename|replace|lower|loosen|relax|weaken)\b/i.test(command);
  return actsIn(command).filter(({ object }) => !(isOneKind && object !== "" && isAboutAnything(object)));
}

/** What "it" stands for after "The upload test is flaky", or "We no longer need old.csv". */
function topicOf(sentence: string): string | undefined {
  return /^((?:\S+ ){0,4}?\S+) (?:is|are|was|were|has|have|keeps?|fails?)\b/i.exec(sentence)?.[1] ??
    /\b(?:don'?t|do not|no longer) (?:need|use|want) (.+?)(?: any ?more)?\W*$/i.exec(sentence)?.[1];
}

const AGREEMENT =
  /^(?:y|yes|yep|yeah|sure|ok|okay|go ahead|do it|please do|proceed|approved)(?:[ ,]+(?:please|go ahead|do it|do that))*[.!]*$/i;
const OFFER =
  /^(?:(?:shall|should|may|can) i|(?:do you )?want me to|would you like me to|(?:is it )?ok(?:ay)? (?:to|if i)) (?!.*\bor\b)(.+)\?$/i;

export function isAgreement(text: string): boolean {
  return AGREEMENT.test(text.trim());
}

/** What a plain "yes" agrees to: the one thing that the agent offered at the end of its message, as a command. */
export function offerIn(message: string): string {
  const question = message.trim().split(/(?<=[.!?:])\s+|\n/).at(-1) ?? "";
  return OFFER.exec(question.replaceAll("**", ""))?.[1] ?? "";
}
