/** Reads the `*** Begin Patch` format into file effects. */
import type { Effect, Origin, World } from "../guard.ts";

export function analysePatch(_text: string, _cwd: string, _origin: Origin, _world: World): Effect[] {
  return []; // SEAM
}
