/** One run of the guards, and what they share during it. */
import { HOSTS } from "../../adapters/hosts.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import { once } from "../../guards/shared/memoize.ts";
import type {
  Event,
  Guard,
  Host,
  Situation,
  SituationInput,
  Store,
  Transcript,
  Verdict,
  World,
} from "../../guards/guard.ts";
import type { Config } from "../config/types.ts";
import type { LogEntry } from "../log.ts";
import { readOnly } from "../state.ts";

const loadSkips = once(() => import("../skips.ts"));

export interface Run {
  world: World;
  config: Config;
  event: Event;
  host: Host;
  session: Store;
  shared: Store;
  /** Lines for the log, written when the run ends. */
  journal: LogEntry[];
  /** Whether the user has a skip on this guard. */
  isSkipped(guard: Guard): Promise<boolean>;
  transcript(): Promise<Transcript | undefined>;
  /** Stands in for the usual way to work out the situation, when the event lies in the past. */
  situationOf?(input: SituationInput): Situation;
}

/** Without stores, the run remembers nothing and leaves no trace. */
export function createRun(
  parts: Pick<Run, "world" | "config" | "event" | "host"> & Partial<Pick<Run, "session" | "shared">>,
): Run {
  const { world, event, host } = parts;
  const skips = once(async () => (await loadSkips()).activeSkips(world));
  return {
    session: readOnly(),
    shared: readOnly(),
    ...parts,
    journal: [],
    isSkipped: async (guard) => (await loadSkips()).isSkipped(guard, await skips()),
    transcript: once(async () => {
      const path = event.agent?.transcriptPath ?? event.transcriptPath;
      if (path === undefined) return undefined;
      return (await HOSTS[host.name].transcripts()).openTranscript(resolvePath(event.cwd, path, world.home));
    }),
  };
}

export function isIntegrator({ env }: World): boolean {
  return env.INTERLOCK_INTEGRATOR === "1";
}

/** The verdict on most events. */
export const SILENCE: Verdict = { outcome: "pass", reason: "", advice: "", note: "" };
