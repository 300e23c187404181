/** The context that a guard's handlers are called with. */
import { createSituation } from "../../guards/analysis/situation/situation.ts";
import { optionValues } from "../../guards/contract/options.ts";
import type { Context, Effect, Guard, Situation } from "../../guards/guard.ts";
import { SERVICES } from "../services/table.ts";
import { isIntegrator, type Run } from "./run.ts";

/** One for all the guards that judge these effects. */
export function situationFor(effects: readonly Effect[], run: Run): Situation {
  const { world, event, session, shared, transcript } = run;
  return (run.situationOf ?? createSituation)({ ...world, event, effects, session, shared, transcript });
}

export function contextFor(
  guard: Guard,
  effects: readonly Effect[],
  situation: Situation,
  run: Run,
): Context {
  const { world, config, event, host, session, shared, transcript } = run;
  const context: Context = {
    ...world,
    settings: config.settings,
    options: optionValues(guard.options ?? {}, config.guards[guard.id].options),
    configuredAt: config.guards[guard.id].at,
    packageFolder: config.guards[guard.id].packageFolder,
    configFiles: config.sources.map(({ path }) => path),
    event,
    effects,
    situation,
    integrator: isIntegrator(world),
    host,
    session,
    shared,
    transcript,
    isOn: (id) => (config.guards[id]?.mode ?? "off") !== "off",
    optionsOf: (id) => config.guards[id]?.options ?? {},
    log: (type, payload) => void run.journal.push({ type, guard: guard.id, payload }),
    service: async (name) => (await SERVICES[name]()).default(context, run),
  };
  return context;
}
