/** From a readable event to a verdict. */
import { startsClient } from "../../adapters/clients.ts";
import { changedSettings, findWeakenings } from "../../adapters/weakening.ts";
import { effectsOf } from "../../guards/analysis/effects.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import type { Effect, Verdict } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { configFinder } from "../config/packages.ts";
import { guardsToRun } from "../config/resolve.ts";
import type { Config } from "../config/types.ts";
import type { PromptAnswer } from "../consent/prompt.ts";
import { noteActivity } from "../review/activity.ts";
import { situationFor } from "./context.ts";
import { judge } from "./judge.ts";
import { type Run, SILENCE } from "./run.ts";

export async function decide(run: Run): Promise<Verdict> {
  const { event } = run;
  if ("retry" in event.what) event.what = await (await import("./stops.ts")).completeStop(event.what, run);
  const answers = event.what.kind === "prompt" && event.what.human
    ? await openTurn(event.what.text, run)
    : [];
  if (event.what.kind === "prompt") await (await import("../review/snapshot.ts")).noteTurnStart(run);

  if (event.what.kind === "sessionStart") {
    (await import("../housekeeping.ts")).tidyHome(run.config.rescue, run.world);
  }

  const effects = await gatherEffects(run);
  const finder = configFinder(run.config, run.world);
  const judgements = await judge(effects, run, undefined, finder);
  const notices = await noticesIfDue(await finder.found(), run);
  // Most events end here with nothing to say. A stop is counted even then.
  const isQuiet = notices.length === 0 && answers.length === 0 && !("retry" in event.what) &&
    judgements.every(({ findings, failure }) => findings.length === 0 && !failure);
  const verdict = isQuiet ? SILENCE : await (await import("./conclude.ts")).conclude(judgements, {
    advice: answers.map(({ advice }) => advice),
    notes: [...notices.map((notice) => `Interlock: ${notice}`), ...answers.map(({ note }) => note)],
  }, run);
  if (verdict.outcome !== "block") await noteLaunches(effects, run);
  for (const { guard, context } of judgements) await guard.observe?.(verdict.outcome, context);
  noteActivity(effects, verdict.outcome, run);
  return verdict;
}

/** A duplicate only repeats objections to a call, so that it is stopped even if the other process has died. */
export async function decideDuplicate(run: Run): Promise<Verdict> {
  const { what } = run.event;
  if (what.kind !== "beforeCall" && what.kind !== "settingsChange") return SILENCE;
  const judgements = await judge(await gatherEffects(run), run, (guard) => !guard.observe);
  return await (await import("./conclude.ts")).concludeDuplicate(judgements, run);
}

async function openTurn(prompt: string, run: Run): Promise<PromptAnswer[]> {
  const [{ notePrompt }, { noteRules }, { readPrompt }] = await Promise.all([
    import("./stops.ts"),
    import("../review/rules.ts"),
    import("../consent/prompt.ts"),
  ]);
  await Promise.all([notePrompt(run), noteRules(run.config, run.session)]);
  return await readPrompt(prompt, run);
}

async function noteLaunches(effects: Effect[], run: Run): Promise<void> {
  for (const effect of effects) {
    if (effect.kind !== "command" || !startsClient(effect)) continue;
    await (await import("../consent/authorship.ts")).noteLaunch(effect, run);
  }
}

/** Every effect of the run's event that a guard which is on could want. */
export async function gatherEffects(run: Run): Promise<Effect[]> {
  const { event, config, world, host } = run;
  const wanted = new Set(guardsToRun(config).flatMap((id) => REGISTRY[id].listens));
  const isOwnScript = async (path: string) =>
    event.what.kind === "beforeCall" &&
    await (await import("../../guards/analysis/situation/own-scripts.ts")).isOwnScript(
      path,
      situationFor([], run),
      world,
    );
  const effects = await effectsOf(event, wanted, { ...world, isOwnScript });
  if (!wanted.has("weakening")) return effects;
  if (event.what.kind === "beforeCall") return [...effects, ...await findWeakenings(effects, world)];
  if (event.what.kind !== "settingsChange") return effects;
  return await changedSettings(host.name, resolvePath(event.cwd, event.what.path, world.home), world);
}

/** Notices are due as a session starts, when the configuration changes, and at the first call into a package. */
async function noticesIfDue(configs: Config[], run: Run): Promise<string[]> {
  if (run.config.broken) return [(await import("./failure.ts")).describeFailure(run.config.broken)];
  const { what } = run.event;
  const starting = what.kind === "sessionStart" && what.source !== "compact";
  const due = configs.filter(({ sources, version }) =>
    sources.length > 0 && run.session.claim(`config-${version}`) || starting
  );
  return due.length > 0 ? await (await import("./notices.ts")).noticesFor(due, run) : [];
}
