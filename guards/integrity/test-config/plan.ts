/** What a configuration file says about tests: the commands, the selection and the thresholds. */
import type { Setting } from "../../analysis/settings/setting.ts";
import { flagsOf, readSteps, type ScriptStep } from "../gates/scripts.ts";

export interface Plan {
  steps: (ScriptStep & { owner: string; line: number })[];
  /** Patterns for files that are left out, and for the only files that are taken. */
  excludes: PlanEntry[];
  includes: PlanEntry[];
  /** Selections by test name or tag, and settings that switch tests off outright. */
  filters: PlanEntry[];
  switches: PlanEntry[];
  /** The owner is the threshold's name. */
  thresholds: PlanEntry[];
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
  ["excludes", /jest\..*(?:test|module)PathIgnorePatterns[.=]|^playwright\..*testIgnore=/],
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
  ["thresholds", /fail[_-]under=|\.(?:coverageThreshold|thresholds)\.|minimum_coverage/],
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
];
const THRESHOLD_FLAG =
  /^--(?:(?:cov-)?fail-under(?:-\w+)?|lines|branches|functions|statements|coverage\.thresholds\.\w+)$/;

/** Keys that hold commands. The group is the owner. */
const COMMAND_KEYS = [
  /^(?:deno\.tasks|scripts|recipes|tool\..*\.(?:scripts|tasks))\.(.+?)(?:\.(?:command|cmd))?$/,
  /^tasks\.([^.]+)\.cmds/,
  /^(?:tool\.tox\.)?(testenv.*|env.*)\.commands$/,
  /^ci\.(?:jobs\.)?(?=([^.]+))(?:.*\.)?(?:run|script|commands?|sh|bash|pwsh|uses)$/,
];
/** Keys that hold arguments for every run of a runner. */
const ARGUMENT_KEYS: [RegExp, string][] = [
  [/pytest\.(?:ini_options\.)?addopts$|\.PYTEST_ADDOPTS$/, "pytest"],
  [/^rspec\.arguments$/, "rspec"],
  [/^mvn\.arguments$/, "mvn test"],
];
/** Settings of a CI job or step that make its outcome irrelevant. */
const LENIENT =
  /\.((?:continue-on-error|continueOnError|allow_failure|soft_fail|ignore_errors?|ignore_outcome)=(?:\$\{\{ *)?true|(?:if|condition|enabled)=(?:\$\{\{ *)?false\b|when=manual)/i;

/** Runners whose bare arguments are the paths to test. */
const TAKES_PATHS = /^(?:pytest|jest|vitest|mocha|rspec|phpunit|test|--test)$/;
/** Flags whose value may look like a path to test. */
const TAKES_VALUE =
  /^(?:-[cpro]|--(?:ignore|deselect|exclude|config|cov$|require|import|\w+Patterns)[\w-]*)$/;
const TEST_PATH = /^(?!-)[^$=<>]*(?:\/|^tests?$|^spec$)[^$=<>]*$/;
/** To a package manager, `--filter` picks a workspace; beside `-bench`, `-run` only leaves out the tests. */
const SELECTS_NO_TESTS = /^(?:pnpm|turbo|-bench.*|-fuzz.*)$/;
const LIST_COMMA = /,(?![^{]*\})/;
const MAX_KEY_LENGTH = 400;
const MAX_VALUE_LENGTH = 100;

export function planOf(settings: readonly Setting[]): Plan {
  const plan: Plan = { steps: [], excludes: [], includes: [], filters: [], switches: [], thresholds: [] };
  for (const setting of settings) addSetting(plan, setting);
  addCommands(plan, settings);
  addStandingArguments(plan, settings);
  return plan;
}

function pairOf({ key, value }: Setting): string {
  return `${key.slice(0, MAX_KEY_LENGTH)}=${value.slice(0, MAX_VALUE_LENGTH)}`;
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
  } else if (list) plan[list].push({ owner: "", value: `${key.split(".").at(-1)}: ${value}`, line });
}

function addCommands(plan: Plan, settings: readonly Setting[]): void {
  const leniencyOver = leniencyFinder(settings);
  for (const { key, value, line } of settings) {
    const owner = COMMAND_KEYS.map((pattern) => pattern.exec(key)?.[1]).find(Boolean);
    if (owner === undefined) continue;
    const leniency = leniencyOver(key);
    for (const step of readSteps(value.trim() || ":", key.startsWith("ci."))) {
      plan.steps.push({
        ...step,
        muffledBy: step.muffledBy ?? leniency?.value,
        owner,
        line: leniency?.line ?? line,
      });
      addArguments(plan, step, owner, line);
    }
  }
}

/** For a command's key, gives the lenient setting of the step or job around it. */
function leniencyFinder(settings: readonly Setting[]): (key: string) => Setting | undefined {
  const bySection = new Map<string, Setting>();
  for (const setting of settings) {
    const found = LENIENT.exec(pairOf(setting));
    if (found) {
      bySection.set(setting.key.slice(0, found.index), { ...setting, value: found[1].replace("=", ": ") });
    }
  }
  const sectionsOf = (key: string) => key.split(".").map((_, at, names) => names.slice(0, at + 1).join("."));
  return (key) => sectionsOf(key).map((section) => bySection.get(section)).find(Boolean);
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
    const values = list === "filters" ? [`${name} ${value}`] : value.split(LIST_COMMA);
    for (const value of values) plan[list].push({ owner, value, line });
  }
  for (const value of pathsIn(words)) plan.includes.push({ owner, value, line });
}

function pathsIn(words: string[]): string[] {
  const runner = words.findIndex((word) => TAKES_PATHS.test(word));
  if (runner < 0) return [];
  return words.filter((word, at) => at > runner && TEST_PATH.test(word) && !TAKES_VALUE.test(words[at - 1]));
}
