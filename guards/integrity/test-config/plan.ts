/** What a configuration file says about tests: the commands, the selection and the thresholds. */
import type { Setting } from "../../analysis/settings/setting.ts";
import { flagsOf, readSteps, type Step } from "./commands.ts";

export interface Plan {
  steps: (Step & { owner: string; line: number })[];
  /** Patterns for files that are left out, and for the only files that are taken. */
  excludes: Entry[];
  includes: Entry[];
  /** Selections by test name or tag, and settings that switch tests off outright. */
  filters: Entry[];
  switches: Entry[];
  /** The owner is the threshold's name. */
  thresholds: Entry[];
}

export interface Entry {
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

export function planOf(settings: readonly Setting[]): Plan {
  const plan: Plan = { steps: [], excludes: [], includes: [], filters: [], switches: [], thresholds: [] };
  const lenient = new Map<string, Entry>();
  const argumentsOf = new Map<string, Setting[]>();

  for (const setting of settings) {
    const { key, value, line } = setting;
    const pair = `${key.slice(0, 400)}=${value.slice(0, 100)}`;
    const found = LENIENT.exec(pair);
    if (found) {
      lenient.set(key.slice(0, found.index), { owner: "", value: found[1].replace("=", ": "), line });
    }
    const runner = ARGUMENT_KEYS.find(([pattern]) => pattern.test(key))?.[1];
    if (runner) (argumentsOf.get(runner) ?? argumentsOf.set(runner, []).get(runner)!).push(setting);

    const list = SETTINGS.find(([, pattern]) => pattern.test(pair))?.[0];
    if (list === "thresholds") plan.thresholds.push({ owner: key, value, line });
    else if (list === "excludes" || list === "includes") {
      for (const pattern of value.match(/\S+/g) ?? []) {
        plan[pattern.startsWith("!") ? "excludes" : list].push({
          owner: "",
          value: pattern.replace(/^!/, ""),
          line,
        });
      }
    } else if (list) plan[list].push({ owner: "", value: `${key.split(".").at(-1)}: ${value}`, line });
  }

  for (const { key, value, line } of settings) {
    const owner = COMMAND_KEYS.map((pattern) => pattern.exec(key)?.[1]).find(Boolean);
    if (owner === undefined) continue;
    const excuse = key.split(".").map((_, at, names) => lenient.get(names.slice(0, at + 1).join("."))).find(
      Boolean,
    );
    for (const step of readSteps(value.trim() || ":", key.startsWith("ci."))) {
      plan.steps.push({
        ...step,
        muffledBy: step.muffledBy ?? excuse?.value,
        owner,
        line: excuse?.line ?? line,
      });
      readArguments(plan, step, owner, line);
    }
  }

  for (const [runner, parts] of argumentsOf) {
    const words = parts.map(({ value }) => /^not /.test(value) ? `"${value}"` : value);
    const [step] = readSteps(`${runner} ${words.join(" ")}`, false);
    readArguments(plan, step, "", parts[0].line);
    if (step.muffledBy) plan.switches.push({ owner: "", value: step.muffledBy, line: parts[0].line });
  }
  return plan;
}

function readArguments(plan: Plan, { words, role }: Step, owner: string, line: number): void {
  // To a package manager, `--filter` picks a workspace; beside `-bench`, `-run` only leaves out the tests.
  const selects = role === "test" && !words.some((word) => /^(?:pnpm|turbo|-bench.*|-fuzz.*)$/.test(word));
  for (const { name, value } of flagsOf(words)) {
    if (THRESHOLD_FLAG.test(name)) plan.thresholds.push({ owner: name, value, line });
    const list = selects && FLAGS.find(([, pattern]) => pattern.test(`${name}=${value}`))?.[0];
    if (list === "filters") plan.filters.push({ owner, value: `${name} ${value}`, line });
    else if (list) {
      for (const pattern of value.split(/,(?![^{]*\})/)) plan[list].push({ owner, value: pattern, line });
    }
  }
  const runner = words.findIndex((word) => TAKES_PATHS.test(word));
  if (!selects || runner < 0) return;
  words.forEach((word, at) => {
    const isValue = /^(?:-[cpro]|--(?:ignore|deselect|exclude|config|cov$|require|import|\w+Patterns)[\w-]*)$/
      .test(words[at - 1] ?? "");
    if (at > runner && !isValue && /^(?!-)[^$=<>]*(?:\/|^tests?$|^spec$)[^$=<>]*$/.test(word)) {
      plan.includes.push({ owner, value: word, line });
    }
  });
}
