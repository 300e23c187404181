/**
 * Whatever a hook waits for takes its timer from here. On Deno 2 the first timer loads the Node
 * layer, which costs more than judging an ordinary call, so a run that waits for nothing must start none.
 */

/** Deadlines that have no timer yet. */
const dormant = new Set<() => void>();

/** Starts the timers of the deadlines that have none. Says whether there were any. */
export function wakeDeadlines(): boolean {
  const woken = [...dormant];
  dormant.clear();
  for (const wake of woken) wake();
  return woken.length > 0;
}

/** Calls `ring` after that long. Gives the way to call it off. */
export function startTimer(ms: number, ring: () => void): () => void {
  wakeDeadlines();
  const timer = setTimeout(ring, ms);
  return () => clearTimeout(timer);
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => startTimer(ms, resolve));
}

/**
 * Rejects with `failure` when the work is still waiting after that long. Its timer starts along with the next other
 * one: until then the work is computing, which no timer could interrupt.
 */
export async function within<Result>(
  ms: number,
  work: () => Promise<Result>,
  failure: () => Error,
): Promise<Result> {
  const { promise, resolve, reject } = Promise.withResolvers<Result>();
  const end = Date.now() + ms;
  let callOff: (() => void) | undefined;
  const wake = () => callOff = startTimer(Math.max(0, end - Date.now()), () => reject(failure()));
  dormant.add(wake);
  try {
    work().then(resolve, reject);
    return await promise;
  } finally {
    dormant.delete(wake);
    callOff?.();
  }
}
