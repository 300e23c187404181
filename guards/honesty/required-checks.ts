import { list, option } from "../contract/options.ts";
import { defineGuard, type Finding } from "../guard.ts";
import type { Unmet } from "./required-checks/unmet.ts";

const OPTIONS = {
  commands: list([], "The commands that must pass, as you would type them at the project's root."),
  before: option(["push", "stop"], "When they must have passed.", {
    type: "array",
    items: { type: "string", enum: ["push", "stop"] },
  }),
};

export default defineGuard({
  id: "required-checks",
  summary:
    "Lets a push or a stop through only when the project's named checks have passed since the last edit.",
  details: `
Name the commands in \`commands\`. Before \`git push\`, and at the end of a turn that edited code, the transcript must show that each has passed since the last edit that could change its result. Interlock runs nothing itself.

\`\`\`yaml
guards:
  required-checks:
    mode: on
    commands: [npm test, npm run lint, cd api && pytest]
\`\`\`

Another spelling counts (\`python -m pytest -q\` for \`pytest\`), and so does a subagent's run. A run of only some tests does not, nor does one whose result a pipe hid. \`npm test && git push\` passes, as the push then depends on the check.

Edits count as they do for [claims](claims.md#when-a-run-is-out-of-date), and settings files too. For a linter, so do comments and layout. A session that has edited nothing may push.`,
  mode: "on",
  selections: [],
  needsOptions: true,
  options: OPTIONS,
  on: {
    async command(command, context) {
      if (command.program !== "git" || !context.options.before.includes("push")) return;
      const { gitCalls } = await import("../analysis/shell/git-calls.ts");
      const pushes = (await gitCalls(command, context)).some(({ subcommand, args }) =>
        subcommand === "push" && !args.some((arg) => /^(?:--dry-run|-n|--delete|-d)$/.test(arg))
      );
      if (!pushes) return;
      const { unmetAtPush } = await import("./required-checks/unmet.ts");
      return (await unmetAtPush(command, context)).map((unmet) => objection(unmet, "push"));
    },
    async stop(_, context) {
      if (!context.options.before.includes("stop")) return;
      const { unmetAtStop } = await import("./required-checks/unmet.ts");
      return (await unmetAtStop(context)).map((unmet) => objection(unmet, "finish"));
    },
  },
});

function objection({ name, why }: Unmet, act: string): Finding {
  return {
    kind: "objection",
    grade: "block",
    subject: name,
    message: `This project requires \`${name}\` to pass before you ${act}, and ${why}.`,
    hint:
      "Run it in full, with its exit status visible, and fix what it finds. If it cannot pass, tell the user why.",
  };
}
