/** Recovers the configuration from the start of the turn, so that a script cannot switch off its own review. */
import type { Store, World } from "../../guards/guard.ts";
import { loadConfig } from "../config/load.ts";
import { withOnly } from "../config/resolve.ts";
import { type Config, ConfigError, type ConfigSource } from "../config/types.ts";

const RULES = "turn-rules";
const REVIEW = "turn-review";

export async function noteRules({ sources }: Config, session: Store): Promise<void> {
  if (JSON.stringify(session.read(RULES, null)) !== JSON.stringify(sources)) {
    await session.update<ConfigSource[]>(RULES, [], () => sources);
  }
}

/** Undefined when no turn was noted, or its configuration is still the present one. */
export async function earlierRules(
  now: Config | undefined,
  session: Store,
  world: World,
): Promise<Config | undefined> {
  const sources = session.read<ConfigSource[] | null>(RULES, null);
  if (!Array.isArray(sources) || !now?.broken && JSON.stringify(sources) === JSON.stringify(now?.sources)) {
    return undefined;
  }
  return await loadConfig(world, { sources });
}

/** The present configuration, but with turn-review as it was. If it has been broken since, only the review runs. */
export async function rulesAtStop(session: Store, world: World): Promise<Config> {
  try {
    const now = await loadConfig(world, { cached: true });
    const earlier = await earlierRules(now, session, world);
    return earlier ? { ...now, guards: { ...now.guards, [REVIEW]: earlier.guards[REVIEW] } } : now;
  } catch (error) {
    const earlier = error instanceof ConfigError ? await earlierRules(undefined, session, world) : undefined;
    if (!earlier || earlier.guards[REVIEW].mode === "off") throw error;
    return { ...withOnly(earlier, [REVIEW]), broken: error as ConfigError };
  }
}
