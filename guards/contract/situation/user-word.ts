/** What a person asked for or ruled out in this session, in words that they typed themselves. */
import type { Act, Verb } from "../acts.ts";

/** One clause of a prompt. "Do not push to main" is `{ permits: false, verb: "push", object: "to main" }`. */
export interface Instruction {
  permits: boolean;
  /** The object of `run` is a command, spelled out. */
  verb: Verb | "run";
  object: string;
  /** The sentence that it stands in. */
  sentence: string;
  /** Unix milliseconds. */
  at: number;
}

export interface UserWord {
  /** The latest instruction that plainly covers this act. `script` is the command line that would do it. */
  on(act: Act | undefined, script?: string): Instruction | undefined;
}
