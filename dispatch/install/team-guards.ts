/** Which guards a committed settings file has to serve. */
import type { World } from "../../guards/guard.ts";
import { guardsOn, resolveConfig } from "../config/resolve.ts";
import type { Config } from "../config/types.ts";

/** Those that are on for a teammate who has no configuration or variables of their own. */
export function teamGuards({ layers }: Config, world: World): string[] {
  const shared = layers.filter(({ scope }) => scope !== "user" && scope !== "local");
  return guardsOn(resolveConfig(shared, [], { ...world, env: {} }));
}
