import { workspaceKind } from "./devswarm/workspace.ts";
import { quote } from "../shared/text.ts";
import { list } from "../contract/options.ts";
import { type Command, defineGuard } from "../guard.ts";
import { isHeavy } from "./delegate-commands/heavy.ts";

export default defineGuard({
  id: "delegate-commands",
  summary: "Keeps builds, tests and other noisy commands out of the coordinator's context.",
  details:
    `In the session that a person drives, this blocks package managers, builds, test runners, cloud and database
clients, Python, Node and Deno scripts, and git's \`push\`, \`pull\`, \`fetch\` and \`clone\`. A subagent may run all of
them, and so may a session whose role is unknown, such as a headless one.

Look-ups pass: \`--version\` and \`--help\`, \`npm view\`, \`pip list\`, \`docker ps\`, \`go env\`, inline \`node -e\` and
\`python -c\`, local git and its dry runs.`,
  mode: "on",
  selections: ["coordinator"],
  options: {
    heavy: list([], "More commands to delegate, each as a program and its first arguments: `just build`."),
    light: list([], "Commands that the coordinator may run after all, in the same form."),
  },
  on: {
    command(command, { event, options, env, settings }) {
      if (event.role !== "coordinator" || isListed(command, options.light)) return;
      if (!isHeavy(command) && !isListed(command, options.heavy)) return;
      const workspace = workspaceKind(env) === "primary"
        ? " Give feature-sized work to a child workspace."
        : "";
      return {
        kind: "objection",
        grade: "block",
        message: `The output of \`${quote(command.program, 40)}\` would fill the coordinator's context.`,
        hint: `Have a ${
          settings.tiers[0] ?? "small"
        } subagent run it and return a short summary.${workspace}`,
      };
    },
  },
});

function isListed({ program, args }: Command, entries: string[]): boolean {
  return entries.some((entry) => {
    const [name, ...leading] = entry.trim().split(/\s+/);
    return name === program && leading.every((word, at) => args[at] === word);
  });
}
