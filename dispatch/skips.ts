/** The user's short exemptions: a guard's id, or `all`, to the time at which the exemption ends. */
import { joinPath } from "../guards/shared/paths.ts";
import { asFields, attempt, parseJson } from "../guards/shared/values.ts";
import type { Guard, World } from "../guards/guard.ts";
import { withLock, writeAtomically } from "./storage.ts";

const SKIPS_VERSION = 1;
export const DEFAULT_SKIP_MINUTES = 15;
export const MAX_SKIP_MINUTES = 240;
const MAX_SKIP_MS = MAX_SKIP_MINUTES * 60 * 1000;

/** Ids to Unix milliseconds. */
export type Skips = Record<string, number>;

/** An entry that runs longer than the command could have granted was not made by it, and counts for nothing. */
export function activeSkips(world: World): Skips {
  const saved = asFields(parseJson(attempt(() => world.files.read(skipsFile(world))) ?? ""));
  const entries = Object.entries(saved.version === SKIPS_VERSION ? asFields(saved.skips) : {});
  const isLive = (until: unknown): until is number =>
    typeof until === "number" && until > world.now() && until <= world.now() + MAX_SKIP_MS;
  return Object.fromEntries(entries.flatMap(([id, until]) => isLive(until) ? [[id, until]] : []));
}

export function isSkipped({ id, skipByNameOnly }: Guard, skips: Skips): boolean {
  return id in skips || "all" in skips && !skipByNameOnly;
}

/** Replaces the active skips with what `change` makes of them. */
export function changeSkips(world: World, change: (skips: Skips) => Skips): Promise<void> {
  return withLock(skipsFile(world), () => {
    writeAtomically(
      skipsFile(world),
      JSON.stringify({ version: SKIPS_VERSION, skips: change(activeSkips(world)) }),
    );
  });
}

function skipsFile({ interlockHome }: World): string {
  return joinPath(interlockHome, "state/skips.json");
}
