/** One run of the guards: what they share, and the context that each is handed. */
import { HOSTS } from "../../adapters/hosts.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import { once } from "../../guards/shared/memoize.ts";
import type {
  Context,
  Effect,
  Event,
  Guard,
  Host,
  Services,
  Store,
  Transcript,
  World,
} from "../../guards/guard.ts";
import type { Config } from "../config/types.ts";
import type { LogEntry } from "../log.ts";
import { activeSkips, type Skips } from "../skips.ts";
import { readOnly } from "../state.ts";

export interface Run {
  world: World;
  config: Config;
  event: Event;
  host: Host;
  session: Store;
  shared: Store;
  /** Lines for the log, written when the run ends. */
  journal: LogEntry[];
  skips(): Skips;
  transcript(): Promise<Transcript | undefined>;
}

type ServiceModule<Name extends keyof Services> = { default(context: Context, run: Run): Services[Name] };

const SERVICES: { [Name in keyof Services]: () => Promise<ServiceModule<Name>> } = {
  archive: () => import("../services/archive.ts"),
  network: () => Promise.resolve({ default: () => ({ fetch }) }),
  receipts: () => import("../services/receipts.ts"),
  review: () => import("../services/review.ts"),
};

/** Without stores, the run remembers nothing and leaves no trace. */
export function createRun(
  parts: Pick<Run, "world" | "config" | "event" | "host"> & Partial<Pick<Run, "session" | "shared">>,
): Run {
  const { world, event, host } = parts;
  return {
    session: readOnly(),
    shared: readOnly(),
    ...parts,
    journal: [],
    skips: once(() => activeSkips(world)),
    transcript: once(async () => {
      const path = event.agent?.transcriptPath ?? event.transcriptPath;
      if (path === undefined) return undefined;
      return (await HOSTS[host.name].transcripts()).openTranscript(resolvePath(event.cwd, path, world.home));
    }),
  };
}

export function contextFor(guard: Guard, effects: readonly Effect[], run: Run): Context {
  const { world, config, event, host, session, shared, transcript } = run;
  const defaults = Object.entries(guard.options ?? {}).map(([name, option]) => [name, option.default]);
  const context: Context = {
    ...world,
    options: { ...Object.fromEntries(defaults), ...config.guards[guard.id].options },
    configuredAt: config.guards[guard.id].at,
    event,
    effects,
    integrator: isIntegrator(world),
    host,
    session,
    shared,
    transcript,
    isOn: (id) => (config.guards[id]?.mode ?? "off") !== "off",
    log: (type, payload) => void run.journal.push({ type, guard: guard.id, payload }),
    service: async (name) => (await SERVICES[name]()).default(context, run),
  };
  return context;
}

export function isIntegrator({ env }: World): boolean {
  return env.INTERLOCK_INTEGRATOR === "1";
}
