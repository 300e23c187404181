/** Records a command, and hands it to whatever knows its program. */
import type { Command } from "../../guard.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import { lookUp } from "../../shared/values.ts";
import { COMMON } from "./programs/common.ts";
import { findHandler } from "./programs/table.ts";
import type { Invocation, ProgramRun } from "./state.ts";
import { deferred, SILENT, type Stream, UNKNOWN_STREAM } from "./streams.ts";

/** `words` is the program and its arguments. Gives what it would print. */
export async function invoke(words: string[], invocation: Invocation): Promise<Stream> {
  const { analysis } = invocation;
  const command = commandOf(words, invocation);
  const run: ProgramRun = { ...invocation, command, args: command.args };
  const common = lookUp(COMMON, command.program);
  const handler = common ? undefined : findHandler(run);
  if (!handler?.transparent) analysis.effects.push(command);
  if (common) return await common(run) ?? SILENT;
  if (command.invoked.includes("/") && analysis.disk.touched > 0) {
    const output = await (await import("./programs/shells.ts")).runNewScript(run);
    if (output) return output;
  }
  if (!handler) {
    analysis.ranUnknown = true;
    return UNKNOWN_STREAM;
  }

  const start = async (from: ProgramRun) => {
    const { programs } = await handler.load();
    return await (lookUp(programs, command.program) ?? programs.other)(from) ?? SILENT;
  };
  if (handler.acts?.(run) ?? true) return start(run);
  analysis.ranUnknown ||= !handler.readsOnly;
  const later = { ...run, scope: { ...run.scope } };
  return deferred(() => start(later));
}

export function commandOf([invoked, ...args]: string[], invocation: Invocation): Command {
  const { analysis, scope, env, inputs, wrappers, text, followedBy, stdin } = invocation;
  return {
    kind: "command",
    program: programOf(invoked),
    invoked,
    args,
    cwd: scope.cwd,
    env,
    get stdin(): string | undefined {
      return stdin.read() === UNKNOWN ? undefined : stdin.read();
    },
    inputs,
    wrappers,
    text,
    followedBy,
    script: analysis.script,
  };
}

/** Records the command of a redirect that stands alone, as in `> file`. */
export function recordBareRedirect(invocation: Invocation): Command {
  const command = commandOf([""], invocation);
  invocation.analysis.effects.push(command);
  return command;
}

export function programOf(invoked: string): string {
  const name = invoked.slice(Math.max(invoked.lastIndexOf("/"), invoked.lastIndexOf("\\")) + 1);
  if (!isKnown(invoked) && /[)}`]/.test(name)) return invoked;
  return /\.(?:exe|cmd)$/i.test(name) ? name.slice(0, -4).toLowerCase() : name;
}
