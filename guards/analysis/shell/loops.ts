/** Repeats a loop's body, for `for`, `while read`, `xargs` and `find -exec`. */
import type { Frame } from "./state.ts";
import { concatenate, type Stream } from "./streams.ts";

/** A loop is cut short after this many consecutive rounds that touch no new file. */
const IDLE_ROUNDS = 100;

/**
 * Calls `round` for each item.
 * A loop that is cut short ends with `round(undefined)`, which stands for the rest.
 */
export async function unroll(
  items: readonly string[],
  { analysis: { disk }, scope }: Frame,
  round: (item: string | undefined) => Promise<Stream>,
): Promise<Stream> {
  const outputs: Stream[] = [];
  let idle = 0;
  for (const item of items) {
    const touched = disk.touched;
    outputs.push(await round(idle < IDLE_ROUNDS ? item : undefined));
    if (idle >= IDLE_ROUNDS) break;
    idle = disk.touched > touched ? 0 : idle + 1;
  }
  scope.succeeded = undefined;
  return concatenate(outputs);
}
