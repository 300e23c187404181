/** The user's latest word on a finding. */
import type { Objection } from "../../guards/guard.ts";
import { once } from "../../guards/shared/memoize.ts";
import type { Circumstances, Occasion } from "../hook/disposition.ts";
import type { Run } from "../hook/run.ts";
import { callsThatRan, covers, readPardons, type SuppressedFinding } from "./pardons.ts";

type ConsentReader = (guard: string, objection: Objection) => Promise<Circumstances["consent"]>;

export function consentReader(run: Run, occasion: Occasion): ConsentReader {
  const pardons = once(() => readPardons(run));
  const ran = once(() => callsThatRan(run, pardons()[0].at ?? 0));

  /**
   * A question was answered with yes only if the record shows that its call ran. Any other call of this turn is
   * taken to have run unless the record says otherwise, since a host may write its record late.
   */
  async function holds({ by, call = "", turn }: SuppressedFinding): Promise<boolean> {
    if (by === "code") return true;
    if (by === undefined && occasion === "call") return false;
    return (await ran()).get(call) ?? (by === undefined && turn === run.event.turnId);
  }

  return async (guard, objection) => {
    for (const pardon of pardons().filter((pardon) => covers(pardon, guard, objection)).reverse()) {
      if (await holds(pardon)) return "approval";
    }
  };
}
