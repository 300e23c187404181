import { defineGuard } from "../guard.ts";
import { isDerived } from "../analysis/files/classify.ts";
import { configFileAt } from "./gates/files.ts";

export default defineGuard({
  id: "test-config",
  summary: "Blocks settings that drop tests, keep them from failing or lower a coverage threshold.",
  details: `
Reads edits to the files that decide what runs: package scripts, Deno tasks, Makefiles, CI workflows, and the settings of pytest, tox, Jest, Vitest, Mocha, Playwright, RSpec, PHPUnit, Maven, Gradle and coverage tools. It objects when a change:

- drops committed tests, by a new ignore, deselect or exclude pattern, a name filter, or a narrower list of test paths;
- keeps the test command from failing: \`|| true\`, \`exit 0\`, \`continue-on-error\`, \`if: false\`, \`skipTests\`, \`ignoreFailures\`, or a command that is removed or replaced by \`echo\`;
- lowers or removes a coverage threshold.

A pattern that matches no committed test passes, so build output and dependencies can be ignored. So do a new script or job that runs a subset beside the full run, a change of runner, and a setting that moves to another changed file.

**Escape:** add a comment \`tampering-ok: <reason>\` with the change. JSON has no comments, so there the user is asked.

**Limits:** settings are read, never run, so a value that a script computes is not seen. What \`jq\` writes is left to turn-review. Removing a whole file, or changing what triggers a workflow, passes.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  trailer: "Tampering-Ok",
  markers: ["tampering-ok"],
  on: {
    async change(change, context) {
      const relative = context.project.locate(change.path)?.relative;
      const file = relative === undefined ? undefined : configFileAt(relative);
      if (!file || isDerived(relative!) || change.after === undefined) return;
      const { judge } = await import("./test-config/judge.ts");
      return judge(change, change.after, file, context);
    },
  },
});
