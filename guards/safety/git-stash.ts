import { defineGuard } from "../guard.ts";

const MOVES_WORK = ["push", "save", "pop", "apply", "drop", "clear"];

export default defineGuard({
  id: "git-stash",
  summary: "Stops git stash, whose one stack is shared by every worktree and agent.",
  details: `
All worktrees of a repository share one stash, so an agent can pop or drop another's work. This guard blocks
\`git stash\` bare, with flags only, or with \`push\`, \`save\`, \`pop\`, \`apply\`, \`drop\` or \`clear\`, also behind global
options and aliases. \`list\`, \`show\` and \`branch\` pass.

Besides the configuration, \`INTERLOCK_GIT_STASH=1\` switches it on, and so does a file named \`.interlock-no-stash\`
at the top of the repository.`,
  mode: "on",
  selections: ["strict"],
  armedBy: { variable: "INTERLOCK_GIT_STASH", file: ".interlock-no-stash" },
  skipByNameOnly: true,
  on: {
    async command(command, context) {
      if (command.program !== "git") return;
      const { gitCalls } = await import("../analysis/shell/git-calls.ts");
      for (const { subcommand, args } of await gitCalls(command, context)) {
        const action = args.length === 0 || args[0].startsWith("-") ? "push" : args[0];
        if (subcommand !== "stash" || !MOVES_WORK.includes(action)) continue;
        return {
          kind: "objection",
          grade: "block",
          message:
            `git stash ${action} changes a stash that all worktrees and agents of this repository share.`,
          hint: 'Set work aside in a work-in-progress commit: `git add -A && git commit -m "WIP"`.',
          act: action === "push" || action === "save" ? { verb: "stash" } : undefined,
        };
      }
    },
  },
});
