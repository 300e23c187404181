/** Keeps what a call is about to destroy. When that cannot be done, the call becomes the user's to approve. */
import type { Finding } from "../../guards/guard.ts";
import { messageOf } from "../../guards/shared/values.ts";
import { decideAll } from "../hook/decisions.ts";
import { type Decision, interrupts, lossesOf } from "../hook/disposition.ts";
import type { Run } from "../hook/run.ts";
import { keepCopy } from "./keep.ts";
import { itemsAt } from "./save.ts";

/** The decisions again, with a note of the copy, or with what follows from having none. */
export async function withRescue(decisions: Decision[], run: Run): Promise<Decision[]> {
  const losing = decisions.filter((decision) => lossesOf(decision).length > 0);
  try {
    const items = itemsAt(losing.flatMap(lossesOf), run.world);
    if (items.length === 0) return decisions;
    return [...decisions, { guard: "rescue", finding: await keepCopy(items, run), disposition: "note" }];
  } catch (error) {
    const problem = `No rescue copy can be kept: ${messageOf(error)}.`;
    const others = decisions.filter((decision) => !losing.includes(decision));
    const unprotected = await Promise.all(losing.map((decision) => withoutCopy(decision, problem, run)));
    return [...others, ...unprotected.flat()];
  }
}

async function withoutCopy(decision: Decision, problem: string, run: Run): Promise<Decision[]> {
  const { guard, excuse, finding: { path, subject } } = decision;
  const message = `${decision.finding.message} ${problem}`;
  const isUsersCall = interrupts(decision) || excuse === "approval" || excuse === "skip";
  if (isUsersCall) return [{ ...decision, finding: { ...decision.finding, message } }];
  const finding: Finding = { kind: "objection", grade: "ask", path, subject, message };
  // A prompt that asks for the act was written before anyone knew that it could not be undone.
  return (await decideAll([{ guard: { id: guard }, findings: [finding] }], "call", run)).map((one) =>
    one.excuse === "prompt" ? { guard, finding, disposition: "ask" } : one
  );
}
