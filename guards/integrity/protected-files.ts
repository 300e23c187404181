import { isInside } from "../shared/paths.ts";
import { globs, holding, loosening, text } from "../contract/options.ts";
import { type Context, defineGuard } from "../guard.ts";
import { isConfiguration } from "./protected-files/configuration.ts";

const options = {
  allow: loosening(globs(
    [],
    "Globs for project files that the built-in rules leave alone. Interlock's own files stay protected.",
  )),
  locked: globs([], "Globs for files and folders that change only under an approved proposal."),
  proposals: loosening(
    holding("paths", text("proposals", "The folder that holds proposals for locked files.")),
  ),
};

/** Every path that a built-in rule protects has one of these in it. */
const SIGN =
  /\/\.env|\/\.git(?:\/|$)|lock[^/]*$|\/\.interlock|\0|migrat|alembic|\.sum$|shrinkwrap|\.resolved$/i;
/** Programs that can lock Interlock's files away, unpack over them, or run its command line. */
const WATCHED_PROGRAM = /^(?:chmod|chown|chattr|tar|unzip|deno|task|tmux|screen|at|batch|crontab|expect)$/;

function concerns(paths: string[], context: Context<{ locked: string[] }>): boolean {
  const { options, interlockHome } = context;
  return options.locked.length > 0 ||
    paths.some((path) =>
      SIGN.test(path) || isInside(interlockHome, path) || isInside(path, interlockHome) ||
      isConfiguration(path, context)
    );
}

const files = () => import("./protected-files/files.ts");

export default defineGuard({
  id: "protected-files",
  summary:
    "Protects environment files, lock files, .git, committed migrations, locked files and Interlock itself.",
  details: `
Judges writing, removing or moving these, by an editing tool or through the shell:

| What | Grade | Passes, or is only logged |
| --- | --- | --- |
| The user's \`.env\` and \`.env.*\` | ask | A new one; the session's own; a committed one without credentials; \`.env.example\` and the like; a backup. An edit that only adds variables, or only changes values in a file without credentials, gets a note |
| Lock files | block | The package manager; removing one; resolving a conflict without adding a line; putting back the committed text |
| A git hook | ask; note for a new one | The session's own; \`*.sample\` |
| Git's own data in \`.git/\` | block; ask for a removal | Git itself; \`info/exclude\`; a stale \`*.lock\`; other tools' files |
| A file in \`migrations/\`, \`db/migrate/\` or Alembic's \`versions/\` that the main branch has | ask | Migrations that are new, or only on this branch; taking back an uncommitted edit; guides. An edit of comments alone gets a note, except in SQL, where it would change the checksum |
| \`interlock restore --purge\` | ask | |

In \`check\`, what counts is a migration, a locked file, and a new \`.env\`, \`.env.local\` or \`.interlock.local.yaml\`.

**Switching Interlock off** is refused whatever a prompt, an approval or a project's configuration says. That is:

- changing its binary, state or key, or any configuration file, \`.interlock.local.yaml\` and a package's own included;
- changing the host's hook settings, or starting a client without hooks;
- running \`interlock uninstall\`, \`install\` or \`skip ID\`, or \`interlock hook\`, which could forge a prompt.

Reading passes, and so do Interlock's \`notes/\` folder, files in the temporary folder, and running Interlock with a scratch
\`INTERLOCK_HOME\` (to install it, a scratch \`HOME\` too).

Other changes to the host's settings pass, if their result can be worked out. A shell's start-up files are not watched, and neither is what an MCP tool writes, apart from the usual file servers'.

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
  judgesDiffs: "history",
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
        /interlock|install\.ts/i.test(command.invoked) ||
        /^(?:skip|uninstall|hook|restore)$/.test(command.args[0]);
      if (!isWatched) return;
      return (await import("./protected-files/commands.ts")).judgeCommand(command, context);
    },
    async weakening({ path, how }) {
      const { disarming } = await import("./protected-files/objection.ts");
      return disarming(`This would weaken the hooks that guard this session: it ${how}.`, path);
    },
  },
});
