/** A lock file, which other processes wait for and which a killed one does not hold for ever. */
import { pause } from "../guards/shared/timers.ts";
import { attempt } from "../guards/shared/values.ts";
import { createExclusively } from "./storage.ts";

const LOCK_STALE_MS = 5_000;

/** Does the work while holding `<path>.lock`. Throws when the lock cannot be had in time. */
export async function withLock<Result>(
  path: string,
  work: () => Result | Promise<Result>,
  waitMs = LOCK_STALE_MS + 1_000,
): Promise<Result> {
  const lock = `${path}.lock`;
  const giveUp = Date.now() + waitMs;
  while (!createExclusively(lock)) {
    if (breakIfStale(lock)) continue;
    if (Date.now() >= giveUp) throw new Error(`${lock} is held by another process`);
    await pause(2 + Math.random() * 10);
  }
  try {
    return await work();
  } finally {
    attempt(() => Deno.removeSync(lock));
  }
}

/** Two processes that both saw a dead holder must not remove each other's fresh lock, so breaking is locked too. */
function breakIfStale(lock: string): boolean {
  if (!isStale(lock)) return false;
  const breaker = `${lock}.breaking`;
  if (isStale(breaker)) attempt(() => Deno.removeSync(breaker));
  if (!createExclusively(breaker)) return false;
  try {
    const stale = isStale(lock);
    if (stale) Deno.removeSync(lock);
    return stale;
  } finally {
    attempt(() => Deno.removeSync(breaker));
  }
}

/** A time in the future counts too, or a clock set back would hold the lock for as long. */
function isStale(path: string): boolean {
  const modified = attempt(() => Deno.statSync(path).mtime?.getTime());
  return modified !== undefined && Math.abs(Date.now() - modified) > LOCK_STALE_MS;
}
