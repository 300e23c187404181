import { runsElsewhere } from "../analysis/shell/carriers.ts";
import { globs, loosening, option } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import type { DestructiveCall } from "./destructive-commands/context.ts";
import { isWatched } from "./destructive-commands/programs.ts";

const options = {
  disposable: loosening(
    globs([], "More paths that may be deleted: globs in the project, or folders from `/` or `~`."),
  ),
  calls: option<DestructiveCall[]>([], "More calls that destroy data, beside the built-in ones.", {
    type: "array",
    items: {
      type: "object",
      required: ["program"],
      properties: {
        program: { type: "string", description: "The program's name; `a|b` gives alternatives." },
        args: {
          type: "string",
          description: "Words that must all be among its arguments, with `|` and `*`.",
        },
        unless: {
          type: "string",
          description: "An argument that makes the call harmless, with `|` and `*`.",
        },
        loses: { type: "string", description: "What would be lost, for the message." },
      },
    },
  }),
};

const writes = () => import("./destructive-commands/writes.ts");

export default defineGuard({
  id: "destructive-commands",
  summary: "Asks before a call destroys your only copy of a file, a disk, or the data of a service.",
  details: `
Judges a call by what would be lost, however it is spelled: \`rm\`, \`find\`, \`rsync --delete\`, \`robocopy /MIR\`, a redirect,
\`cp\`, an inline script, \`Remove-Item\` or an editing tool. It follows commands through \`ssh\`, into containers, and into
a shell or PowerShell script that the session wrote.

Removing a home or system folder is always refused, as is a path that becomes one when a variable is unset. No prompt
and no project's file changes that. You are asked about the rest:

- **Your only copy of a file:** removing or overwriting uncommitted work or ignored data that the session did not make.
- **Other files:** anything outside the project, the project itself, \`.git\`, and data folders on a server.
- **The machine:** writes to a disk, \`mkfs\` and the like, recursive \`chmod\` or \`chown\` on home or system folders.
- **Data:** dropping, truncating or resetting a database, and deleting volumes, buckets, backups, queues, secrets and
  cloud resources. Any \`kubectl delete\` but of pods and jobs, \`helm uninstall\`, an HTTP \`DELETE\` and an \`UPDATE\` of
  every row count too when the command says \`prod\`, \`live\` or \`staging\`. An MCP tool is judged by its name and its SQL.

The agent's own files pass, as do what git can bring back, build output, dependencies, caches, a named temporary folder,
dry runs, and a local database whose name or environment says \`test\` or \`dev\`. A path that only running the command
could tell is judged by the part that is known.

Where the loss is most likely meant, you are not asked, and a [rescue copy](rescue.md) is kept:

- the agent's work from an earlier turn;
- a tool's file in a hidden folder, if git ignores it or the agent has read it;
- a rewrite of a file that the agent has read;
- a program's output written over an older one.

\`\`\`yaml
guards:
  destructive-commands:
    disposable: [scratch/, ~/builds]
    calls:
      - { program: shopctl, args: "orders purge|wipe", unless: --sandbox, loses: the order history }
\`\`\`

A call matches when each word of \`args\` is among its arguments, in any order, and \`unless\` is not. In these and in
\`program\`, \`a|b\` gives alternatives and \`*\` stands for any text.`,
  mode: "on",
  selections: ["recommended"],
  hasFloor: true,
  skipByNameOnly: true,
  options,
  on: {
    async removal(removal, context) {
      return await (await import("./destructive-commands/removals.ts")).judgeRemoval(removal, context);
    },
    async move(move, context) {
      if (context.project.locate(move.from)?.relative && move.to !== "/dev/null") return;
      return (await writes()).judgeMove(move, context);
    },
    async change(change, context) {
      if (!context.isOn("destructive-commands")) return;
      const isOutside = !["project", "temp"].includes(context.project.placeOf(change.path));
      const finding = isOutside && (await writes()).judgeSystemWrite(change, context);
      if (finding) return finding;
      if (!change.existed || change.how !== "overwrite" && change.origin.by !== "shell") return;
      if (!(await import("./destructive-commands/lines.ts")).replacesContent(change, context.files)) return;
      return await (await import("./destructive-commands/overwrites.ts")).judgeOverwrite(change, context);
    },
    async toolCall(call) {
      return (await import("./destructive-commands/tool-calls.ts")).judgeToolCall(call);
    },
    async command(command, context) {
      if (runsElsewhere(command)) {
        const findings = await (await import("./destructive-commands/elsewhere.ts")).judgeElsewhere(
          command,
          context,
        );
        if (findings.length > 0) return findings;
      }
      if (!isWatched(command) && context.options.calls.length === 0) return;
      return await (await import("./destructive-commands/commands.ts")).judgeCommand(command, context);
    },
  },
});
