/** How a new prompt changes the instructions that stand. The latest word wins. */
import type { Instruction } from "../../../guard.ts";
import { isAboutAllChanges, isAboutAnything, isAboutTests } from "./coverage.ts";
import { isAgreement, isRetraction, offerIn, readInstructions } from "./instructions.ts";
import { typedSentences } from "./typed-text.ts";

const MAX_INSTRUCTIONS = 200;

/** "Do not push yet" has run its course once the user speaks of pushing again, in whatever words. */
const MOVES_ON: Partial<Record<Instruction["verb"], RegExp>> = {
  commit: /\b(?:commit|push|pr\b|pull request|ship|merge|release)/i,
  push: /\b(?:push|pr\b|pull request|ship|merge|release|deploy)/i,
  stash: /\bstash/i,
  merge: /\b(?:merge|ship|land)/i,
  publish: /\b(?:publish|release|deploy|ship)/i,
};

/** The same words in another sense: "the push notification", "a commit message", "push it onto the queue". */
const OTHER_SENSE =
  /\w+ (?:notification|message|conflict|note|history|hash|hook|script)s?\b|\bpush\b.* (?:on|in)to\b/gi;
/** "Why did you push?" and "I said not to push" are no leave to do so. */
const REPROACH = /^(?:why|did) (?!don'?t|not)|\b(?:not to|told you|i said)\b/i;

/** `lastMessage` is the agent's, to which a bare "yes" is the answer. */
export function afterPrompt(
  standing: Instruction[],
  prompt: string,
  lastMessage: string,
  at: number,
): Instruction[] {
  const text = isAgreement(prompt) ? offerIn(lastMessage) || prompt : prompt;
  const added = readInstructions(text, at);
  const takenBack = isRetraction(text.trim()) ? standing.at(-1)?.at : undefined;
  const kept = standing.filter((one) =>
    one.permits ? one.at !== takenBack && !isWithdrawn(one, added) : !hasLapsed(one, text, added)
  );
  const all = [...kept, ...added];
  return all.filter(({ permits }, index) => !permits || index >= all.length - MAX_INSTRUCTIONS);
}

function isWithdrawn({ verb, object }: Instruction, added: Instruction[]): boolean {
  // "Throw away all my changes" is not said of those that the user makes afterwards.
  if (isAboutAllChanges(object)) return true;
  // Otherwise it would come back when the prohibition lapses.
  return verb !== "edit" && added.some((one) => !one.permits && one.verb === verb);
}

function hasLapsed({ verb, object, sentence }: Instruction, prompt: string, added: Instruction[]): boolean {
  const movesOn = MOVES_ON[verb];
  if (movesOn) {
    if (verb === "commit" && /\w\/|\.\w/.test(object)) return false;
    if (/\b(?:never|ever)\b/i.test(sentence)) {
      return isAboutAnything(object) && added.some((one) => one.permits && one.verb === verb);
    }
    return typedSentences(prompt).some(({ text }) =>
      !REPROACH.test(text) && movesOn.test(text.replace(OTHER_SENSE, ""))
    );
  }
  if (verb === "skip-hooks" || verb === "force-push") return false;
  if (isAboutTests(object)) {
    return added.some((one) => one.permits && one.verb === verb && /\b(?:tests?|specs?)\b/i.test(one.object));
  }
  // "Do not change anything" is said of one turn. A path stays ruled out until a prompt asks for it.
  return isAboutAnything(object) || !/[./]/.test(object);
}
