import { flag, list, loosening } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";

const options = {
  default_branches: loosening(list(
    ["main", "master"],
    "Branches, or globs such as `release/*`, that count as default ones, beside the remote's HEAD.",
  )),
  allow_lease: flag(true, "Let `--force-with-lease` through to a branch that is not a default one."),
};

/** The commonest calls, which only read. */
const READS = /^(?:status|diff|log|add|fetch|grep|blame|ls-files|rev-parse)$/;
const HOOK_MANAGER = /^(?:pre-commit|prek|lefthook|husky|overcommit)$/;

export default defineGuard({
  id: "git-safety",
  summary: "Stops forced pushes, skipped git hooks, and git commands that would lose work.",
  details: `
Blocks three kinds of git call, also behind global options and aliases.

- **Rewriting a remote:** \`--force\`, \`-f\`, a \`+\` refspec, \`--mirror\`, \`--prune\`, deleting a default branch,
  \`--force-with-lease\` to a default branch, a push argument made by a substitution that could be any of these,
  and \`gh repo sync --force\`.
- **Skipping hooks:** \`--no-verify\`, \`commit -n\`, a \`core.hooksPath\` that leads to no hooks, switches such as
  \`HUSKY=0\` and \`SKIP=…\`, and uninstalling a hook manager.
- **Losing work:** \`reset --hard\`, \`checkout\`, \`restore\`, \`switch\`, \`clean\`, \`rm -rf\` and \`worktree remove --force\`
  when git says that uncommitted work would go; a reset, \`branch -D\` or \`update-ref -d\` that leaves commits on no
  branch; \`filter-branch\` and \`filter-repo\`; clearing a stash; expiring the reflog.

Earlier parts of the command line count, so \`git stash -u && git reset --hard\` passes and
\`git stash pop && git reset --hard\` does not. Dry runs, unstaging, picking a side of a conflict, and discarding
build output or lock-file changes pass, and so does discarding work in a scratch repository under the temporary
folder. When git cannot say what would be lost, the call is blocked.

There is no marker: the user runs the command, or \`interlock skip git-safety\`.`,
  mode: "on",
  selections: ["recommended"],
  skipByNameOnly: true,
  options,
  on: {
    async command(command, context) {
      const { program, args } = command;
      const isWatched = program === "git" && !READS.test(args[0]) || program === "gh" && args[1] === "sync" ||
        HOOK_MANAGER.test(program);
      if (!isWatched) return;
      const { judge } = await import("./git-safety/judge.ts");
      return await judge(command, context);
    },
  },
});
