/** The one rule for a call that destroys the only copy of a file: what follows depends on whose the file is. */
import { earlierCalls } from "../../analysis/situation/earlier-calls.ts";
import { isTracked } from "../../analysis/situation/recoverability/status.ts";
import type { Act, Context, Effect, Finding, Owner, UnsavedFile } from "../../guard.ts";
import { isInside, joinPath, resolvePath } from "../../shared/paths.ts";
import { fingerprint, listSome, quote } from "../../shared/text.ts";

export interface FileLoss {
  files: UnsavedFile[];
  /** The effect that destroys them. */
  by: Effect;
  /** A folder in which a backup would be destroyed too. */
  sweeps?: string;
  /** Says what would happen, given the names of the files: "git clean would delete a.md, b.md". */
  describe(names: string): string;
  /** Without targets, a prompt has to name each file. */
  act: Act;
  hint: string;
  /** The call is most likely meant, so a rescue copy is enough. */
  isDeliberate?: boolean;
}

/** The user's files are asked about. The agent's from an earlier turn get a rescue copy, and this turn's nothing. */
export async function judgeLoss(loss: FileLoss, context: Context): Promise<Finding | undefined> {
  const { files, describe, act, hint, isDeliberate } = loss;
  const kept: UnsavedFile[] = [];
  const theirs: UnsavedFile[] = [];
  for (const file of files) {
    context.checkDeadline();
    const owner = await ownerOf(file, context);
    if (owner === "turn" || owner === "session" && (file.maybeGenerated || isDeliberate)) continue;
    if (await isBackedUp(file, loss, context)) continue;
    kept.push(file);
    const isMinor = file.maybeGenerated || isDeliberate ||
      files.length === 1 && await isReadToolFile(file, context);
    if (owner === "user" && !isMinor) theirs.push(file);
  }

  const names = (some: UnsavedFile[]) =>
    listSome(some.map((file) => quote(context.project.show(placeOf(file)))));
  const loses = kept.filter(({ commit }) => !commit).map(placeOf);
  if (theirs.length === 0) {
    if (loses.length === 0) return;
    return { kind: "loss", message: `${describe(names(kept))}.`, subject: subjectOf(kept, context), loses };
  }
  return {
    kind: "objection",
    grade: "ask",
    message: `${describe(names(theirs))}. That is not this session's work, and git cannot bring it back.`,
    hint,
    subject: subjectOf(theirs, context),
    act: { targets: theirs.map(placeOf), ...act },
    loses,
  };
}

/**
 * All that would be lost with a folder: its uncommitted and ignored files, and those of the repositories inside it.
 * Undefined when git cannot say.
 */
export async function onlyCopiesUnder(
  path: string,
  before: Effect,
  context: Context,
): Promise<UnsavedFile[] | undefined> {
  const work = await (await context.situation.recoverability()).unsavedWork(path, before);
  if (!work) return undefined;
  let found = [...work.under(path), ...work.ignoredUnder(path)];
  for (const nested of work.repositoriesUnder(path)) {
    found = found.concat(await onlyCopiesUnder(nested, before, context) ?? []);
  }
  return work.root === path ? [...found, ...await unpushedHistory(path, context)] : found;
}

/** A repository's `.git` folder, if it holds commits or stashes that no remote has. */
export async function unpushedHistory(root: string, { files, git }: Context): Promise<UnsavedFile[]> {
  const path = joinPath(root, ".git");
  if (files.stat(path)?.kind !== "folder") return [];
  const unpushed = await git.run([
    "rev-list",
    "-n1",
    "--branches",
    "--glob=refs/stash*",
    "--not",
    "--remotes",
  ], {
    cwd: root,
  });
  return unpushed ? [{ path, state: "untracked", unstaged: true }] : [];
}

async function isBackedUp(
  { path }: UnsavedFile,
  { by, sweeps }: FileLoss,
  { situation }: Context,
): Promise<boolean> {
  const backups = await (await situation.recoverability()).backupsOf(path, by);
  return backups.some((backup) => sweeps === undefined || !isInside(sweeps, backup));
}

/** Tools leave reports and queues for the agent in their hidden folders, to be cleared once they are read. */
async function isReadToolFile(file: UnsavedFile, context: Context): Promise<boolean> {
  const { project, cwd, home } = context;
  if (isTracked(file) || !/^\.[^/]+\//.test(project.locate(file.path)?.relative ?? "")) return false;
  return (await earlierCalls(["read"], context)).some(({ call: { action } }) =>
    action.kind === "read" && resolvePath(cwd, action.path, home) === file.path
  );
}

async function ownerOf(file: UnsavedFile, { situation }: Context): Promise<Owner> {
  const ownership = await situation.ownership();
  return await (file.commit ? ownership.ofCommit(file.commit) : ownership.ofFile(placeOf(file)));
}

/** Where the file is before the call. */
function placeOf({ path, movedFrom }: UnsavedFile): string {
  return movedFrom ?? path;
}

/** An approval covers these files as they are now, and not what is written to them later. */
function subjectOf(lost: UnsavedFile[], { files, project }: Context): string {
  const versions = lost.map((file) =>
    `${placeOf(file)} ${file.commit ?? files.stat(placeOf(file))?.modified}`
  );
  return `${project.show(placeOf(lost[0]))} ${fingerprint(versions.join("\n"))}`;
}
