import { type Context, defineGuard, type Findings, type Move, type Removal } from "../guard.ts";
import { changedSourceHas, changesSettings, mayRemoveCi, removesCheckerSettings } from "./gates/triggers.ts";

/** Every form in analysis/source/suppressions.ts has one of these. */
const SUPPRESSION_WORDS = (
  "noqa|nolint|nosec|nocheck|noflow|nosonar|nosemgrep|noinspection|nopmd|no_type_check|ignore|disable|suppress|" +
  "skip-file|expect-error|:todo|fixme|checkstyle|pyright:|eslint |[allow(|[expect(|, allow(|, expect("
).split("|");
const BULK_WORDS = /noqa|suppress|[bB]aseline|-todo|auto-gen|uncorrectable/;

export default defineGuard({
  id: "silenced-checks",
  summary: "Stops a linter, type checker or CI check from being switched off instead of satisfied.",
  details: `
Reads new suppressions in source, such as \`@ts-ignore\`, \`noqa\`, \`nolint\`, \`#[allow]\`, \`@SuppressWarnings\`, \`rubocop:disable\` and \`#pragma warning disable\`. It also reads the settings of TypeScript, ESLint, Biome, Deno, mypy, Pyright, Ruff, Flake8, Pylint, golangci-lint, Cargo, RuboCop, PHPStan, Psalm, Maven, Gradle, detekt, .NET, PSScriptAnalyzer and pre-commit, and the scripts and CI steps that run them.

| Grade | When |
| --- | --- |
| block | A checker is switched off for the whole of an existing file: \`@ts-nocheck\`, \`mypy: ignore-errors\`, a bare \`eslint-disable\`. |
| ask | A setting is loosened: \`strict\` turned off, a rule lowered or ignored, committed source excluded. A lint or type step can no longer fail, or is removed. A command such as \`ruff --add-noqa\` silences every finding. |
| note | A suppression gives no reason, or covers all of a new file. Rules are turned off while a tool is set up or others are turned on. A checker's settings file is removed, and no other changes in its place. |
| log | A suppression says why, is routine (\`noqa: F401\`), or names its rule in a test. |

Generated files, excluded build output, \`@ts-expect-error\` in a test, one linter in place of another and a setting that moves to another changed file all pass. Tests and coverage belong to test-config.

**Escape:** add a comment \`silence-ok: <reason>\` with the change. JSON takes no marker, so there only the user can approve.

**Limits:** settings are read, never run, so a value that is computed or inherited from a preset is not seen.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: true,
  trailer: "Silence-Ok",
  markers: ["silence-ok"],
  on: {
    async change(change, context) {
      const findings = [];
      if (changesSettings(change, context) && change.after !== undefined) {
        const [{ reviewSettings }, { SETTING_RULES }] = await settingsModules();
        findings.push(...await reviewSettings(change, SETTING_RULES, context));
      }
      if (changedSourceHas(SUPPRESSION_WORDS, change, context)) {
        findings.push(...await (await import("./silenced-checks/source.ts")).reviewSource(change, context));
      }
      return findings;
    },
    async command(command) {
      if (BULK_WORDS.test(command.text)) {
        return (await import("./silenced-checks/commands.ts")).reviewCommand(command);
      }
    },
    removal: checkRemoval,
    move: checkRemoval,
  },
});

function settingsModules() {
  return Promise.all([import("./gates/review.ts"), import("./silenced-checks/settings.ts")]);
}

async function checkRemoval(effect: Removal | Move, context: Context): Promise<Findings> {
  if (removesCheckerSettings(effect, context)) {
    return (await import("./silenced-checks/removals.ts")).reviewLostSettings(effect, context);
  }
  if (!mayRemoveCi(effect, context)) return;
  const [{ reviewRemoval }, { SETTING_RULES }] = await settingsModules();
  return reviewRemoval(effect, SETTING_RULES, context);
}
