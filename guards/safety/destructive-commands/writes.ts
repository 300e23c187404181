/** Writes and moves outside the project that destroy as surely as a removal. */
import type { FileChange, Finding, Move } from "../../guard.ts";
import { isInside } from "../../shared/paths.ts";
import { isKnown, quote } from "../../shared/text.ts";
import { ask, block } from "../shared/objections.ts";
import { atTheFloor, type DestructiveCommandsContext, shown } from "./context.ts";
import { isDisposable, vitalName } from "./places.ts";

const DISK =
  /^\/dev\/(?:[shv]d[a-z]|xvd[a-z]|nvme\d|mmcblk\d|r?disk|md\d|dm-\d|loop\d|mapper\/|k?mem$)|^\/+(?:\.\/)?PhysicalDrive\d/i;
const ACCOUNTS_AND_KEYS =
  /^(?:\/private)?\/etc\/(?:passwd|shadow|group|sudoers|fstab)$|^\/boot\/|\/\.ssh\/id_[^/.]+$/;

export function judgeMove({ from, to }: Move, context: DestructiveCommandsContext): Finding | undefined {
  if (!isKnown(from)) return;
  const vital = vitalName(from, context);
  if (vital) return atTheFloor(`This would move away ${vital}.`, "Move only what needs it, by name.");
  if (to === "/dev/null") {
    return block({ message: `Moving ${shown(from, context)} to /dev/null destroys it.`, hint: "Use `rm`." });
  }
  if (isInside(from, context.project.root)) {
    return ask({
      message: `This would move the whole project to ${shown(to, context)}.`,
      subject: `move ${from} ${to}`,
    });
  }
}

export function judgeSystemWrite(
  change: FileChange,
  context: DestructiveCommandsContext,
): Finding | undefined {
  const { path, spelled, how, existed } = change;
  if (DISK.test(spelled) || DISK.test(path)) {
    return ask({
      message: `This would write over the disk ${quote(spelled)}, and destroy what is on it.`,
      hint: "Write to an image file instead.",
      subject: `overwrite ${spelled}`,
    });
  }
  if (how !== "overwrite" || !existed || !ACCOUNTS_AND_KEYS.test(path) || isDisposable(path, context)) return;
  return ask({
    message: `This would replace ${shown(path, context)}, which cannot be made again.`,
    subject: `overwrite ${path}`,
    act: { verb: "overwrite", targets: [path] },
    loses: [path],
  });
}
