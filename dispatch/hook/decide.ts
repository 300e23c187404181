/** From a readable event to a verdict. */
import { changedSettings, findWeakenings } from "../../adapters/weakening.ts";
import { effectsOf } from "../../guards/analysis/effects.ts";
import { resolvePath } from "../../guards/analysis/paths.ts";
import type { Effect, Stop, Verdict } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { guardsOn } from "../config/resolve.ts";
import { noteRules } from "../review/rules.ts";
import { describeFailure } from "./failure.ts";
import { judge } from "./judge.ts";
import { logJudgement, rememberPardons } from "./record.ts";
import type { Run } from "./run.ts";
import { completeStop, notePrompt, noteStop } from "./stops.ts";
import { type Statement, statementsOf, verdictOf } from "./verdict.ts";

export async function decide(run: Run): Promise<Verdict> {
  const { event, world } = run;
  if ("retry" in event.what) event.what = await completeStop(event.what, run);
  if (event.what.kind === "prompt" && event.what.human) {
    await Promise.all([notePrompt(run), noteRules(run.config, run.session)]);
  }

  const effects = await gatherEffects(run);
  const judgements = await judge(effects, run);
  const notices = await noticesIfDue(run);
  let statements = judgements.map((judgement) => statementsOf(judgement, event.what));
  if ("retry" in event.what) statements = await countStop(statements, event.what, run);

  const verdict = verdictOf(statements.flat(), notices, world.project);
  for (const [index, judgement] of judgements.entries()) {
    logJudgement(judgement, statements[index], run);
    await judgement.guard.observe?.(verdict.outcome, judgement.context);
  }
  if (event.what.kind === "beforeCall" && verdict.outcome !== "block") {
    await rememberPardons(statements.flat(), effects, run);
  }
  return verdict;
}

/** Notes the stop. With no record of a block there would be no end to them, so the user hears of it instead. */
async function countStop(statements: Statement[][], stop: Stop, run: Run): Promise<Statement[][]> {
  const blocks = statements.flat().some(({ fate }) => fate === "block");
  const noted = await noteStop(blocks, run);
  if (noted || stop.retryRecorded) return statements;
  const softened = (one: Statement): Statement => one.fate === "block" ? { ...one, fate: "tell" } : one;
  return statements.map((own) => own.map(softened));
}

/** A twin only repeats objections to a call, so that it is stopped even if the other process has died. */
export async function decideAsTwin(run: Run): Promise<Verdict> {
  const { what } = run.event;
  const effects = what.kind === "beforeCall" || what.kind === "settingsChange"
    ? await gatherEffects(run)
    : [];
  const judgements = await judge(effects, run, (guard) => !guard.observe);
  const verdict = verdictOf(
    judgements.flatMap((judgement) => statementsOf(judgement, what)),
    [],
    run.world.project,
  );
  return { ...verdict, advice: "", note: "" };
}

/** Every effect of the run's event that a guard which is on could want. */
export async function gatherEffects({ event, config, world, host }: Run): Promise<Effect[]> {
  const wanted = new Set(guardsOn(config).flatMap((id) => REGISTRY[id].listens));
  const effects = await effectsOf(event, wanted, world);
  if (!wanted.has("weakening")) return effects;
  if (event.what.kind === "beforeCall") return [...effects, ...await findWeakenings(effects, world)];
  if (event.what.kind !== "settingsChange") return effects;
  return await changedSettings(host.name, resolvePath(event.cwd, event.what.path, world.home), world);
}

/** Notices are due as a session starts, and once more whenever the configuration changes. */
async function noticesIfDue(run: Run): Promise<string[]> {
  if (run.config.broken) return [describeFailure(run.config.broken)];
  const { what } = run.event;
  const starting = what.kind === "sessionStart" && what.source !== "compact";
  const unseen = run.config.sources.length > 0 && run.session.claim(`config-${run.config.version}`);
  return starting || unseen ? await (await import("./notices.ts")).noticesFor(run) : [];
}
