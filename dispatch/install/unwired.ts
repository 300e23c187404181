import type { World } from "../../guards/guard.ts";

/** A note for the user when a guard that is on needs an event that the host's settings do not send. */
export function unwiredNotice(
  _host: string,
  _guardsOn: string[],
  _world: World,
): Promise<string | undefined> {
  return Promise.resolve(undefined); // SEAM
}
