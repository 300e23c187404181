/** Durations, and the age of stored times that cannot be trusted. */

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How far a stored time may lie ahead before it is garbage rather than a clock that was corrected. */
const CLOCK_SLACK = 5 * MINUTE;

/** The milliseconds since a stored time. Garbage is infinitely old, so that whatever it holds back expires. */
export function ageOf(time: unknown, now: number, slack = CLOCK_SLACK): number {
  return typeof time === "number" && time <= now + slack ? Math.max(0, now - time) : Infinity;
}

/** "12 min ago". */
export function ago(time: unknown, now: number): string {
  const age = ageOf(time, now);
  if (age === Infinity) return "a while ago";
  if (age < MINUTE) return "under a minute ago";
  return age < 2 * HOUR ? `${Math.round(age / MINUTE)} min ago` : `${Math.round(age / HOUR)} h ago`;
}
