import { list, loosening, option } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import type { DestructiveCall } from "./destructive-commands/loss.ts";
import { isWatched } from "./destructive-commands/programs.ts";

const options = {
  disposable: loosening(
    list([], "More paths that may be deleted: globs in the project, or folders from `/` or `~`."),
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
  summary: "Stops deletions and resets that would lose work, a system, or data.",
  details: `
Judges a shell command by what would be lost, however it is spelled: \`rm\`, \`find\`, \`xargs\`, \`rsync --delete\`, an
inline script, \`rd /s\` or \`Remove-Item\`.

- **Files:** the root, home and system folders, anything else outside the project, the project itself, \`.git\`, a folder
  that holds uncommitted work, and a path that becomes one of the first few when a variable is unset.
- **The machine:** writes to a disk device, \`mkfs\` and its kin, recursive \`chmod\` or \`chown\` on home or system folders.
- **Data:** dropping, truncating or flushing a database, resetting one through a migration tool, and deleting container
  volumes, cluster storage, buckets and cloud resources; a deleting sync to a bucket, unless it deploys build output.
  Any \`kubectl delete\` but of pods and jobs, \`helm uninstall\` and an
  \`UPDATE\` of every row count too when the command says \`prod\`, \`live\` or \`staging\`.

A project file removed by name passes. So do a folder that git can bring back, build output, dependencies, caches, a
named temporary folder, dry runs, and a local database whose name or environment says \`test\` or \`dev\`. Scripts in files
are not read, and a path that only running the command could tell is judged by the part that is known.

\`\`\`yaml
guards:
  destructive-commands:
    disposable: [scratch/, ~/builds]
    calls:
      - { program: shopctl, args: "orders purge|wipe", unless: --sandbox, loses: the order history }
\`\`\`

A call matches when each word of \`args\` is among its arguments, in any order, and \`unless\` is not. In these and in
\`program\`, \`a|b\` gives alternatives and one \`*\` stands for any text.

There is no marker: the user runs the command, or \`interlock skip destructive-commands\`.`,
  mode: "on",
  selections: ["recommended"],
  hasFloor: true,
  skipByNameOnly: true,
  options,
  on: {
    async removal(removal, context) {
      if (removal.origin.by !== "shell") return;
      const { judgeRemoval } = await import("./destructive-commands/removals.ts");
      return await judgeRemoval(removal, removal.origin.command, context);
    },
    async move(move, context) {
      const isOrdinary = context.project.locate(move.from)?.relative && move.to !== "/dev/null";
      if (move.origin.by !== "shell" || isOrdinary) return;
      return (await writes()).judgeMove(move, context);
    },
    async change(change, context) {
      if (change.origin.by !== "shell") return;
      if (["project", "temp"].includes(context.project.placeOf(change.path))) return;
      return (await writes()).judgeWrite(change, context);
    },
    async command(command, context) {
      if (!isWatched(command) && context.options.calls.length === 0) return;
      return await (await import("./destructive-commands/commands.ts")).judgeCommand(command, context);
    },
  },
});
