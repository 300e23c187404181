/** The user's word: whether a person asked for an act, or ruled it out. It is read once, at each prompt. */
import type { Instruction, UserWord } from "../../guard.ts";
import { covers, spellsOut } from "./user-word/coverage.ts";

export function userWordOf(instructions: Instruction[]): UserWord {
  return {
    on: (act, script) =>
      instructions.findLast((one) =>
        act && covers(one, act) || script !== undefined && spellsOut(one, script)
      ),
  };
}
