/** Waits for a host that writes its transcript late. */
import { pause } from "../guards/shared/timers.ts";

const WAIT = { everyMs: 40, atMostMs: 1_500 };

/** False when the wait ran out. */
export async function waitUntil(isWritten: () => boolean): Promise<boolean> {
  for (let waited = 0; !isWritten(); waited += WAIT.everyMs) {
    if (waited >= WAIT.atMostMs) return false;
    await pause(WAIT.everyMs);
  }
  return true;
}
