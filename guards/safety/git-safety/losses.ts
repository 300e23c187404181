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
import type { GitSafetyContext, Risk, RiskCheck } from "./risk.ts";

const SAVE_FIRST = "Undo your own changes by editing the files, or save everything first with " +
  '`git add -A && git commit -m "WIP"`.';

export const lostWork: RiskCheck = async (written, context) => {
  const call = { ...written, cwd: isKnown(written.cwd) ? context.files.real(written.cwd) : written.cwd };
  if (isScratch(call.cwd, context) || isClonedByThisLine(call.cwd, context)) return;
  if (call.subcommand === "worktree") return await removedWorktree(call, context);

  const discard = await discardOf(call, context);
  return discard && await discarded(discard, call, context) || await lostHistory(call, context);
};

async function discarded(
  { pathspecs, loses }: Discard,
  call: GitCall,
  context: GitSafetyContext,
): Promise<Risk | undefined> {
  const { cwd, subcommand } = call;
  const name = subcommand === "reset" ? "git reset --hard" : `git ${subcommand}`;
  const isThere = isKnown(cwd) && context.files.stat(cwd) !== undefined;
  const tree = isThere ? await workBefore(context.command, cwd, context) : undefined;
  if (tree === undefined) {
    const folder = quote(context.project.show(cwd));
    return {
      message: `${name} discards uncommitted work, and git cannot say whether ${folder} has any.`,
      instead: "Run it in a repository whose path is written out.",
    };
  }

  const selects = selector(pathspecs, { root: tree.root, cwd }, true);
  const lost = tree.unsaved.filter((entry) => loses(entry) && (entry.anywhere || selects(entry.path)));
  if (lost.length === 0) return;
  return {
    message: `${name} would discard uncommitted work in ${describe(lost, context)}.`,
    instead: subcommand === "clean" ? "Remove the files that you made by name, with `rm`." : SAVE_FIRST,
  };
}

async function removedWorktree(call: GitCall, context: GitSafetyContext): Promise<Risk | undefined> {
  const [, spelled] = call.flags.operands;
  if (!call.flags.has("force") || spelled === undefined || !isKnown(spelled)) return;
  const cwd = context.files.real(resolvePath(call.cwd, spelled));
  if (context.files.stat(`${cwd}/.git`) === undefined) return;
  return await discarded(
    { pathspecs: [], loses: ({ state }) => state !== "ignored" },
    { ...call, cwd },
    context,
  );
}

/** A clone, a new repository or a new worktree has no work in it yet. */
function isClonedByThisLine(folder: string, context: GitSafetyContext): boolean {
  if (isKnown(folder) && context.files.stat(folder) !== undefined) return false;
  return gitCallsBefore(context.command, context).some(({ subcommand, cwd }) =>
    subcommand === "clone" || subcommand === "worktree" || subcommand === "init" && isInside(cwd, folder)
  );
}

function describe(lost: Unsaved[], { project }: GitSafetyContext): string {
  return listSome(
    lost.map(({ path, anywhere }) =>
      anywhere ? "the changes that this line brings back" : quote(project.show(path))
    ),
  );
}
