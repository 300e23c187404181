/** What a configuration file says about tests: the commands, the selection and the thresholds. */
import type { Setting } from "../../analysis/settings/setting.ts";
import { type ConfiguredStep, pairOf, stepsOf } from "../gates/commands.ts";
import { flagsOf, readSteps, type ScriptStep } from "../gates/scripts.ts";

export interface Plan {
  steps: ConfiguredStep[];
  /** Patterns for files that are left out, and for the only files that are taken. */
  excludes: PlanEntry[];
  includes: PlanEntry[];
  /** Selections by test name or tag, and settings that switch tests off outright. */
  filters: PlanEntry[];
  switches: PlanEntry[];
  /** The owner is the threshold's name. */
  thresholds: PlanEntry[];
  /** How often a failing test is run again, and the flags that make a warning fail the run. */
  retries: PlanEntry[];
  fatalWarnings: PlanEntry[];
}

export interface PlanEntry {
  /** The script, target or job that it belongs to; "" when it holds for every run. */
  owner: string;
  value: string;
  line: number;
}

type List = Exclude<keyof Plan, "steps">;

/** Matched against `key=value`. Coverage tools and linters have lists with these names too, so keys are exact. */
const SETTINGS: [List, RegExp][] = [
  ["excludes", /pytest\.(?:ini_options\.)?norecursedirs=|^conftest\..*collect_ignore/],
  ["excludes", /jest\..*(?:test|module)PathIgnorePatterns[.=]|^playwright\..*testIgnore[.=]/],
  [
    "excludes",
    /^vitest\.(?:.*\.)?test\.exclude[.=]|^deno\.(?:test\.)?exclude=|mocha\.(?:.*\.)?(?:ignore|exclude)=/,
  ],
  ["excludes", /(?:surefire|failsafe).*\.exclude=|testsuite\.exclude=/],
  [
    "excludes",
    /^gradle\.(?!.*(?:jacoco|kover|dependenc|sourceSets))(?:.*\.)?[Tt]est\.(?:.*\.)?exclude(?:TestsMatching)?=/,
  ],
  [
    "includes",
    /pytest\.(?:ini_options\.)?(?:testpaths|python_files)=|jest\.(?:.*\.)?(?:testMatch|testRegex|roots)=/,
  ],
  ["includes", /^vitest\.(?:.*\.)?test\.include=|^deno\.test\.include=|mocha\.(?:.*\.)?spec=/],
  ["includes", /surefire.*\.include=|testsuite\.(?:directory|file)=/],
  [
    "filters",
    /\.(?:testNamePattern|grepInvert|excludedGroups|excludeTags|excludeCategories)=|^mocha\.f?grep=/,
  ],
  ["filters", /^phpunit\.groups\.exclude\.group=/],
  [
    "switches",
    /^maven\.(?!.*profile).*(?:skipTests|skipITs|maven\.test\.skip|testFailureIgnore|failure\.ignore)=true/,
  ],
  ["switches", /^maven\.(?!.*profile).*(?:surefire|failsafe).*\.skip(?:Exec)?=true/],
  [
    "switches",
    /^gradle\.(?:.*\.)?[Tt]est\.(?:.*\.)?(?:ignoreFailures=true|(?:enabled|isEnabled|onlyIf)=false)/,
  ],
  ["switches", /^codecov\..*project\..*informational=true|^nyc\.check-coverage=false/],
  [
    "retries",
    /^(?:playwright|vitest|mocha)\.(?:.*\.)?retr(?:y|ies)(?:\.process\..*)?=[1-9]|\.rerunFailingTestsCount=[1-9]/,
  ],
  ["retries", /^gradle\..*retry\.maxRetries(?:\.set)?=[1-9]|pytest\.(?:ini_options\.)?reruns=[1-9]/],
  ["thresholds", /(?<!pylint.*)fail[_-]under=|\.(?:coverageThreshold|thresholds)\.|minimum_coverage/],
  ["thresholds", /(?:^nyc|^c8|\.coverage)\.(?:lines|branches|functions|statements)=|^codecov\..*target=/],
  ["thresholds", /(?:jacoco|kover).*\.(?:minimum|minBound|minValue)[.=]/i],
];

/** Matched against `name=value` of a test command's flags. */
const FLAGS: [List, RegExp][] = [
  [
    "excludes",
    /^--(?:ignore|ignore-glob|deselect|exclude|exclude-pattern|(?:test|module)PathIgnorePatterns)=/,
  ],
  [
    "filters",
    /^(?:-k|-skip|-run|--skip|--f?grep|--grep-invert|--filter|--testNamePattern|--test-(?:name|skip)-pattern)=/,
  ],
  ["filters", /^(?:-m=.*\bnot |--tag=~|--exclude-(?:group|tag)=|-Dtest=|--tests=|-DexcludedGroups=)/],
  ["retries", /^--(?:reruns|retry|retries|flaky-test-attempts)=[1-9]|^--rerun-fails=/],
  ["fatalWarnings", /^(?:-W=error|-Werror|--throw-deprecation=|--fail-on-warning=)/],
];
const THRESHOLD_FLAG =
  /^--(?:(?:cov-)?fail-under(?:-\w+)?|lines|branches|functions|statements|coverage\.thresholds\.\w+)$/;

