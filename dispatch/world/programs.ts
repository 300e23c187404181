/** Runs helper programs, such as git. */
import { decodeText } from "../../guards/shared/text.ts";
import { startTimer } from "../../guards/shared/timers.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { RunOptions, RunResult, World } from "../../guards/guard.ts";

/** Undefined when the program cannot start or runs out of time. It gets `env` and nothing of this process's. */
export async function runProgram(
  program: string,
  args: string[],
  { cwd, stdin, env, timeoutMs = Infinity }: Omit<RunOptions, "env"> & { env: World["env"] },
): Promise<RunResult | undefined> {
  const child = attempt(() =>
    new Deno.Command(program, {
      args,
      cwd,
      clearEnv: true,
      env: Object.fromEntries(
        Object.entries(env).flatMap(([name, value]) => value === undefined ? [] : [[name, value]]),
      ),
      stdin: stdin === undefined ? "null" : "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn()
  );
  if (!child) return undefined;

  let callOff: (() => void) | undefined;
  const expired = new Promise<undefined>((resolve) => {
    if (timeoutMs === Infinity) return;
    callOff = startTimer(timeoutMs, () => {
      attempt(() => child.kill("SIGKILL"));
      resolve(undefined);
    });
  });
  const finished = Promise.all([child.output(), stdin !== undefined && feed(child, stdin)]);
  const output = (await Promise.race([finished, expired]))?.[0];
  callOff?.();
  return output && {
    code: output.code,
    bytes: output.stdout,
    get stdout(): string {
      return decodeText(output.stdout);
    },
    stderr: decodeText(output.stderr),
  };
}

/** A program may exit without reading its input. Its exit code tells the story, so a broken pipe is no error. */
async function feed(child: Deno.ChildProcess, text: string): Promise<void> {
  const writer = child.stdin.getWriter();
  await Promise.allSettled([writer.write(new TextEncoder().encode(text)), writer.close()]);
}
