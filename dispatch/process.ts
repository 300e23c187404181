/** The process itself: its streams and its exit code. Hooks take a short way, past the general command line. */
import type { Reply } from "../adapters/adapter.ts";
import { BEFORE_CALL } from "../adapters/hosts.ts";
import { wakeDeadlines } from "../guards/shared/timers.ts";
import { attempt, messageOf } from "../guards/shared/values.ts";
import { readEnvironment } from "./environment.ts";
import { runHook } from "./hook/hook.ts";
import { readStdin } from "./hook/input.ts";
import { writeAll } from "./storage.ts";

/**
 * Starts the program, which ends by exiting. `only` is the guard of a binary that holds just one.
 * Nothing awaits this at top level: chunks import from the entry, and would wait for it for ever.
 */
export function main(args: string[], only?: string): void {
  // No stack is ever shown, and taking one is most of what it costs to learn that a file is missing.
  Error.stackTraceLimit = 0;
  const isHook = args[0] === "hook" && !args.includes("--help") && !args.includes("-h");
  exitOnStrayErrors(isHook && !BEFORE_CALL.test(args.join(" ")) ? 0 : 2);
  const answer = (words: string[], stdin: () => Uint8Array) => {
    const hookArgs = [...words, ...only ? ["--only", only] : []];
    return runHook({ args: hookArgs, stdin, cwd: attempt(Deno.cwd) ?? "/", env: readEnvironment() }).then(
      finish,
    );
  };
  if (isHook) answer(args.slice(1), readStdin);
  else {
    import("./terminal.ts").then(async ({ runInTerminal }) => {
      const event = args.length === 0 && await (await import("./hook/unnamed.ts")).waitingEvent();
      return event ? answer([], () => event) : Deno.exit(await runInTerminal(args, only));
    });
  }
}

function finish({ stdout, stderr, exitCode }: Reply): never {
  // A host that has closed a pipe still reads the exit code.
  attempt(() => writeAll(Deno.stdout, stdout));
  attempt(() => writeAll(Deno.stderr, stderr));
  Deno.exit(exitCode);
}

/** An uncaught error would exit 1, which lets a call through; and at a stop, 2 would send the agent back for ever. */
function exitOnStrayErrors(exitCode: 0 | 2): void {
  const fail = (event: Pick<Event, "preventDefault">, error: unknown) => {
    event.preventDefault();
    finish({ exitCode, stdout: "", stderr: `Interlock [error] ${messageOf(error)}\n` });
  };
  addEventListener("error", (event) => fail(event, event.error));
  addEventListener("unhandledrejection", (event) => fail(event, event.reason));
  // Stuck with nothing to wait for, the runtime would end with 0 and no verdict. A hook's deadline then gives one.
  addEventListener(
    "beforeunload",
    (event) => wakeDeadlines() ? event.preventDefault() : fail(event, "the work stopped short of an answer"),
  );
}