/** Keys that hold arguments for every run of a runner. */
const ARGUMENT_KEYS: [RegExp, string][] = [
  [/pytest\.(?:ini_options\.)?addopts$|\.PYTEST_ADDOPTS$/, "pytest"],
  [/^rspec\.arguments$/, "rspec"],
  [/^mvn\.arguments$/, "mvn test"],
];

/** Runners whose bare arguments are the paths to test. */
const TAKES_PATHS = /^(?:pytest|jest|vitest|mocha|rspec|phpunit|test|--test)$/;
/** Flags whose value may look like a path to test. */
const TAKES_VALUE =
  /^(?:-[cpro]|--(?:ignore|deselect|exclude|config|cov$|require|import|\w+Patterns)[\w-]*)$/;
const TEST_PATH = /^(?!-)[^$=<>]*(?:\/|^tests?$|^spec$)[^$=<>]*$/;
/** To a package manager, `--filter` picks a workspace; beside `-bench`, `-run` only leaves out the tests. */
const SELECTS_NO_TESTS = /^(?:pnpm|turbo|-bench.*|-fuzz.*)$/;
const LIST_COMMA = /,(?![^{]*\})/;

export function planOf(settings: readonly Setting[]): Plan {
  const lists = {
    excludes: [],
    includes: [],
    filters: [],
    switches: [],
    thresholds: [],
    retries: [],
    fatalWarnings: [],
  };
  const plan: Plan = { steps: stepsOf(settings), ...lists };
  for (const setting of settings) addSetting(plan, setting);
  for (const step of plan.steps) addArguments(plan, step, step.owner, step.line);
  addStandingArguments(plan, settings);
  return plan;
}

function addSetting(plan: Plan, setting: Setting): void {
  const { key, value, line } = setting;
  const pair = pairOf(setting);
  const list = SETTINGS.find(([, pattern]) => pattern.test(pair))?.[0];
  if (list === "thresholds") plan.thresholds.push({ owner: key, value, line });
  else if (list === "excludes" || list === "includes") {
    for (const pattern of value.match(/\S+/g) ?? []) {
      const entry = { owner: "", value: pattern.replace(/^!/, ""), line };
      plan[pattern.startsWith("!") ? "excludes" : list].push(entry);
    }
  } else if (list) {
    plan[list].push({
      owner: "",
      value: `${key.replace(/\.process\..*/, "").split(".").at(-1)}: ${value}`,
      line,
    });
  }
}

/** Arguments for every run, such as pytest's `addopts`. */
function addStandingArguments(plan: Plan, settings: readonly Setting[]): void {
  for (const [pattern, runner] of ARGUMENT_KEYS) {
    const parts = settings.filter(({ key }) => pattern.test(key));
    if (parts.length === 0) continue;
    const words = parts.map(({ value }) => value.startsWith("not ") ? `"${value}"` : value);
    const [step] = readSteps(`${runner} ${words.join(" ")}`, false);
    addArguments(plan, step, "", parts[0].line);
    if (step.muffledBy) plan.switches.push({ owner: "", value: step.muffledBy, line: parts[0].line });
  }
}

function addArguments(plan: Plan, { words, role }: ScriptStep, owner: string, line: number): void {
  // To other runners, `-t` is a folder or a tag.
  const isJest = words.includes("jest") || words.includes("vitest");
  const flags = flagsOf(words.map((word) => isJest && word === "-t" ? "--testNamePattern" : word));
  for (const { name, value } of flags) {
    if (THRESHOLD_FLAG.test(name)) plan.thresholds.push({ owner: name, value, line });
  }
  if (role !== "test" || words.some((word) => SELECTS_NO_TESTS.test(word))) return;

  for (const { name, value } of flags) {
    const list = FLAGS.find(([, pattern]) => pattern.test(`${name}=${value}`))?.[0];
    if (!list) continue;
    const values = list === "excludes"
      ? value.split(LIST_COMMA)
      : [list === "fatalWarnings" ? name : `${name} ${value}`];
    for (const value of values) plan[list].push({ owner, value, line });
  }
  for (const value of pathsIn(words)) plan.includes.push({ owner, value, line });
}

function pathsIn(words: string[]): string[] {
  const runner = words.findIndex((word) => TAKES_PATHS.test(word));
  if (runner < 0) return [];
  return words.filter((word, at) => at > runner && TEST_PATH.test(word) && !TAKES_VALUE.test(words[at - 1]));
}
