/** Which guards a committed settings file has to serve. */
import type { World } from "../../guards/guard.ts";
import { readPackages } from "../config/all-packages.ts";
import { guardsOn, resolveConfig } from "../config/resolve.ts";
import type { Config } from "../config/types.ts";

/** Those that are on for a teammate who has no configuration or variables of their own. */
export function teamGuards({ layers }: Config, world: World): string[] {
  const shared = layers.filter(({ scope }) => scope !== "user" && scope !== "local");
  return guardsOn(resolveConfig(shared, [], { ...world, env: {} }));
}

/** Those that only some package's file switches on. Hooks serve the whole repository, so they need these too. */
export async function packageGuards(config: Config, world: World): Promise<string[]> {
  const { packages } = await readPackages(config, world);
  const shared = teamGuards(
    { ...config, layers: config.layers.filter(({ scope }) => scope === "project") },
    world,
  );
  return [...new Set(packages.flatMap((one) => teamGuards(one, world)))].filter((id) => !shared.includes(id));
}
