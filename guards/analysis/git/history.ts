/** What a command line has done by the time it reaches one of its commands. */
import type { Command, Context, Effect } from "../../guard.ts";
import { type GitCall, readGitCall } from "./call.ts";

export type Line = Pick<Context, "effects">;

export function effectsBefore(command: Command, { effects }: Line): Effect[] {
  return effects.slice(0, Math.max(effects.indexOf(command), 0));
}

export function gitCallsBefore(command: Command, line: Line): GitCall[] {
  return effectsBefore(command, line).flatMap((effect) =>
    effect.kind === "command" && readGitCall(effect) || []
  );
}
