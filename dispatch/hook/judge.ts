/** Hands effects to the guards that listen to them. */
import type { Context, Effect, Finding, Findings, Guard, Mode } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { guardsOn, isIdle } from "../config/resolve.ts";
import { loadGuards } from "../load-guards.ts";
import { isSkipped } from "../skips.ts";
import { contextFor } from "./context.ts";
import type { Run } from "./run.ts";

/** What one guard made of an event. */
export interface Judgement {
  guard: Guard;
  context: Context;
  mode: Mode;
  findings: Finding[];
  /** The user has a skip on it: its findings are logged, and have no other effect. */
  skipped: boolean;
  /** What it threw. */
  failure?: { error: unknown };
}

/** Loads and runs only the guards that are on and concerned. One that throws does not stop the others. */
export async function judge(
  effects: readonly Effect[],
  run: Run,
  admits: (guard: Guard) => boolean = () => true,
): Promise<Judgement[]> {
  const kinds = new Set(effects.map(({ kind }) => kind));
  const concerned = guardsOn(run.config).filter((id) =>
    REGISTRY[id].listens.some((kind) => kinds.has(kind)) && !isIdle(id, run.config)
  );
  const guards = await loadGuards(concerned);
  const judgements = [];
  for (const guard of guards.filter(admits)) judgements.push(await judgeWith(guard, effects, run));
  return judgements;
}

async function judgeWith(guard: Guard, effects: readonly Effect[], run: Run): Promise<Judgement> {
  const context = contextFor(guard, effects, run);
  const answers: Findings[] = [];
  let failure;
  try {
    for (const effect of effects) {
      const handler = guard.on[effect.kind] as ((effect: Effect, context: Context) => Findings) | undefined;
      if (!handler) continue;
      context.checkDeadline();
      answers.push(await handler(effect, context));
    }
  } catch (error) {
    failure = { error };
  }
  const findings = answers.flatMap((answer) => answer ?? []);
  const skipped = (findings.length > 0 || failure !== undefined) && isSkipped(guard, run.skips());
  return { guard, context, mode: run.config.guards[guard.id].mode, findings, skipped, failure };
}
