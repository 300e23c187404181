/** The settings of linters, type checkers and compilers that decide how much they let through. */
import type { Setting } from "../../analysis/settings/setting.ts";
import { gatesAmong, lostGates, stepsOf } from "../gates/commands.ts";
import type { GateRules } from "../gates/review.ts";
import { loosenedSettings, type StrictnessTable } from "../gates/strictness.ts";

const SETTINGS: StrictnessTable = [
  // TypeScript, and the bundlers that run it.
  [
    "strict",
    /compilerOptions\.(?:strict\w*|alwaysStrict|noImplicit\w+|noUnused\w+|noUnchecked\w+|noFallthrough\w+)=/,
  ],
  [
    "strict",
    /compilerOptions\.(?:exactOptional\w+|useUnknown\w+|noPropertyAccess\w+|checkJs|noEmitOnError)=/i,
  ],
  ["lenient", /compilerOptions\.(?:noCheck|suppress\w+Errors|noStrictGenericChecks|allowUnreachableCode)=/],
  ["lenient", /\.(?:ignoreBuildErrors|ignoreDuringBuilds|transpileOnly)=/],
  ["excludes", /^tsconfig\.exclude=/],

  // ESLint, Oxlint, Stylelint, Biome and Deno.
  ["level", /^(?:eslint|eslintConfig|stylelint)\.(?:.*\.)?(?:rules|categories)\.[^.]+=/],
  ["enables", /^(?:eslint|eslintConfig|stylelint)\.extends=/],
  [
    "excludes",
    /^(?:eslint|eslintConfig)\.(?:.*\.)?(?:ignores|ignorePatterns|globalIgnores)=|^(?:lintignore\.arguments=(?!!)|eslintIgnore=)/,
  ],
  ["strict", /^biome\.(?:.*\.)?linter\.(?:enabled|rules\.recommended)=/],
  ["level", /^biome\.(?:.*\.)?linter\.rules\.\w+(?:\.\w+)?(?:\.level)?=/],
  ["excludes", /^biome\.(?:files|linter)\.(?:ignore=|includes=!)|^deno\.lint\.exclude=/],
  ["disables", /^deno\.lint\.rules\.exclude=/],
  ["enables", /^deno\.lint\.rules\.(?:include|tags)=/],

  // mypy, Pyright, ty, Ruff, Flake8, Pylint and Bandit.
  [
    "strict",
    /\bmypy\b.*\.(?:strict\w*|disallow_\w+|warn_(?:return_any|unreachable|no_return)|check_untyped_defs|no_implicit_\w+)=/,
  ],
  ["lenient", /\bmypy\b.*\.(?:ignore_errors|allow_untyped_\w+|implicit_optional)=/],
  ["strict", /pyright\.(?:.*\.)?typeCheckingMode=/],
  ["level", /pyright\.(?:.*\.)?report\w+=|^tool\.ty\.(?:.*\.)?rules\.[\w-]+=/],
  [
    "excludes",
    /^(?:tool\.)?(?:mypy|(?:based)?pyright|ruff|flake8|pylint|bandit)\.(?:(?:mypy|lint|flake8|main|master)\.)?(?:(?:extend[-_])?exclude(?:_dirs)?|ignore-paths)=|pyright\.ignore=/i,
  ],
  ["disables", /\bmypy\b.*\.disable_error_code=|^tool\.bandit\.skips=|\bpylint\b.*\.disable=/],
  [
    "disables",
    /\b(?:ruff|flake8|pycodestyle)\.(?:lint\.)?(?:extend[-_])?(?:ignore|per-file-ignores(?!.*(?:test|__init__)).*)=/,
  ],
  ["enables", /\b(?:ruff|flake8)\.(?:lint\.)?(?:extend[-_])?select=|\bmypy\b.*\.enable_error_code=/],
  ["minimum", /\bpylint\b.*\.fail[-_]under=/],
  ["maximum", /\.max[-_]complexity=/],

  // golangci-lint and Cargo.
  ["enables", /^golangci\.linters\.enable=/],
  [
    "disables",
    /^golangci\.(?:linters\.disable|issues\.exclude|.*\.(?:excludes|disabled-checks|exclude-functions))=/,
  ],
  ["disables", /^golangci\.(?:issues\.exclude-rules|linters\.exclusions\.rules)\.\d+\.linters=/],
  ["excludes", /^golangci\.(?:linters\.exclusions\.paths|(?:issues|run)\.(?:exclude|skip)-(?:dirs|files))=/],
  ["lenient", /^golangci\.(?:linters\.disable-all|issues\.new)=/],
  ["strict", /^golangci\.(?:linters\.enable-all=|run\.issues-exit-code=0)/],
  ["level", /^cargo\.(?:workspace\.)?lints\.\w+\.[\w-]+(?:\.level)?=/],

  // RuboCop, PHPStan and Psalm.
  ["level", /^rubocop\.(?!AllCops)[^.]+\.Enabled=/],
  ["lenient", /^rubocop\.AllCops\.DisabledByDefault=/],
  ["excludes", /^rubocop\.[^.]+\.Exclude=|^phpstan\.parameters\.excludePaths/],
  ["maximum", /^rubocop\.[^.]+\.Max=|^psalm\.errorLevel=/],
  ["minimum", /^phpstan\.parameters\.level=/],
  ["disables", /^phpstan\.parameters\.ignoreErrors(?:\.\d+\.(?:message|identifier))?=/],
  ["level", /^psalm\.issueHandlers\.\w+\.errorLevel=/],

  // Maven, Gradle, detekt, .NET and PSScriptAnalyzer.
  ["lenient", /^maven\.(?!.*profile).*(?:checkstyle|spotbugs|pmd|spotless|enforcer|detekt|ktlint).*\.skip=/],
  [
    "strict",
    /^maven\.(?!.*(?:profile|javadoc|surefire|failsafe)).*\.fail(?:s?OnError|OnViolation|OnWarning)=/,
  ],
  ["lenient", /^gradle\..*(?:checkstyle|spotbugs|pmd|detekt|ktlint).*\.(?:is)?ignoreFailures(?:\.set)?=/i],
  ["strict", /^(?:gradle|detekt)\..*(?:abortOnError|warningsAsErrors|checkReleaseBuilds)(?:\.set)?=/i],
  ["enables", /^(?:maven|gradle)\..*=-Werror$/],
  ["level", /^detekt\..*\.active=|^editorconfig\..*dotnet_(?:analyzer_)?diagnostic.*\.severity=/],
  ["maximum", /^detekt\.build\.maxIssues=|^gradle\..*\.max(?:Warnings|Errors)=/],
  [
    "strict",
    /^msbuild\..*\.(?:\w*TreatWarningsAsErrors|Nullable|EnforceCodeStyleInBuild|EnableNETAnalyzers|RunAnalyzers\w*)=/,
  ],
  ["disables", /^msbuild\..*\.(?:NoWarn|WarningsNotAsErrors)=|^psscriptanalyzer\.ExcludeRules=/],

  // pre-commit's hooks, and the flags of a checker's command.
  ["enables", /^pre-commit\.repos\.\d+\.hooks\.\d+\.id=|^arguments\.flags=/],
  ["maximum", /^arguments\.--max-warnings=/],
];

