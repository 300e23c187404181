/** Judges a command by its program and arguments: databases, services, disks and permissions. */
import { parentOf, resolvePath, samePath } from "../../analysis/paths.ts";
import { isKnown, quote } from "../../analysis/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { DATABASE_CALLS, DEVICE_CALLS, LIVE_CALLS, MACHINE_CALLS, SERVICE_CALLS } from "./calls.ts";
import { carriedBy } from "./carriers.ts";
import { isLive, isLocalTestDatabase, isLocalTestService } from "./locality.ts";
import { objection, type Scene, shown } from "./loss.ts";
import { findEntry, fits } from "./matching.ts";
import { isSystemTree, vitalName } from "./places.ts";
import { destructiveStatements } from "./statements.ts";

const TEST_DATABASE = "A database on this machine whose name or environment says `test` may be reset.";

export async function judgeCommand(command: Command, scene: Scene): Promise<Finding | undefined> {
  const own = judgeCall(command, scene);
  if (own) return own;
  for (const effect of await carriedBy(command, scene)) {
    scene.checkDeadline();
    // Of another machine's files, only its system and home folders are known to matter.
    const vital = effect.kind === "removal" && effect.recursive &&
      vitalName(effect.emptying ?? effect.path, scene);
    if (vital) return objection(`This deletes ${vital} on another machine.`);
    const finding = effect.kind === "command" && await judgeCommand(effect, scene);
    if (finding) return finding;
  }
}

function judgeCall(command: Command, scene: Scene): Finding | undefined {
  const destroys = (loses = "data", instead?: string) =>
    objection(
      `\`${quote([command.program, ...command.args].join(" "))}\` would destroy ${quote(loses)}.`,
      instead,
    );

  const always = findEntry([...scene.options.calls, ...MACHINE_CALLS], command);
  if (always) return destroys(always.loses);
  const device = findEntry(DEVICE_CALLS, command);
  if (
    device &&
    command.args.some((arg) => arg.startsWith("/dev/") || !isKnown(arg) && command.program !== "shred")
  ) {
    return destroys(device.loses, "Work on an image file instead.");
  }
  const live = findEntry(LIVE_CALLS, command);
  if (live && isLive(command)) return destroys(live.loses);
  const service = findEntry(SERVICE_CALLS, command);
  if (service && !isLocalTestService(command)) return destroys(service.loses);
  const database = findEntry(DATABASE_CALLS, command);
  if (database && !isLocalTestDatabase(command, [], scene)) return destroys(database.loses, TEST_DATABASE);

  const statement = destructiveStatements(command, scene).find(({ database, using, routine }) =>
    routine ? isLive(command) : !isLocalTestDatabase(command, [database ?? using ?? []].flat(), scene)
  );
  if (statement) {
    return objection(`\`${quote(statement.text)}\` would destroy the data in a database.`, TEST_DATABASE);
  }
  return judgePermissions(command, scene);
}

function judgePermissions({ program, args, cwd }: Command, scene: Scene): Finding | undefined {
  if (!fits("chmod|chown|chgrp", program) || !args.some((arg) => /^-[a-zA-Z]*R|^--recursive$/.test(arg))) {
    return;
  }
  const opensOrShuts = args.some((arg) => /^0?(?:777|666|000)$|^(?:a|o|ugo)[+=]r?w/.test(arg));
  const [, ...targets] = args.filter((arg) => !arg.startsWith("-") || /^-[rwx]+$|^--reference/.test(arg));
  for (const arg of targets.filter(isKnown)) {
    const path = resolvePath(cwd, arg, scene.home);
    if (scene.project.locate(path) !== undefined || !isKnown(path)) continue;
    const isPersonal = opensOrShuts && samePath(parentOf(path), scene.home);
    if (!vitalName(path, scene) && !isSystemTree(path) && !isPersonal) continue;
    return objection(
      `${program} -R on ${shown(path, scene)} replaces permissions that cannot be put back.`,
      "Change only the files that need it, by name.",
    );
  }
}
