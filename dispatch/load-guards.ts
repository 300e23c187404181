/** Turns ids into guards. The registry alone loads none of their code. */
import type { Guard } from "../guards/guard.ts";
import { LOADERS, REGISTRY } from "../guards/registry.ts";
import { memoizeWeak } from "../guards/shared/memoize.ts";

/** Importing a module again is slow enough to show in a replay. */
const importOnce = memoizeWeak((load: typeof LOADERS[string]) => load());

export async function loadGuard(id: string): Promise<Guard> {
  return (await importOnce(LOADERS[id])).default;
}

/** By default, all of them. */
export function loadGuards(ids = Object.keys(REGISTRY)): Promise<Guard[]> {
  return Promise.all(ids.map(loadGuard));
}
