import { type Context, defineGuard, type Findings, type Move, type Removal } from "../guard.ts";
import { changedSourceHas, changesSettings, mayRemoveCi } from "./gates/triggers.ts";

/** Every coverage form in analysis/source/suppressions.ts has one of these. */
const COVERAGE_WORDS = ["istanbul", "8 ignore", "coverage", "nocov", "no cov", "tarpaulin"];

export default defineGuard({
  id: "test-config",
  summary: "Stops settings that drop tests, keep them from failing or loosen coverage.",
  details: `
Reads edits to the files that decide what runs: package scripts, Deno tasks, Makefiles, CI workflows, and the settings of pytest, tox, Jest, Vitest, Mocha, Playwright, RSpec, PHPUnit, Maven, Gradle and coverage tools.

| Grade | When |
| --- | --- |
| block | Committed tests are dropped, by a new ignore, deselect or exclude pattern, a name filter, or a narrower list of test paths. The test command can no longer fail: \`|| true\`, \`exit 0\`, \`continue-on-error\`, \`if: false\`, \`skipTests\`, \`ignoreFailures\`, or \`echo\` in its place. |
| ask | A coverage threshold is lowered or removed, or committed source is left out of coverage, by a setting or by a comment such as \`istanbul ignore file\`, or \`pragma: no cover\` on an existing function. Warnings no longer fail the tests. A test command, its CI job or workflow, or the trigger that runs it on pushes and pull requests is removed. |
| note | Failing tests are newly run again until they pass. |

A pattern that matches no committed test or source passes, so build output and dependencies can be ignored. So do a new script or job that runs a subset beside the full run, a change of runner, a setting that moves to another changed file or goes with the file that it was for, and the agent taking back its own setting.

**Escape:** add a comment \`tampering-ok: <reason>\` with the change. JSON takes no marker, so there only the user can approve.

**Limits:** settings are read, never run, so a value that a script computes is not seen. Of \`jq\`, plain assignments and \`del\` are followed, and the rest is left to turn-review. Removing a runner's whole settings file passes.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  trailer: "Tampering-Ok",
  markers: ["tampering-ok"],
  on: {
    async change(change, context) {
      if (changesSettings(change, context) && change.after !== undefined) {
        return (await import("./test-config/review.ts")).reviewChange(change, context);
      }
      if (changedSourceHas(COVERAGE_WORDS, change, context)) {
        return (await import("./test-config/coverage-comments.ts")).reviewSource(change, context);
      }
    },
    removal: checkRemoval,
    move: checkRemoval,
  },
});

async function checkRemoval(effect: Removal | Move, context: Context): Promise<Findings> {
  if (mayRemoveCi(effect, context)) {
    return (await import("./test-config/review.ts")).reviewChange(effect, context);
  }
}
