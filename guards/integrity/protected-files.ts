import { isInside } from "../shared/paths.ts";
import { list, loosening, text } from "../contract/options.ts";
import { type Context, defineGuard } from "../guard.ts";

const options = {
  allow: loosening(list(
    [],
    "Globs for project files that the built-in rules leave alone. Interlock's own files stay protected.",
  )),
  locked: list([], "Globs for files and folders that change only under an approved proposal."),
  proposals: loosening(text("proposals", "The folder that holds proposals for locked files.")),
};

/** Every path that a built-in rule protects has one of these in it. */
const SIGN = /\/\.env|\/\.git(?:\/|$)|lock|migrat|alembic|\.sum$|shrinkwrap|\.resolved$/i;
/** Programs that can lock Interlock's files away, unpack over them, or run its command line. */
const WATCHED_PROGRAM = /^(?:chmod|chown|chattr|tar|unzip|deno|task|tmux|screen|at|batch|crontab|expect)$/;

function concerns(paths: string[], { options, interlockHome }: Context<{ locked: string[] }>): boolean {
  return options.locked.length > 0 ||
    paths.some((path) => SIGN.test(path) || isInside(interlockHome, path) || isInside(path, interlockHome));
}

const files = () => import("./protected-files/files.ts");

export default defineGuard({
  id: "protected-files",
  summary:
    "Protects environment files, lock files, .git, committed migrations, locked files and Interlock itself.",
  details: `
Blocks writing, removing or moving these, by an editing tool or through the shell:

| What | Passes |
| --- | --- |
| \`.env\` and \`.env.*\` | \`.env.example\`, \`.sample\`, \`.template\`, \`.dist\`; copying one to a new \`.env\`; a backup copy |
| Lock files | The package manager; removing one, so that its manager writes it afresh |
| Anything in \`.git/\` | Git itself; removing a stale \`*.lock\` |
| Committed files in \`migrations/\`, \`db/migrate/\` and Alembic's \`versions/\` | New and uncommitted migrations; guides |
| Interlock's configuration, binary, state and key | Its \`notes/\` folder |

It also keeps the agent from switching Interlock off: by changing the host's hook settings, by starting a client without
hooks, or by running \`interlock uninstall\`, \`install\` or \`skip ID\`. Reading passes, and so do files in
the temporary folder. There is no marker: the user makes the change, or runs \`interlock skip protected-files\`.

Other changes to the host's settings pass, if their result can be worked out: use an editing tool or \`sed\`, not
\`jq\`. A shell's start-up files are not watched, and neither is what an MCP tool writes.

**Locked files** change only while an approved proposal covers them. A notes vault would set:

\`\`\`yaml
guards:
  protected-files:
    locked: [/CLAUDE.md, _templates/, .claude/settings.json]
\`\`\`

A proposal is a Markdown file directly in the \`proposals\` folder, and its \`files\` are paths from the project's root,
not globs. The agent may draft one; only the user can set its status to \`approved\`, or change it afterwards.

\`\`\`markdown
---
status: draft
files: [_templates/feature.md]
---
Add an owner field to features.
\`\`\``,
  mode: "on",
  selections: ["recommended"],
  hasFloor: true,
  skipByNameOnly: true,
  options,
  on: {
    async change(change, context) {
      if (concerns([change.path, change.spelled], context)) {
        return await (await files()).judgeChange(change, context);
      }
    },
    async removal(removal, context) {
      if (concerns([removal.path], context)) return await (await files()).judgeRemoval(removal, context);
    },
    async move(move, context) {
      if (concerns([move.from, move.to], context)) return await (await files()).judgeMove(move, context);
    },
    async command(command, context) {
      const isWatched = WATCHED_PROGRAM.test(command.program) ||
        /interlock|install\.ts/i.test(command.invoked) || /^(?:skip|uninstall)$/.test(command.args[0]);
      if (!isWatched) return;
      return (await import("./protected-files/commands.ts")).judgeCommand(command, context);
    },
    async weakening({ path, how }) {
      const { objection, SWITCHING_OFF } = await import("./protected-files/objection.ts");
      return objection(
        `This would weaken the hooks that guard this session: it ${how}.`,
        SWITCHING_OFF,
        path,
      );
    },
  },
});
