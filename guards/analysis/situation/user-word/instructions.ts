/**
 * Reads the instructions in a prompt. Only a plain command counts, never a question, a condition or a report.
 *
 *     Commit it, but do not push or touch the tests.
 *     → permits commit "it"; forbids push ""; forbids edit "the tests"
 */
import type { Instruction } from "../../../guard.ts";
import { type TypedSentence, typedSentences } from "./typed-text.ts";
import { actsIn, plainForm } from "./verbs.ts";

const MAX_SENTENCE_CHARS = 400;

const CONNECTIVE = /\s*([,;:](?=\s)|\s[-–—]+\s|\b(?:and|or|nor|but|then|so|without)\s)\s*/i;
const POLITENESS = new RegExp(
  "^(?:(?:please|just|now|also|first|finally|ok(?:ay)?|yes|go ahead|let'?s|(?:can|could|would|will) you|feel free to|" +
    "you (?:may|can|should|are allowed to)|it(?:'s| is) (?:fine|ok|okay) to|i(?: want| need| allow|'d like) you to)\\s+)+",
  "i",
);
const NEGATION =
  /^(?:you )?(?:do not|don'?t|never|(?:must|should|may|can) ?not|(?:must|should|can)n?'t|are not (?:allowed )?to|avoid|no(?= --|\s\w+ing\b| force))\s+(?:ever |please )?/i;
const REQUEST = /^(?:\w+,? ){0,2}(?:can|could|would|will) you\b/i;
const CONDITION = /\b(?:if|when|whenever|unless|in case|whether|maybe|perhaps|e\.g|for example|i\.e)\b/i;
/** This condition is the user's own say. */
const UNTIL_TOLD =
  /\b(?:unless|if|when) (?:i |you(?:'re| are)? )?(?:say|tell|told|ask|need|necessary|have to)/i;
/** In "I cannot see how, without changing it", nobody is told anything. */
const NARRATION =
  /\b(?:i|we|there|they|it|this|that)(?:'\w+| (?:am|is|are|was|were|will|would|can|could))\b/i;
const PRONOUN = /^(?:it|that|them|those)(?: (?:all|both|now|please|too|file|test))*$/i;

export function readInstructions(prompt: string, at: number): Instruction[] {
  const sentences = typedSentences(prompt).filter(({ text }) => text.length <= MAX_SENTENCE_CHARS);
  return sentences.flatMap((sentence, index) =>
    instructionsIn(sentence, sentences[index - 1]?.text ?? "").map((one) => ({
      ...one,
      sentence: sentence.text,
      at,
    }))
  );
}

type Clause = Pick<Instruction, "permits" | "verb" | "object">;

function instructionsIn({ text, doubtful }: TypedSentence, previous: string): Clause[] {
  if (text.endsWith("?") && !REQUEST.test(text) || CONDITION.test(text) && !UNTIL_TOLD.test(text)) return [];
  const parts = ["", ...text.replace(/[.!?]+$/, "").split(CONNECTIVE)];
  const groups: Clause[][] = [];
  let negated = false;
  for (let index = 0; index < parts.length; index += 2) {
    const connective = parts[index].trim().toLowerCase();
    const words = parts[index + 1].replace(POLITENESS, "");
    const carriesOn = /^(?:n?or|and)$/.test(connective) || connective === "," && / n?or /.test(text);
    negated = NEGATION.test(words) || connective === "without" && !NARRATION.test(text) ||
      negated && carriesOn && words === parts[index + 1];
    const command = words.replace(NEGATION, "");
    const acts = actsIn(negated ? plainForm(command) : command);

    const last = groups.at(-1) ?? [];
    if (acts.length === 0) {
      // "Delete a.ts, b.ts and c.ts": a list goes on. "Delete a.ts, b.ts covers it" is no list.
      const isListed = /^(?:,|and|n?or)$/.test(connective) &&
        /^(?:the )?\S+(?: tests?| files?)?$/.test(words);
      if (isListed && words !== "please") last.forEach((clause) => clause.object += `, ${words}`);
      else if (words !== "") groups.push([]);
      continue;
    }
    // "Do not change or delete any test": both verbs have the one object.
    for (
      const clause of last.filter(({ object, verb }) =>
        object === "" && negated && /edit|delete|disable/.test(verb)
      )
    ) {
      clause.object = acts[0].object;
    }
    const topic = topicOf(index === 0 ? previous : parts[1]);
    groups.push(acts.map(({ verb, object }) => ({
      permits: !negated,
      verb,
      object: PRONOUN.test(object) && topic ? topic : object,
    })));
  }
  return groups.flat().filter(({ permits }) => !permits || !doubtful);
}

/** What "it" stands for after "The upload test is flaky": the words before the verb. */
function topicOf(sentence: string): string | undefined {
  return /^((?:\S+ ){0,4}?\S+) (?:is|are|was|were|has|have|keeps?|fails?)\b/i.exec(sentence)?.[1];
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