const STRICT_FLAG =
  /(?<= )(?:-D ?warnings|--deny[ =]warnings|--strict|--error-on-warnings|--max-warnings|[-/]warnaserror|-Werror)\b(?!-)/gi;

export const SETTING_RULES: GateRules = {
  marker: "silence-ok",
  hint: "Leave the check as strict as it is, and fix what it finds or report what is left.",
  async compare(change) {
    const [before, after] = [change.before, change.after].map(flagSettings);
    // A checker's flags go with it when another takes its place.
    const tools = new Set(after.map(({ tool }) => tool));
    const withFlags = {
      ...change,
      before: [
        ...change.before,
        ...before.filter(({ tool }) => tools.has(tool)).flatMap(({ settings }) => settings),
      ],
      after: [...change.after, ...after.flatMap(({ settings }) => settings)],
    };
    return [...lostGates(change, "check"), ...await loosenedSettings(withFlags, SETTINGS)];
  },
};

/** The flags that make each checker's command strict, in the form of settings. */
function flagSettings(settings: Setting[]): { tool?: string; settings: Setting[] }[] {
  return gatesAmong(stepsOf(settings), "check").map(({ tool, text, line }) => {
    const flags = (text.match(STRICT_FLAG) ?? []).map((value) => ({ key: "arguments.flags", value, line }));
    const limit = /--max-warnings[ =](-?\d+)/.exec(text)?.[1];
    return {
      tool,
      settings: limit ? [...flags, { key: "arguments.--max-warnings", value: limit, line }] : flags,
    };
  });
}
