/** Calls that leave commits or stashes with nothing pointing at them. */
import { branchBefore } from "../../analysis/git/branch.ts";
import type { GitCall } from "../../analysis/git/call.ts";
import { gitCallsBefore } from "../../analysis/git/history.ts";
import { workBefore } from "../../analysis/git/work.ts";
import { isKnown, plural, quote } from "../../shared/text.ts";
import { lookUp } from "../../shared/values.ts";
import type { GitSafetyContext, Risk, RiskCheck } from "./risk.ts";

const RELATIVE_TO_HEAD = /^(?:HEAD|@)(?=[~^])/;

const CHECKS: Record<string, RiskCheck> = {
  async reset({ flags, cwd }, context) {
    const [target = "HEAD"] = flags.operands;
    if (!flags.has("hard") || target === "HEAD" || target === "ORIG_HEAD" || !isKnown(target)) return;
    if (isBackedUp(context)) return;

    const branch = await branchBefore(context.command, cwd, context) ?? "HEAD";
    if (!isKnown(branch)) return;
    // `HEAD~1` counts from the branch that the line has switched to by then.
    const kept = target.replace(RELATIVE_TO_HEAD, () => branch);
    const count = await countOnlyOn(branch, [kept], cwd, context);
    const lineCommits = (await workBefore(context.command, cwd, context))?.committed.length;
    // A target that git does not know yet is about to be fetched, or makes the reset fail.
    const dropsNone = count === 0 || count === undefined && !RELATIVE_TO_HEAD.test(target);
    if (dropsNone && !lineCommits) return;
    return {
      message: `git reset --hard would drop ${commits(count)} that no other branch, tag or remote has.`,
      instead:
        "Keep them with `git branch backup` first, or undo a commit with `git revert` or `git reset --soft`.",
    };
  },

  async branch({ flags, cwd }, context) {
    const isForced = flags.has("force-delete") || flags.has("delete") && flags.has("force");
    if (isForced && !flags.has("remotes")) return await deletedBranches(flags.operands, cwd, context);
  },

  async "update-ref"({ flags: { operands: [ref = ""] }, cwd }, context) {
    const branch = ref === "HEAD"
      ? await branchBefore(context.command, cwd, context)
      : /^refs\/heads\/(.+)/.exec(ref)?.[1];
    if (branch) return await deletedBranches([branch], cwd, context);
  },

  "filter-branch": rewrittenHistory,
  "filter-repo": rewrittenHistory,

  async stash({ args, cwd }, context) {
    if (!isKnown(cwd)) return;
    const isLost = args[0] === "clear" &&
        await context.git.run(["rev-parse", "--quiet", "--verify", "refs/stash"], { cwd }) ||
      gitCallsBefore(context.command, context).some(({ subcommand }) => subcommand === "stash") &&
        (await workBefore(context.command, cwd, context))?.stashed.length;
    if (!isLost) return;
    return {
      message: `git stash ${quote(args[0])} would discard stashed work.`,
      instead: "Leave the stash as it is. `git stash list` shows what it holds.",
    };
  },

  reflog({ flags }) {
    if (!flags.values("expire", "expire-unreachable").some((age) => age === "now" || age === "all")) return;
    return {
      message: "Expiring the whole reflog removes the only way back to commits that were reset or amended.",
      instead: "Leave it to `git gc`, which keeps recent entries.",
    };
  },
};

export const lostHistory: RiskCheck = (call, context) => lookUp(CHECKS, call.subcommand)?.(call, context);

async function deletedBranches(
  branches: string[],
  cwd: string,
  context: GitSafetyContext,
): Promise<Risk | undefined> {
  if (!isKnown(cwd) || isBackedUp(context)) return;
  for (const branch of branches.filter(isKnown)) {
    const count = await countOnlyOn(branch, [], cwd, context);
    // One that was pushed and is gone from the remote has most likely been squashed and merged there.
    if (!count || await context.git.run(["config", "--get", `branch.${branch}.merge`], { cwd })) continue;
    return {
      message: `Deleting ${quote(branch)} would drop ${commits(count)} that nothing else holds.`,
      instead: "Merge or push it first, or leave it. `git branch -d` deletes a merged branch.",
    };
  }
}

function rewrittenHistory({ subcommand, flags }: GitCall): Risk | undefined {
  if (flags.has("analyze", "version")) return;
  return {
    message: `git ${subcommand} replaces the commits of the repository's history.`,
    instead: "Make the change in a new commit, or try the rewrite on a clone in the temporary folder.",
  };
}

/** How many commits only this branch has, once those that `kept` reaches are left out. */
async function countOnlyOn(
  branch: string,
  kept: string[],
  cwd: string,
  { git }: GitSafetyContext,
): Promise<number | undefined> {
  if ([branch, ...kept].some((name) => name.startsWith("-"))) return undefined;
  const others = [...kept, `--exclude=${branch}`, "--branches", "--tags", "--remotes"];
  const count = await git.run(["rev-list", "--count", branch, "--not", ...others, "--"], { cwd });
  return count === undefined ? undefined : Number(count);
}

/** The command line has just put the commits somewhere else, or on a second branch. */
function isBackedUp(context: GitSafetyContext): boolean {
  return gitCallsBefore(context.command, context).some(({ subcommand, flags }) =>
    ["push", "merge", "cherry-pick"].includes(subcommand) || flags.has("create", "force-create") ||
    ["branch", "tag"].includes(subcommand) && flags.operands.length > 0 &&
      !flags.has("delete", "force-delete", "list")
  );
}

function commits(count: number | undefined): string {
  return count ? plural(count, "commit") : "commits";
}
