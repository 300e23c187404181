/** Loads and works out each fact of the situation when a guard first asks for it. */
import type { Instruction, Situation, SituationInput } from "../../guard.ts";
import { once } from "../../shared/memoize.ts";

/** The key in the session's state under which each prompt leaves its instructions. */
export const INSTRUCTIONS = "instructions";

export function createSituation(input: SituationInput): Situation {
  const instructions = once(() => input.session.read<Instruction[]>(INSTRUCTIONS, []));
  const ownership = once(async () => (await import("./ownership.ts")).ownershipOf(input));
  return {
    ownership,
    recoverability: once(async () => (await import("./recoverability.ts")).recoverabilityOf(input)),
    relatedChange: once(async () => (await import("./related-change.ts")).relatedChangeOf(input, ownership)),
    userWord: once(async () => (await import("./user-word.ts")).userWordOf(instructions())),
    hasProhibitions: () => instructions().some(({ permits }) => !permits),
  };
}
