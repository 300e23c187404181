/** Hands effects to the guards that listen to them. */
import type { Context, Effect, Finding, Findings, Guard } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { guardsToRun, isIdle } from "../config/resolve.ts";
import { loadGuards } from "../load-guards.ts";
import { isSkipped } from "../skips.ts";
import { contextFor, situationFor } from "./context.ts";
import type { Run } from "./run.ts";

/** What one guard made of an event. */
export interface Judgement {
  guard: Guard;
  context: Context;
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
  const concerned = guardsToRun(run.config).filter((id) =>
    REGISTRY[id].listens.some((kind) => kinds.has(kind)) && !isIdle(id, run.config)
  );
  const guards = await loadGuards(concerned);
  const situation = situationFor(effects, run);
  const judgements = [];
  for (const guard of guards.filter(admits)) {
    judgements.push(await judgeWith(guard, contextFor(guard, effects, situation, run), run));
  }
  return judgements;
}

async function judgeWith(guard: Guard, context: Context, run: Run): Promise<Judgement> {
  const answers: Findings[] = [];
  let failure;
  try {
    for (const effect of context.effects) {
      const handler = guard.on[effect.kind] as ((effect: Effect, context: Context) => Findings) | undefined;
      if (!handler) continue;
      context.checkDeadline();
      answers.push(await handler(effect, context));
    }
  } catch (error) {
    failure = { error };
  }
  const found = answers.flatMap((answer) => answer ?? []);
  const findings = found.length > 0 ? found.map((await import("../redact.ts")).redactFinding) : [];
  const skipped = (findings.length > 0 || failure !== undefined) && isSkipped(guard, run.skips());
  return { guard, context, findings, skipped, failure };
}
