/** Asks each host's adapter whether something would switch its hooks off. Runs on every call: keep it light. */
import type { Effect, Weakening, World } from "../guards/guard.ts";

/** What a call's file and command effects would do to any host's hooks. */
export function findWeakenings(_effects: readonly Effect[], _world: World): Promise<Weakening[]> {
  return Promise.resolve([]); // SEAM
}

/** What a settings file that has just changed on disk does to this host's hooks. */
export function changedSettings(_host: string, _path: string, _world: World): Promise<Weakening[]> {
  return Promise.resolve([]); // SEAM
}
