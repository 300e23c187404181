/** Writes and moves that destroy as surely as a removal. */
import { isKnown, quote } from "../../shared/text.ts";
import type { Command, FileChange, Finding, Move } from "../../guard.ts";
import { type DestructiveCommandsContext, objection, shown } from "./loss.ts";
import { isCache, isDisposable, vitalName } from "./places.ts";

const DISK =
  /^\/dev\/(?:[shv]d[a-z]|xvd[a-z]|nvme\d|mmcblk\d|r?disk|md\d|dm-\d|loop\d|mapper\/|k?mem$)|^\/+(?:\.\/)?PhysicalDrive\d/i;
const ACCOUNTS_AND_KEYS =
  /^(?:\/private)?\/etc\/(?:passwd|shadow|group|sudoers|fstab)$|^\/boot\/|\/\.ssh\/id_[^/.]+$/;

export function judgeMove({ from, to }: Move, context: DestructiveCommandsContext): Finding | undefined {
  if (to === "/dev/null") return objection(`Moving ${shown(from, context)} to /dev/null destroys it.`);
  const vital = isKnown(from) && vitalName(from, context);
  return vital ? objection(`This moves away ${vital}.`) : undefined;
}

export function judgeWrite(change: FileChange, context: DestructiveCommandsContext): Finding | undefined {
  const { path, spelled, how, existed, origin } = change;
  if (DISK.test(spelled) || DISK.test(path)) {
    return objection(`This writes over the device ${quote(spelled)}.`, "Write to an image file instead.");
  }
  if (how !== "overwrite" || !existed || isDisposable(path, context)) return;
  const name = shown(path, context);
  if (ACCOUNTS_AND_KEYS.test(path)) return objection(`This replaces ${name}, which cannot be made again.`);

  const file = context.files.stat(path);
  const isLog = /\.(?:log|out|pid)$/.test(path);
  const isKept = file?.kind === "file" && file.size > 0 && !isLog && !isCache(path, context);
  if (isKept && (origin.by === "shell" && writesNoise(origin.command) || change.after === "")) {
    return objection(`This wipes ${name}, which is outside the project.`);
  }
}

function writesNoise({ program, args }: Command): boolean {
  return program === "shred" || args.some((arg) => /^(?:if=)?\/dev\/(?:zero|u?random)$/.test(arg));
}
