/** Hands effects to the guards that listen to them, each under the configuration of the file that it concerns. */
import { matchesConfiguredGlob } from "../../guards/shared/configured-globs.ts";
import type { Context, Effect, Finding, Findings, Guard, Project, Situation } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { type ConfigFinder, configFinder } from "../config/packages.ts";
import { guardsToRun, isIdle } from "../config/resolve.ts";
import type { Config } from "../config/types.ts";
import { loadGuards } from "../load-guards.ts";
import { contextFor, situationFor } from "./context.ts";
import type { Run } from "./run.ts";

/** What one guard made of an event. */
export interface Judgement {
  guard: Guard;
  context: Context;
  findings: Finding[];
  /** The configuration under which each finding is to be decided. */
  configs: Map<Finding, Config>;
  /** The user has a skip on it: its findings are logged, and have no other effect. */
  skipped: boolean;
  /** What it threw. */
  failure?: { error: unknown };
}

/** An effect at one of its paths. A move has two, and a command none. */
interface Placed {
  effect: Effect;
  path?: string;
  config: Config;
}

/** Loads and runs only the guards that are on and concerned. One that throws does not stop the others. */
export async function judge(
  effects: readonly Effect[],
  run: Run,
  admits: (guard: Guard) => boolean = () => true,
  finder = configFinder(run.config, run.world),
): Promise<Judgement[]> {
  const placed: Placed[] = [];
  for (const effect of effects) {
    for (const path of pathsOf(effect)) placed.push({ effect, path, config: await finder.configFor(path) });
  }
  const kinds = new Set(effects.map(({ kind }) => kind));
  const on = new Set(
    (await finder.found()).flatMap((config) => guardsToRun(config).filter((id) => !isIdle(id, config))),
  );
  const guards = await loadGuards(
    Object.keys(REGISTRY).filter((id) => on.has(id) && REGISTRY[id].listens.some((kind) => kinds.has(kind))),
  );
  const situation = situationFor(effects, run);
  const judgements = [];
  for (const guard of guards.filter(admits)) {
    judgements.push(await judgeWith(guard, placed, situation, finder, run));
  }
  return judgements;
}

function pathsOf(effect: Effect): (string | undefined)[] {
  if (effect.kind === "move") return [effect.to, effect.from];
  return ["path" in effect ? effect.path : undefined];
}

async function judgeWith(
  guard: Guard,
  placed: Placed[],
  situation: Situation,
  finder: ConfigFinder,
  run: Run,
): Promise<Judgement> {
  const { project } = run.world;
  // A guard with a floor sees everything, and only its findings above the floor are left out.
  const shown = new Map(
    placed.filter(({ path, config }) => guard.hasFloor || applies(guard, path, config, project))
      .map(({ effect, config }) => [effect, config]),
  );
  const effects = [...shown.keys()];
  const context = contextFor(guard, effects, situation, run);
  const contexts = new Map([[run.config, context]]);

  const configs = new Map<Finding, Config>();
  let failure;
  try {
    for (const [effect, config] of shown) {
      const handler = guard.on[effect.kind] as Handler | undefined;
      if (!handler) continue;
      context.checkDeadline();
      if (!contexts.has(config)) {
        contexts.set(config, contextFor(guard, effects, situation, { ...run, config }));
      }
      for (const finding of [await handler(effect, contexts.get(config)!) ?? []].flat()) {
        // What the turn's review reports has been decided already, under the files as they were.
        const own = finding.path && !finding.foundBy ? await finder.configFor(finding.path) : config;
        const isAtFloor = finding.kind === "objection" && finding.floor;
        if (!isAtFloor && !applies(guard, finding.path, own, project)) continue;
        configs.set((await import("../redact.ts")).redactFinding(finding), own);
      }
    }
  } catch (error) {
    failure = { error };
  }
  const findings = [...configs.keys()];
  const skipped = (findings.length > 0 || failure !== undefined) && await run.isSkipped(guard);
  return { guard, context, findings, configs, skipped, failure };
}

type Handler = (effect: Effect, context: Context) => Findings | Promise<Findings>;

/** Whether the guard is on for a path, and does not exclude it. */
function applies({ id }: Guard, path: string | undefined, { guards }: Config, project: Project): boolean {
  const { mode, exclude } = guards[id];
  if (mode === "off") return false;
  return !path || exclude.length === 0 ||
    !matchesConfiguredGlob(exclude, project.locate(path)?.relative ?? "");
}
