/** From what the guards said to a verdict, and what is kept of it. */
import type { Effect, Stop, Verdict } from "../../guards/guard.ts";
import type { Judgement } from "./judge.ts";
import { logJudgement, rememberPardons } from "./record.ts";
import type { Run } from "./run.ts";
import { noteStop } from "./stops.ts";
import { type FindingGroup, groupFindings, verdictOf } from "./verdict.ts";

export async function conclude(
  judgements: Judgement[],
  notices: string[],
  effects: Effect[],
  run: Run,
): Promise<Verdict> {
  const { what } = run.event;
  let statements = judgements.map((judgement) => groupFindings(judgement, what));
  if ("retry" in what) statements = await countStop(statements, what, run);

  const verdict = verdictOf(statements.flat(), notices, run.world.project);
  for (const [index, judgement] of judgements.entries()) logJudgement(judgement, statements[index], run);
  if (what.kind === "beforeCall" && verdict.outcome !== "block") {
    await rememberPardons(statements.flat(), effects, run);
  }
  return verdict;
}

/** Notes the stop. With no record of a block there would be no end to them, so the user hears of it instead. */
async function countStop(statements: FindingGroup[][], stop: Stop, run: Run): Promise<FindingGroup[][]> {
  const blocks = statements.flat().some(({ fate }) => fate === "block");
  const noted = await noteStop(blocks, run);
  if (noted || stop.retryRecorded) return statements;
  const softened = (one: FindingGroup): FindingGroup => one.fate === "block" ? { ...one, fate: "tell" } : one;
  return statements.map((own) => own.map(softened));
}
