/** How a new prompt changes the instructions that stand. The latest word wins. */
import type { Instruction } from "../../../guard.ts";
import { isAboutAnything, isAboutTests } from "./coverage.ts";
import { isAgreement, offerIn, readInstructions } from "./instructions.ts";

const MAX_INSTRUCTIONS = 200;

/** "Do not push yet" has run its course once the user speaks of pushing again, in whatever words. */
const MOVES_ON: Partial<Record<Instruction["verb"], RegExp>> = {
  commit: /\b(?:commit|push|pr\b|pull request|ship|merge|release)/i,
  push: /\b(?:push|pr\b|pull request|ship|merge|release|deploy)/i,
  stash: /\bstash/i,
  merge: /\b(?:merge|ship|land)/i,
  publish: /\b(?:publish|release|deploy|ship)/i,
};

/** `lastMessage` is the agent's, to which a bare "yes" is the answer. */
export function afterPrompt(
  standing: Instruction[],
  prompt: string,
  lastMessage: string,
  at: number,
): Instruction[] {
  const text = isAgreement(prompt) ? offerIn(lastMessage) || prompt : prompt;
  const added = readInstructions(text, at);
  const kept = standing.filter((one) => one.permits || !hasLapsed(one, text, added));
  const all = [...kept, ...added];
  return all.filter(({ permits }, index) => !permits || index >= all.length - MAX_INSTRUCTIONS);
}

function hasLapsed({ verb, object, sentence }: Instruction, prompt: string, added: Instruction[]): boolean {
  const movesOn = MOVES_ON[verb];
  if (movesOn) return movesOn.test(prompt) && !/\b(?:never|ever)\b/i.test(sentence);
  if (verb === "skip-hooks" || verb === "force-push") return false;
  if (isAboutTests(object)) {
    return added.some((one) => one.permits && one.verb === verb && /\b(?:tests?|specs?)\b/i.test(one.object));
  }
  // "Do not change anything" is said of one turn. A path stays ruled out until a prompt asks for it.
  return isAboutAnything(object) || !/[./]/.test(object);
}
