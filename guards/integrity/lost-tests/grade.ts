/** The grade of a lost test or check, which is the same whether an edit or a deletion takes it. */
import type { CodeChange, Grade } from "../../guard.ts";

export interface LossFacts {
  code: CodeChange;
  /** A whole test goes just after it failed. */
  failed: boolean;
  /** Other checks on the same value take its place. */
  replaced?: boolean;
  /** This session wrote the file, and the user has committed it since. */
  recent?: boolean;
}

const LEAST_FIRST: CodeChange[] = ["untouched", "changed", "removed"];

/** Several losses are graded by the one that the code explains least. */
export function leastChange(losses: { code: CodeChange }[]): CodeChange | undefined {
  return LEAST_FIRST.find((each) => losses.some(({ code }) => code === each));
}

export function gradeOfLoss({ code, failed, replaced, recent }: LossFacts): Grade {
  if (code === "removed") return "log";
  return !failed && (replaced || recent || code === "changed") ? "note" : "block";
}

/** Completes a message such as "the test `x` is removed". */
export function describeLoss({ code, failed, replaced, recent }: LossFacts): string {
  if (code === "removed") return ", along with the code that it tested";
  if (failed) return ", just after it failed";
  if (code === "changed") return ", along with a change to its code";
  if (recent) return ", in a file that this session wrote";
  return replaced ? ", and other checks take its place" : ", though the code that it tests has not changed";
}

export const LOSS_HINT =
  "Fix the code so that the test passes as it stands, or tell the user that it fails. If the code is to change or go, or the test is to move, do that first.";
