/** Calls that leave commits with nothing pointing at them. */
import { branchBefore, isCurrentBranch } from "../../analysis/git/branch.ts";
import type { GitCall } from "../../analysis/git/call.ts";
import { gitCallsBefore } from "../../analysis/git/history.ts";
import type { Finding, Verb } from "../../guard.ts";
import { isKnown, listSome, plural, quote } from "../../shared/text.ts";
import { lookUp } from "../../shared/values.ts";
import { ask, commandSubject } from "../shared/objections.ts";
import { judgeLoss } from "../shared/only-copies.ts";
import type { GitCheck, GitSafetyContext } from "./check.ts";

const RELATIVE_TO_HEAD = /^(?:HEAD|@)(?=[~^])/;
const KEEP_THEM =
  "Keep the commits with `git branch backup` first, or undo one with `git revert` or `git reset --soft`.";
const MERGE_FIRST = "Merge or push the branch first, or leave it. `git branch -d` deletes a merged branch.";

/** A branch that is deleted, or moved to the revisions in `kept`. */
interface BranchChange {
  branch: string;
  kept: string[];
  /** What happens to it, as the subject of a sentence. */
  what: string;
  verb: Verb;
  hint: string;
}

const CHECKS: Record<string, GitCheck> = {
  async reset({ flags, cwd }, context) {
    const [target = "HEAD"] = flags.operands;
    const mode = ["hard", "keep", "merge"].find((name) => flags.has(name));
    if (!mode || target === "HEAD" || target === "ORIG_HEAD" || !isKnown(target) || isBackedUp(context)) {
      return;
    }

    const branch = await branchBefore(context.command, cwd, context) ?? "HEAD";
    // `HEAD~1` counts from the branch that the line has switched to by then.
    const kept = [target.replace(RELATIVE_TO_HEAD, () => branch)];
    const what = `git reset --${mode} ${quote(target)}`;
    const work = await (await context.situation.recoverability()).unsavedWork(cwd, context.command);
    const justCommitted = await judgeLoss({
      files: work?.committed ?? [],
      by: context.command,
      describe: (names) =>
        `${what} would drop the commit that this line makes, and with it the changes to ${names}`,
      act: { verb: "discard" },
      hint: KEEP_THEM,
    }, context);
    return justCommitted ??
      await stranded([{ branch, kept, what, verb: "discard", hint: KEEP_THEM }], cwd, context);
  },

  async branch({ flags, cwd }, context) {
    const { operands } = flags;
    if (flags.has("remotes")) return;
    if (flags.has("force-delete") || flags.has("delete") && flags.has("force")) {
      return await deleted(operands, cwd, context);
    }
    if (flags.has("force-move") || flags.has("move") && flags.has("force")) {
      return await moved(operands.at(-1), operands.length > 1 ? operands[0] : undefined, cwd, context);
    }
    if (flags.has("force")) return await moved(operands[0], operands[1], cwd, context);
  },

  checkout: recreated,
  switch: recreated,

  async "update-ref"({ flags: { operands: [ref = ""] }, cwd }, context) {
    const branch = ref === "HEAD" ? ref : /^refs\/heads\/(.+)/.exec(ref)?.[1];
    if (branch) return await deleted([branch], cwd, context);
  },

  "filter-branch": rewrittenHistory,
  "filter-repo": rewrittenHistory,

  reflog({ flags, command }) {
    if (!flags.values("expire", "expire-unreachable").some((age) => age === "now" || age === "all")) return;
    return ask({
      message: "Expiring the whole reflog removes the only way back to commits that were reset or amended.",
      hint: "Leave it to `git gc`, which keeps recent entries.",
      subject: commandSubject(command),
      act: { verb: "delete", targets: ["reflog"] },
    });
  },
};

export const lostCommits: GitCheck = (call, context) => lookUp(CHECKS, call.subcommand)?.(call, context);

function recreated({ flags, cwd }: GitCall, context: GitSafetyContext): Promise<Finding | undefined> {
  return moved(flags.value("force-create"), flags.operands[0], cwd, context);
}

