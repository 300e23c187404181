/** The user's latest word on a finding: an approval, or an instruction in a prompt. */
import { createSituation } from "../../guards/analysis/situation/situation.ts";
import type { Objection } from "../../guards/guard.ts";
import { once } from "../../guards/shared/memoize.ts";
import type { Circumstances, Occasion } from "../hook/disposition.ts";
import type { Run } from "../hook/run.ts";
import { callsThatRan, covers, readPardons, type SuppressedFinding } from "./pardons.ts";

type ConsentReader = (guard: string, objection: Objection) => Promise<Circumstances["consent"]>;

export function consentReader(run: Run, occasion: Occasion): ConsentReader {
  const { what, turnId } = run.event;
  const { userWord } = createSituation({ ...run.world, ...run, effects: [] });
  const script = what.kind === "beforeCall" && what.call.action.kind === "shell"
    ? what.call.action.script
    : undefined;
  const pardons = once(() => readPardons(run));
  const ran = once(() => callsThatRan(pardons(), run));

  /**
   * A question was answered with yes only if the record shows that its call ran. Any other call of this turn is
   * taken to have run unless the record says otherwise, since a host may write its record late.
   */
  async function holds({ by, call = "", turn }: SuppressedFinding): Promise<boolean> {
    if (by === "code") return true;
    if (by === undefined && occasion === "call") return false;
    return (await ran()).get(call) ?? (by === undefined && turn === turnId);
  }

  return async (guard, objection) => {
    const instruction = (await userWord()).on(objection.act, script);
    const forbiddenAt = instruction && !instruction.permits ? instruction.at : 0;
    for (const pardon of pardons().filter((pardon) => covers(pardon, guard, objection)).reverse()) {
      if ((pardon.at ?? 0) >= forbiddenAt && await holds(pardon)) return "approval";
    }
    return instruction && (instruction.permits ? "prompt" : "forbidden");
  };
}
