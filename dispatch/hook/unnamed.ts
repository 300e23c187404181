/** Some hosts run another's hook entries without their arguments, so the bare program may be sent an event. */
import { SECOND } from "../../guards/shared/time.ts";
import { decodeText } from "../../guards/shared/text.ts";
import { startTimer } from "../../guards/shared/timers.ts";
import { readStdin } from "./input.ts";

/** The event on standard input, if there is one. A pipe that nobody writes to is given up after a second. */
export async function waitingEvent(): Promise<Uint8Array | undefined> {
  if (Deno.stdin.isTerminal()) return undefined;
  const start = new Uint8Array(1024);
  const count = await new Promise<number | null>((resolve) => {
    startTimer(SECOND, () => resolve(null));
    Deno.stdin.read(start).then(resolve, () => resolve(null));
  });
  const head = start.subarray(0, count ?? 0);
  // PowerShell writes the byte-order mark by itself.
  if (head.length === 0 || !/^\s*(?:\{|$)/.test(decodeText(head))) return undefined;
  return new Uint8Array(await new Blob([head, readStdin().slice()]).arrayBuffer());
}
