/**
 * Works out what a shell script would do, without running it.
 *
 *     text ─ syntax/ ─▶ tree ─ evaluate.ts, words/ ─▶ commands ─ programs/ ─▶ file effects
 *
 * Only what a plain line needs is imported up front. The parser and nearly all programs load on first use.
 */
import type { Effect, Script, ShellAction } from "../../guard.ts";
import { LimitError, LIMITS, megabytes } from "../../shared/limits.ts";
import { Disk } from "./disk.ts";
import { evaluate, evaluateText } from "./evaluate.ts";
import { invoke } from "./invoke.ts";
import { type Frame, newScope, type ShellWorld } from "./state.ts";
import { UNKNOWN_STREAM } from "./streams.ts";

/** The script, then its commands and file effects in the order they would happen. `cwd` is already resolved. */
export async function analyseShell(action: ShellAction, cwd: string, world: ShellWorld): Promise<Effect[]> {
  if (action.script.length > LIMITS.commandChars) {
    throw new LimitError(
      `The command is longer than ${megabytes(LIMITS.commandChars)}. Split it into smaller ones.`,
    );
  }
  const script: Script = { kind: "script", text: action.script, comments: [] };
  const effects: Effect[] = [script];
  const frame: Frame = {
    analysis: {
      world,
      script,
      effects,
      disk: new Disk(world),
      unset: new Set(),
      pipes: new Map(),
      ranUnknown: false,
    },
    scope: newScope(cwd),
    stdin: UNKNOWN_STREAM,
    inputs: [],
    output: { kind: "agent" },
    wrappers: [],
    followedBy: "",
    depth: 0,
    evaluateText,
    evaluate,
    invoke,
  };
  // A shell drops NUL characters, and here they would pass for unknown parts.
  const text = action.script.replaceAll("\0", "").replaceAll("\r\n", "\n");
  if (action.dialect === "bash") await evaluateText(text, frame);
  else await (await import("./windows/powershell.ts")).evaluatePowerShell(text, frame);
  return effects;
}
