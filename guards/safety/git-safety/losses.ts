/** Asks git whether a call would really lose uncommitted work. */
import type { GitCall } from "../../analysis/git/call.ts";
import { gitCallsBefore } from "../../analysis/git/history.ts";
import { selector } from "../../analysis/git/pathspec.ts";
import type { Unsaved } from "../../analysis/git/status.ts";
import { workBefore } from "../../analysis/git/work.ts";
import { isInside, resolvePath } from "../../shared/paths.ts";
import { isKnown, listSome, quote } from "../../shared/text.ts";
import { isScratch } from "../../analysis/files/disposable.ts";
import { lostHistory } from "./commits.ts";
import { type Discard, discardOf } from "./discards.ts";
import type { Check, Risk, Scene } from "./risk.ts";

const SAVE_FIRST = "Undo your own changes by editing the files, or save everything first with " +
  '`git add -A && git commit -m "WIP"`.';

export const lostWork: Check = async (written, scene) => {
  const call = { ...written, cwd: isKnown(written.cwd) ? scene.files.real(written.cwd) : written.cwd };
  if (isScratch(call.cwd, scene) || isClonedByThisLine(call.cwd, scene)) return;
  if (call.subcommand === "worktree") return await removedWorktree(call, scene);

  const discard = await discardOf(call, scene);
  return discard && await discarded(discard, call, scene) || await lostHistory(call, scene);
};

async function discarded(
  { pathspecs, loses }: Discard,
  call: GitCall,
  scene: Scene,
): Promise<Risk | undefined> {
  const { cwd, subcommand } = call;
  const name = subcommand === "reset" ? "git reset --hard" : `git ${subcommand}`;
  const isThere = isKnown(cwd) && scene.files.stat(cwd) !== undefined;
  const tree = isThere ? await workBefore(scene.command, cwd, scene) : undefined;
  if (tree === undefined) {
    const folder = quote(scene.project.show(cwd));
    return {
      message: `${name} discards uncommitted work, and git cannot say whether ${folder} has any.`,
      instead: "Run it in a repository whose path is written out.",
    };
  }

  const selects = selector(pathspecs, { root: tree.root, cwd }, true);
  const lost = tree.unsaved.filter((entry) => loses(entry) && (entry.anywhere || selects(entry.path)));
  if (lost.length === 0) return;
  return {
    message: `${name} would discard uncommitted work in ${describe(lost, scene)}.`,
    instead: subcommand === "clean" ? "Remove the files that you made by name, with `rm`." : SAVE_FIRST,
  };
}

async function removedWorktree(call: GitCall, scene: Scene): Promise<Risk | undefined> {
  const [, spelled] = call.flags.operands;
  if (!call.flags.has("force") || spelled === undefined || !isKnown(spelled)) return;
  const cwd = scene.files.real(resolvePath(call.cwd, spelled));
  if (scene.files.stat(`${cwd}/.git`) === undefined) return;
  return await discarded(
    { pathspecs: [], loses: ({ state }) => state !== "ignored" },
    { ...call, cwd },
    scene,
  );
}

/** A clone, a new repository or a new worktree has no work in it yet. */
function isClonedByThisLine(folder: string, scene: Scene): boolean {
  if (isKnown(folder) && scene.files.stat(folder) !== undefined) return false;
  return gitCallsBefore(scene.command, scene).some(({ subcommand, cwd }) =>
    subcommand === "clone" || subcommand === "worktree" || subcommand === "init" && isInside(cwd, folder)
  );
}

function describe(lost: Unsaved[], { project }: Scene): string {
  return listSome(
    lost.map(({ path, anywhere }) =>
      anywhere ? "the changes that this line brings back" : quote(project.show(path))
    ),
  );
}
