/** Times whole processes, taking turns so that a noisy moment hits them all alike. */
import type { ScratchProject } from "../../dispatch/examples/scratch-project.ts";
import { attempt } from "../../guards/shared/values.ts";

export interface Contender {
  name: string;
  scratch: ScratchProject;
  command: string[];
  /** The event for a round. It is sent as JSON. */
  event?(round: number): unknown;
  /** Untimed work before each run. */
  prepare?(round: number): unknown;
  /** Text that the reply must hold. Without it, the reply must be empty. A wrong answer is no result. */
  says?: string;
}

/** Milliseconds of wall time. */
export interface Timing {
  fastest: number;
  median: number;
}

/** `shuffled` is for contenders that do not depend on each other: what ran just before one affects its time. */
export async function race(
  contenders: Contender[],
  rounds: number,
  { shuffled = false } = {},
): Promise<Map<string, Timing>> {
  const samples = contenders.map((): number[] => []);
  // Round 0 warms the disk cache and Interlock's own, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    const turns = contenders.map((contender, index) => ({
      contender,
      index,
      place: shuffled ? Math.random() : 0,
    }));
    for (const { contender, index } of turns.sort((a, b) => a.place - b.place)) {
      const ms = await runOnce(contender, round);
      if (round > 0) samples[index].push(ms);
    }
  }
  return new Map(contenders.map(({ name }, index) => {
    const sorted = samples[index].sort((a, b) => a - b);
    return [name, { fastest: sorted[0], median: sorted[sorted.length >> 1] }];
  }));
}

/** Peak resident memory in MB under a cap on the data segment, or undefined without GNU time. */
export async function peakMemory(contender: Contender, capMb: number): Promise<number | undefined> {
  if (!attempt(() => Deno.statSync("/usr/bin/time"))) return undefined;
  const report = `${contender.scratch.home}/memory`;
  const capped = `ulimit -d ${capMb * 1024}; exec /usr/bin/time --quiet -f %M -o "$0" "$@"`;
  await runOnce({ ...contender, command: ["sh", "-c", capped, report, ...contender.command] }, -1);
  return Math.round(Number(Deno.readTextFileSync(report)) / 1024);
}

async function runOnce(
  { name, scratch, command, event, prepare, says }: Contender,
  round: number,
): Promise<number> {
  await prepare?.(round);
  const input = new TextEncoder().encode(JSON.stringify(event?.(round) ?? null));
  // Every contender gets the same pipes, so that their cost falls on all alike.
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const started = performance.now();
  const child = new Deno.Command(command[0], {
    args: command.slice(1),
    cwd: scratch.root,
    env: scratch.env,
    clearEnv: true,
    ...streams,
  }).spawn();
  const writer = child.stdin.getWriter();
  const [output] = await Promise.all([
    child.output(),
    Promise.allSettled([writer.write(input), writer.close()]),
  ]);
  const ms = performance.now() - started;

  const said = new TextDecoder().decode(output.stdout) + new TextDecoder().decode(output.stderr);
  if (says === undefined ? said !== "" || !output.success : !said.includes(says)) {
    throw new Error(`${name} answered wrongly (exit ${output.code}): ${said.slice(0, 500)}`);
  }
  return ms;
}
