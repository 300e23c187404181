/** Records a command, and calls its program's handler from programs/ to find its file effects. */
import { lookUp } from "../../shared/values.ts";
import { commandOf } from "./command.ts";
import { isNewScript } from "./files.ts";
import { COMMON } from "./programs/common.ts";
import { findHandler } from "./programs/table.ts";
import type { Invocation, ProgramRun } from "./state.ts";
import { deferred, SILENT, type Stream, UNKNOWN_STREAM } from "./streams.ts";

/** `words` is the program and its arguments. Returns what it would print. */
export async function invoke(words: string[], invocation: Invocation): Promise<Stream> {
  const { analysis } = invocation;
  const command = commandOf(words, invocation);
  const run: ProgramRun = { ...invocation, command, args: command.args };
  const common = lookUp(COMMON, command.program);
  const handler = common ? undefined : findHandler(run);
  if (!handler?.transparent) analysis.effects.push(command);
  if (common) return await common(run) ?? SILENT;
  if (/[\\/]/.test(command.invoked) && await isNewScript(run, command.invoked)) {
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
