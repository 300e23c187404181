/** Asks git whether a removal inside the project takes uncommitted work with it. */
import { isTracked, type Unsaved } from "../../analysis/git/status.ts";
import { workBefore } from "../../analysis/git/work.ts";
import { baseName, isInside, parentOf } from "../../analysis/paths.ts";
import { listSome, quote } from "../../analysis/text.ts";
import type { Command, Finding, Removal } from "../../guard.ts";
import { isDisposable, isSearch } from "./files.ts";
import { objection, type Scene } from "./loss.ts";

const INSTEAD = "Remove the files that you made by name, or commit the work first.";

export async function judgeWork(
  { path, emptying }: Removal,
  isFolder: boolean,
  command: Command,
  scene: Scene,
): Promise<Finding | undefined> {
  const { project, files } = scene;
  const name = quote(project.show(path));
  if (isFolder && files.list(path).length === 0 && files.stat(path)) return;
  if (baseName(path) === ".git") {
    return objection(`This deletes ${name}, which holds a repository's history.`);
  }

  // A wildcard such as `probe_*.py` is how scratch files are tidied; only a sweep counts untracked ones as work.
  const isSweep = isFolder || emptying !== undefined || isSearch(command);
  const tree = await workBefore(command, isFolder ? path : parentOf(path), scene);
  if (tree === undefined) {
    if (!isSweep) return;
    return objection(
      `This deletes ${name}, and git cannot say whether it could be brought back.`,
      "Remove files by name.",
    );
  }

  const isLost = (entry: Unsaved) =>
    isInside(path, entry.path) && !entry.fresh && (isSweep || isTracked(entry)) &&
    !isDisposable(entry.path, scene);
  const lost = tree.unsaved.filter(isLost).map((entry) => quote(project.show(entry.path)));
  if (lost.length === 0) return;
  const what = isFolder
    ? `${name}, and with it uncommitted work in ${listSome(lost)}`
    : `uncommitted work in ${name}`;
  return objection(`This deletes ${what}.`, INSTEAD);
}
