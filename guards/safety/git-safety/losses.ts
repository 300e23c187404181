/** Asks git whether a call would really lose uncommitted work. */
import { isScratch } from "../../analysis/files/disposable.ts";
import type { GitCall } from "../../analysis/git/call.ts";
import { gitCallsBefore } from "../../analysis/git/history.ts";
import { selector } from "../../analysis/git/pathspec.ts";
import { submodulesAround } from "../../analysis/git/repository.ts";
import type { Finding, UnsavedFile } from "../../guard.ts";
import { isInside, resolvePath } from "../../shared/paths.ts";
import { isKnown, quote } from "../../shared/text.ts";
import { ask, commandSubject } from "../shared/objections.ts";
import { judgeLoss, onlyCopiesUnder } from "../shared/only-copies.ts";
import type { GitCheck, GitSafetyContext } from "./check.ts";
import { lostCommits } from "./commits.ts";
import { type Discard, discardOf } from "./discards.ts";
import { lostStashes } from "./stashes.ts";

const SAVE_FIRST =
  "Undo your own changes by editing the files, or save everything first with `git stash -u`.";
const BY_NAME = "Remove the files that you made by name, with `rm`.";

/** The ways in which one call can lose both files and commits, as `git reset --hard HEAD~1` does. */
export const LOSS_CHECKS: GitCheck[] = [
  inRealRepository(lostFiles),
  inRealRepository((call, context) =>
    (call.subcommand === "stash" ? lostStashes : lostCommits)(call, context)
  ),
];

/** Nothing is lost in a scratch repository, or in one that this line makes. */
function inRealRepository(check: GitCheck): GitCheck {
  return (call, context) => {
    const cwd = isKnown(call.cwd) ? context.files.real(call.cwd) : call.cwd;
    if (!isScratch(cwd, context) && !isClonedByThisLine(cwd, context)) {
      return check({ ...call, cwd }, context);
    }
  };
}

async function lostFiles(written: GitCall, context: GitSafetyContext): Promise<Finding | undefined> {
  const call = written.subcommand === "worktree" ? inRemovedWorktree(written, context) : written;
  const discard = call && await discardOf(call, context);
  if (!call || !discard) return;
  const files = await discardedFiles(discard, call, context);
  if (files === undefined) return unknownLoss(discard.name, call, context);
  const isClean = call.subcommand === "clean";
  return await judgeLoss({
    files,
    by: context.command,
    sweeps: isClean ? call.cwd : undefined,
    describe: (names) =>
      `${discard.name} would ${isClean ? "delete" : "discard uncommitted work in"} ${names}`,
    act: { verb: isClean ? "delete" : "discard" },
    hint: isClean ? BY_NAME : SAVE_FIRST,
  }, context);
}

/** Undefined when git cannot say. */
async function discardedFiles(
  { pathspecs, loses, takesIgnored, inSubmodules, takesRepositories }: Discard,
  { cwd, subcommand }: GitCall,
  context: GitSafetyContext,
): Promise<UnsavedFile[] | undefined> {
  const { command, files, situation } = context;
  const recoverability = await situation.recoverability();
  const work = isKnown(cwd) && files.stat(cwd) ? await recoverability.unsavedWork(cwd, command) : undefined;
  if (!work) return undefined;
  const { root } = work;
  const selects = selector(pathspecs, { root, cwd }, true);

  const ignored = takesIgnored ? work.ignoredUnder(root) : [];
  const unignored = subcommand === "clean" && !takesIgnored
    ? work.unignored.flatMap(work.ignoredUnder).map((file): UnsavedFile => ({ ...file, state: "untracked" }))
    : [];
  let lost = [...work.under(root), ...ignored, ...unignored].filter((file) =>
    selects(file.path) && loses(file)
  );

  const submodules = inSubmodules || takesRepositories ? submodulesAround(root, files) : [];
  for (const nested of work.repositoriesUnder(root).filter(selects)) {
    const isSubmodule = submodules.includes(nested);
    if (isSubmodule ? !inSubmodules : !takesRepositories) continue;
    const inside = await onlyCopiesUnder(nested, command, context) ?? [];
    lost = lost.concat(isSubmodule ? inside.filter(inSubmodules!) : inside);
  }
  return lost;
}

function unknownLoss(name: string, { cwd, command }: GitCall, { project }: GitSafetyContext): Finding {
  const place = `in ${quote(project.show(cwd))}`;
  return ask({
    message:
      `${name} would discard any uncommitted work ${place}, and Interlock cannot see whether there is some.`,
    hint: "Look with `git status` first, and set aside what it shows with `git stash -u`.",
    subject: commandSubject(command),
    act: { verb: "discard", targets: [cwd] },
  });
}

/** `git worktree remove` as if it ran in the worktree that goes. */
function inRemovedWorktree(call: GitCall, { files }: GitSafetyContext): GitCall | undefined {
  const [, spelled] = call.flags.operands;
  if (spelled === undefined || !isKnown(spelled)) return;
  const cwd = files.real(resolvePath(call.cwd, spelled));
  return files.stat(`${cwd}/.git`) && { ...call, cwd };
}

/** A clone, a new repository or a new worktree has no work in it yet. */
function isClonedByThisLine(folder: string, context: GitSafetyContext): boolean {
  if (isKnown(folder) && context.files.stat(folder) !== undefined) return false;
  return gitCallsBefore(context.command, context).some(({ subcommand, cwd }) =>
    subcommand === "clone" || subcommand === "worktree" || subcommand === "init" && isInside(cwd, folder)
  );
}
