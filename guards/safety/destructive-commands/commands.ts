/** Judges a command by its program and arguments: databases, services, disks and permissions. */
import { isKnown, quote } from "../../shared/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { DATABASE_CALLS, DEVICE_CALLS, LIVE_CALLS, MACHINE_CALLS, SERVICE_CALLS } from "./calls.ts";
import { nestedCommands } from "./remote-commands.ts";
import { isLive, isLocalTestDatabase, isLocalTestService } from "./locality.ts";
import { type DestructiveCall, type DestructiveCommandsContext, objection } from "./loss.ts";
import { findEntry } from "./matching.ts";
import { judgePermissions } from "./permissions.ts";
import { vitalName } from "./places.ts";
import { destructiveStatements } from "./statements.ts";

const TEST_DATABASE = "A database on this machine whose name or environment says `test` may be reset.";

export async function judgeCommand(
  command: Command,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  const own = judgeCall(command, context) ?? judgeStatements(command, context) ??
    judgePermissions(command, context);
  if (own) return own;
  for (const effect of await nestedCommands(command, context)) {
    context.checkDeadline();
    // Of another machine's files, only its system and home folders are known to matter.
    const vital = effect.kind === "removal" && effect.recursive &&
      vitalName(effect.emptying ?? effect.path, context);
    if (vital) return objection(`This deletes ${vital} on another machine.`);
    const finding = effect.kind === "command" && await judgeCommand(effect, context);
    if (finding) return finding;
  }
}

function judgeCall(command: Command, context: DestructiveCommandsContext): Finding | undefined {
  const tables: [calls: DestructiveCall[], counts: () => boolean, instead?: string][] = [
    [[...context.options.calls, ...MACHINE_CALLS], () => true],
    [DEVICE_CALLS, () => mayNameDevice(command), "Work on an image file instead."],
    [LIVE_CALLS, () => isLive(command)],
    [SERVICE_CALLS, () => !isLocalTestService(command)],
    [DATABASE_CALLS, () => !isLocalTestDatabase(command, [], context), TEST_DATABASE],
  ];
  for (const [calls, counts, instead] of tables) {
    const entry = findEntry(calls, command);
    if (!entry || !counts()) continue;
    const call = [command.program, ...command.args].join(" ");
    return objection(`\`${quote(call)}\` would destroy ${quote(entry.loses ?? "data")}.`, instead);
  }
}

function judgeStatements(command: Command, context: DestructiveCommandsContext): Finding | undefined {
  const statement = destructiveStatements(command, context).find(({ database, using, routine }) =>
    routine ? isLive(command) : !isLocalTestDatabase(command, [database ?? using ?? []].flat(), context)
  );
  return statement &&
    objection(`\`${quote(statement.text)}\` would destroy the data in a database.`, TEST_DATABASE);
}

/** An unknown argument may be a device, except for `shred`, which is mostly given files. */
function mayNameDevice({ program, args }: Command): boolean {
  return args.some((arg) => arg.startsWith("/dev/") || !isKnown(arg) && program !== "shred");
}
