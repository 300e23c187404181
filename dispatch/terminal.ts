/** Connects the command line to the real process: its folder, environment and standard streams. */
import { decodeText } from "../guards/shared/text.ts";
import { attempt } from "../guards/shared/values.ts";
import { runCommand } from "./cli.ts";
import type { Terminal } from "./command.ts";
import { readEnvironment } from "./environment.ts";
import { writeAll } from "./storage.ts";

/** `only` is the guard of a binary that runs just one. */
export async function runInTerminal(args: string[], only?: string): Promise<number> {
  const env = readEnvironment();
  // A reader that has gone, such as `head`, is no failure of the command.
  const lineTo = (stream: typeof Deno.stdout) => (text: string) => {
    attempt(() => writeAll(stream, `${text}\n`));
  };
  const terminal: Terminal = {
    cwd: Deno.cwd(),
    env,
    print: lineTo(Deno.stdout),
    warn: lineTo(Deno.stderr),
    colour: Deno.stdout.isTerminal() && !env.NO_COLOR,
    confirm: (question) => Deno.stdin.isTerminal() ? ask(question) : undefined,
  };
  if (only) return await (await import("./single-guard.ts")).runSingleGuard(only, args, terminal);
  return await runCommand(args, terminal);
}

/** The runtime's own `confirm` takes "yes" for a no. */
function ask(question: string): boolean {
  writeAll(Deno.stderr, `${question} [y/N] `);
  const line = new Uint8Array(256);
  const answer = decodeText(line.subarray(0, Deno.stdin.readSync(line) ?? 0));
  return /^y(?:es)?$/i.test(answer.trim());
}