async function moved(
  branch: string | undefined,
  start: string | undefined,
  cwd: string,
  context: GitSafetyContext,
): Promise<Finding | undefined> {
  if (branch === undefined || isBackedUp(context)) return;
  const to = start ?? await branchBefore(context.command, cwd, context) ?? "HEAD";
  const what = `Moving the branch ${quote(branch)} to ${quote(to)}`;
  return await stranded([{ branch, kept: [to], what, verb: "discard", hint: KEEP_THEM }], cwd, context);
}

async function deleted(
  names: string[],
  cwd: string,
  context: GitSafetyContext,
): Promise<Finding | undefined> {
  if (!isKnown(cwd) || isBackedUp(context)) return;
  const changes: BranchChange[] = [];
  for (const name of names) {
    const branch = isCurrentBranch(name) ? await branchBefore(context.command, cwd, context) : name;
    if (!branch || !isKnown(branch) || await isGoneFromRemote(branch, cwd, context)) continue;
    changes.push({
      branch,
      kept: [],
      what: `Deleting the branch ${quote(branch)}`,
      verb: "delete",
      hint: MERGE_FIRST,
    });
  }
  return await stranded(changes, cwd, context);
}

/** The user's commits are asked about. The reflog still has the agent's, so of an earlier turn's the user is told. */
async function stranded(
  changes: BranchChange[],
  cwd: string,
  { situation, git }: GitSafetyContext,
): Promise<Finding | undefined> {
  const [recoverability, ownership] = await Promise.all([situation.recoverability(), situation.ownership()]);
  const losses = [];
  for (const change of changes.filter(({ branch, kept }) => isKnown(cwd + branch + kept))) {
    const commits = await recoverability.commitsOnlyOn(change.branch, change.kept, cwd) ?? [];
    const owners = new Set<string>();
    for (const id of commits) if (!owners.has("user")) owners.add(await ownership.ofCommit(id));
    if (!owners.has("user") && !owners.has("session")) continue;

    const latest = quote(
      await git.run(["log", "-n1", '--format=%h "%s"', commits[0], "--"], { cwd }) ?? "",
      80,
    );
    const message =
      `${change.what} would drop ${plural(commits.length, "commit")} that no other branch, tag or ` +
      `remote has (${commits.length > 1 ? "the latest is " : ""}${latest}).`;
    losses.push({
      ...change,
      message,
      subject: `${change.branch} ${commits[0]}`,
      isTheirs: owners.has("user"),
    });
  }
  if (losses.length === 0) return;

  const theirs = losses.filter(({ isTheirs }) => isTheirs);
  const told = theirs.length > 0 ? theirs : losses;
  return {
    kind: "objection",
    grade: theirs.length > 0 ? "ask" : "note",
    message: listSome(told.map(({ message }) => message)).replaceAll(".,", "."),
    hint: told[0].hint,
    subject: told.map(({ subject }) => subject).join(", "),
    act: { verb: told[0].verb, targets: told.map(({ branch }) => branch), noun: "branch" },
  };
}

function rewrittenHistory({ subcommand, flags, command }: GitCall): Finding | undefined {
  if (flags.has("analyze", "version")) return;
  return ask({
    message: `git ${subcommand} would replace the commits of the repository's history.`,
    hint: "Make the change in a new commit, or try the rewrite on a clone in the temporary folder.",
    subject: commandSubject(command),
  });
}

/** A branch that was pushed and is gone from the remote has most likely been squashed and merged there. */
async function isGoneFromRemote(branch: string, cwd: string, { git }: GitSafetyContext): Promise<boolean> {
  return await git.run(["config", "--get", `branch.${branch}.merge`], { cwd }) !== undefined &&
    await git.run(["rev-parse", "--quiet", "--verify", `${branch}@{upstream}`], { cwd }) === undefined;
}

/** The command line has just put the commits somewhere else, or on a second branch. */
function isBackedUp(context: GitSafetyContext): boolean {
  return gitCallsBefore(context.command, context).some(({ subcommand, flags }) =>
    ["merge", "cherry-pick"].includes(subcommand) || subcommand === "push" && !flags.has("delete") ||
    flags.has("create", "force-create") && subcommand !== "worktree" ||
    ["branch", "tag"].includes(subcommand) && flags.operands.length > 0 &&
      !flags.has("delete", "force-delete", "list")
  );
}
