/** Asks git whether a removal inside the project takes uncommitted work with it. */
import { isTracked, type Unsaved } from "../../analysis/git/status.ts";
import { workBefore } from "../../analysis/git/work.ts";
import { baseName, parentOf } from "../../shared/paths.ts";
import { listSome } from "../../shared/text.ts";
import type { Command, Finding } from "../../guard.ts";
import { type DestructiveCommandsContext, objection, shown } from "./loss.ts";
import { isDisposable } from "./places.ts";

export interface RemovalTarget {
  path: string;
  isFolder: boolean;
  /**
   * A folder, a search or `dir/*` takes whatever is there, so untracked files count as work.
   * A wildcard such as `probe_*.py` is how scratch files are tidied, and there they do not.
   */
  isSweep: boolean;
  /** Its name says that a tool makes it, which is all there is to go by without git. */
  looksReplaceable: boolean;
}

export async function judgeWork(
  target: RemovalTarget,
  command: Command,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  const { path, isFolder, isSweep, looksReplaceable } = target;
  const name = shown(path, context);
  if (baseName(path) === ".git") {
    return objection(`This deletes ${name}, which holds a repository's history.`);
  }

  const tree = await workBefore(command, isFolder ? path : parentOf(path), context);
  if (tree === undefined) {
    if (!isSweep || looksReplaceable || isFolder && context.files.list(path).length === 0) return;
    const message = `This deletes ${name}, and git cannot say whether it could be brought back.`;
    return objection(message, "Remove the files that you made by name.");
  }

  const isLost = (entry: Unsaved) =>
    !entry.fresh && (isSweep || isTracked(entry)) && !isDisposable(entry.path, context);
  const lost = listSome(tree.under(path).filter(isLost).map((entry) => shown(entry.path, context)));
  if (lost === "") return;
  return objection(
    `This deletes ${isFolder ? `${name}, and with it ` : ""}uncommitted work in ${lost}.`,
    "Remove the files that you made by name, or commit the work first.",
  );
}
