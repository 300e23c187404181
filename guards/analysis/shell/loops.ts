/** Repeats a loop's body, for `for`, `while read`, `xargs` and `find -exec`. */
import type { Frame } from "./state.ts";
import { concatenate, type Stream } from "./streams.ts";

/** After this many rounds, a loop is only followed further while it reaches new files. */
const IDLE_ROUNDS = 100;

/** Runs a round for each item. A loop that is cut short gets a last round with no item. */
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
