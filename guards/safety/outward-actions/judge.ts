/** Sends a command to the table of calls, and to the checks that need more than its arguments. */
import type { Command, Context, Finding } from "../../guard.ts";
import { matchesCall } from "../shared/call-patterns.ts";
import { ask, commandSubject, spell } from "../shared/objections.ts";
import { unreviewedApply } from "./applies.ts";
import { OUTWARD_CALLS } from "./calls.ts";
import { broadKill } from "./kills.ts";

export async function judge(command: Command, context: Context): Promise<Finding | undefined> {
  const row = OUTWARD_CALLS.find((one) => matchesCall(one, command));
  if (!row) return broadKill(command, context) ?? await unreviewedApply(command, context);
  return ask({
    message: `\`${spell(command)}\` would ${row.does}.`,
    subject: commandSubject(command),
    act: row.act,
  });
}
