import { effectsElsewhere, runsElsewhere } from "../analysis/shell/carriers.ts";
import { flag, list, loosening } from "../contract/options.ts";
import { type Command, defineGuard } from "../guard.ts";
import { once } from "../shared/memoize.ts";

const loadJudge = once(() => import("./git-safety/judge.ts"));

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
  summary: "Asks before forced pushes, skipped git hooks, and git commands that would lose your work.",
  details: `
Asks before three kinds of git call, also behind global options and aliases, over \`ssh\` and in a container.

- **Rewriting a remote:** \`--force\`, \`-f\`, a \`+\` refspec, \`--mirror\`, \`--prune\`, deleting a default branch,
  \`--force-with-lease\` to a default branch, and \`gh repo sync --force\`.
- **Skipping hooks:** \`--no-verify\`, \`commit -n\`, a \`core.hooksPath\` that leads to no hooks, switches such as
  \`HUSKY=0\` and \`SKIP=…\`, and uninstalling a hook manager.
- **Losing your work:** \`reset --hard\` or \`--merge\`, \`checkout\`, \`restore\`, \`switch\`, \`clean\`, \`rm -f\`, and a
  forced \`worktree remove\`, \`submodule update\` or \`submodule deinit\`, when uncommitted work or ignored data would go;
  resetting, moving or deleting a branch so that commits are on no other; dropping a stash that was not applied;
  \`filter-branch\` and \`filter-repo\`; expiring the reflog.

The agent may undo its own work. When that work is from an earlier turn, its files get a rescue copy, and the turn's
summary names a dropped commit or stash.

Earlier parts of the command line count, so \`git stash -u && git reset --hard\` passes, as does a checkout of a file
that was just copied aside. So do dry runs, unstaging, picking a side of a conflict, discarding generated files,
deleting a branch that was squashed or rebased onto the main or the current one, and discarding work in a scratch
repository under the temporary folder. When git cannot say what would be lost, as on another machine, you are asked.

An alias or a push argument whose text cannot be known is blocked, until the agent writes it out.`,
  mode: "on",
  selections: ["recommended"],
  skipByNameOnly: true,
  options,
  on: {
    async command(command, context) {
      const isCarrier = runsElsewhere(command);
      if (!isCarrier && !isWatched(command)) return;
      const { judge } = await loadJudge();
      if (!isCarrier) return await judge(command, context);
      const effects = await effectsElsewhere(command, context);
      const watched = effects.filter((effect) => effect.kind === "command").filter(isWatched);
      return (await Promise.all(watched.map((inner) => judge(inner, { ...context, effects })))).flat();
    },
  },
});

function isWatched({ program, args }: Command): boolean {
  return program === "git" && !READS.test(args[0]) || program === "gh" && args[1] === "sync" ||
    HOOK_MANAGER.test(program);
}
