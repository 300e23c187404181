/** Judges what a command does on another machine or in a container, where no file can be looked at. */
import { isReplaceable } from "../../analysis/files/disposable.ts";
import { effectsElsewhere } from "../../analysis/shell/carriers.ts";
import { placeOfRemote, REMOTE_HOME } from "../../analysis/shell/remote.ts";
import type { Command, Finding, Removal } from "../../guard.ts";
import { quote } from "../../shared/text.ts";
import { ask, block, commandSubject } from "../shared/objections.ts";
import { judgeCommand } from "./commands.ts";
import { atTheFloor, type DestructiveCommandsContext } from "./context.ts";
import { isLive } from "./locality.ts";
import { vitalName, withoutWildcard } from "./places.ts";

/** Where servers and images keep what they cannot make again. */
const DATA_FOLDER = new RegExp(
  "^/var/lib/(?!apt/|dpkg/)|^/(?:bitnami|mnt|etc)/|" +
    "/(?:data|pgdata|db|databases?|backups?|uploads?|media|storage|volumes?)/",
);

export async function judgeElsewhere(
  carrier: Command,
  context: DestructiveCommandsContext,
): Promise<Finding[]> {
  const effects = await effectsElsewhere(carrier, context);
  const findings = [];
  for (const effect of effects) {
    if (effect.kind === "command") findings.push(await judgeCommand(effect, { ...context, effects }));
    if (effect.kind === "removal" && effect.origin.by === "shell") {
      findings.push(judgeRemoval(effect, effect.origin.command, carrier, context));
    }
  }
  return findings.flatMap((finding) => finding ?? []);
}

function judgeRemoval(
  { path, emptying, pathIfUnset, recursive }: Removal,
  command: Command,
  carrier: Command,
  context: DestructiveCommandsContext,
): Finding | undefined {
  // A container that is started for the command has nothing in it, unless something is mounted.
  const isFresh = carrier.args.includes("run") &&
    !carrier.args.some((arg) => /^(?:-v|--volume|--mount|compose)/.test(arg));
  if (!recursive && emptying === undefined || isFresh && carrier.program !== "ssh") return;
  const place = quote(placeOfRemote(command));
  const vital = (folder: string) => vitalName(folder, { ...context, home: REMOTE_HOME });

  const ifUnset = pathIfUnset && vital(withoutWildcard(pathIfUnset));
  if (ifUnset) {
    return block({
      message:
        `A variable in this removal is not set where it is expanded, so it deletes ${ifUnset} on ${place}.`,
      hint: 'Write the path out, or put the remote command in single quotes and use `"${NAME:?}"`.',
    });
  }
  const folder = emptying ?? withoutWildcard(path);
  const name = vital(folder);
  if (name && command.wrappers.includes("ssh") && !/^\/(?:var\/)?tmp$/.test(folder)) {
    return atTheFloor(`This deletes ${name} on ${place}.`);
  }
  const isDisposable = isReplaceable(`${folder.slice(1)}/`) ||
    /\/(?:te?mp|caches?|logs?|releases)\//.test(`${folder}/`);
  if (isDisposable || !name && !DATA_FOLDER.test(`${folder}/`) && !isLive(carrier)) return;
  const shown = quote(folder.replace(REMOTE_HOME, "~"));
  return ask({
    message: `This would delete all that ${shown} holds on ${place}. Interlock can keep no copy of it.`,
    subject: commandSubject(command),
    act: { verb: "delete", targets: [folder] },
  });
}
