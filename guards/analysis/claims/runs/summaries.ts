/** Reads what test runners, compilers and linters print about their own result. */
import type { CheckKind } from "./tools.ts";

export interface Summary {
  /** The language of the runners whose summaries were seen. */
  languages: Set<string>;
  /** The passing tests of each summary line. A runner may print several, one for each package. */
  tallies: number[];
  failed: number;
  /** A line that says the tests failed. */
  failure?: string;
  /** Something says that tests ran and passed. */
  passed: boolean;
  /** Something says how many tests ran, if only that none did. */
  seen: boolean;
}

interface Format {
  /** "" when several languages' runners print this. */
  language: string;
  /** A line whose figures `figuresIn` can read. */
  tally?: RegExp;
  failure?: RegExp;
  success?: RegExp;
  none?: RegExp;
}

const FORMATS: Record<string, Format> = {
  pytest: {
    language: "python",
    tally: /^=* ?\d+ (?:passed|failed|errors?|skipped|deselected|xfailed|xpassed|warnings?)\b.* in [\d.]+ ?s/,
    failure: /^(?:FAILED|ERROR) \S+\.py|^!+ Interrupted|::\S+ FAILED|^\S+\.py [.sx]*[FE][.sxFE]* +\[/,
    none: /^=* ?no tests ran|^collected 0 items$/,
  },
  unittest: { language: "python", tally: /^Ran \d+ tests? in /, failure: /^FAILED \((?:failures|errors)=/ },
  "jest, vitest": {
    language: "javascript",
    tally: /^Tests:? +\d+ (?:passed|failed|skipped|todo|total)(?!.*assertions)/,
    failure: /^Test (?:Suites:|Files) +\d+ failed|^Errors +\d+ error|^FAIL +\S+\.[cm]?[jt]sx?\b/,
    none: /^No test(?:s| files) found/,
  },
  "mocha, bun": { language: "javascript", tally: /^\d+ (?:passing|failing|pass|fail)(?: \(.*\))?$/ },
  node: { language: "javascript", tally: /^[#ℹ] (?:pass|fail) \d+$/, failure: /^not ok \d+(?!.*# TODO)/ },
  deno: { language: "javascript", tally: /^(?:ok|FAILED) \| \d+ passed/, none: /^error: No test modules/ },
  go: {
    language: "go",
    failure: /^--- FAIL: |^FAIL(?:\t|$| +\S+ +(?:\[|[\d.]+s))/,
    success: /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests to run)/,
    none: /\[no test(?: files|s to run)\]$/,
  },
  cargo: {
    language: "rust",
    tally: /^test result: |^Summary \[.*tests? run:/,
    failure: /^error: test failed|^test \S+ \.\.\. FAILED/,
  },
  maven: {
    language: "java",
    tally: /^Tests run: \d+, Failures: (?!.*Time elapsed)/,
    failure: /^Tests run: .*<<< (?:FAILURE|ERROR)/,
    none: /^(?:No tests to run|Tests are skipped)/,
  },
  gradle: {
    language: "java",
    tally: /^\d+ tests? completed, /,
    failure: /^> Task \S*:test FAILED/,
    success: /^> Task \S*:test(?: UP-TO-DATE| FROM-CACHE)?$/,
    none: /^> Task \S*:test (?:NO-SOURCE|SKIPPED)/,
  },
  dotnet: {
    language: "csharp",
    tally: /^(?:Passed|Failed)! +- Failed:|^Test summary: total:/,
    failure: /^Test Run Failed/,
    success: /^Test Run Successful/,
    none: /^No test (?:is available|matches)/,
  },
  "rspec, minitest": {
    language: "ruby",
    tally: /^\d+ (?:examples?|runs?), (?:\d+ assertions?, )?\d+ failures?/,
  },
  "phpunit, pest": {
    language: "php",
    tally: /^OK \(\d+ tests?, |^Tests: +\d+.*assertions/i,
    failure: /^(?:FAILURES|ERRORS)!/,
    none: /^No tests executed/,
  },
  ctest: { language: "c", tally: /^\d+% tests passed, /, none: /^No tests were found/ },
  others: {
    language: "",
    tally:
      /^(?:(?:results?|summary|total|tests): )?\d+ (?:tests? )?(?:passed|failed)(?:$|[,;.]| \(| in )|^\d+ (?:tests?|specs?), \d+ failures?|^Executed \d+ tests?, with/i,
  },
};

/** What a failed check prints, summaries aside. `any` covers a command that never started or was given up. */
const ERRORS: Record<CheckKind | "any", RegExp> = {
  tests: /^FAIL(?:ED|URES?)?\b|(?<![\w.])[1-9]\d* (?:\w+ )?fail(?:ed|ures?)\b/,
  build:
    /\berror (?:TS|CS)\d+|^error(?:\[E\d+\]|: could not compile)|:\d+: (?:fatal )?error\b|\.go:\d+:\d+: |^(?:BUILD FAIL|Build FAILED|Failed to compile|error during build|COMPILATION ERROR)|\[build failed\]/,
  types:
    /\berror (?:TS|CS)\d+|^error\[E\d+\]|:\d+: error\b|^Found [1-9]\d* errors? in|^[1-9]\d* errors?, \d+ warnings?|^TS\d+ \[ERROR\]/,
  lint:
    /problems? \([1-9]\d* errors?|^\d+:\d+ +error |^Found [1-9]\d* (?:errors?|problems?)(?:\.|$)|:\d+:\d+: [A-Z]+\d+ |[1-9]\d* offenses? detected|^error: could not compile/,
  any:
    /command not found|: not found$|is not recognized as|No module named|Cannot find module|Missing script|^npm (?:ERR!|error)|ELIFECYCLE|^make(?:\[\d+\])?: \*\*\*|^Traceback \(most|^Segmentation fault|^ERROR: (?:file or directory )?not found/,
};

const WORDS = {
  passed: "pass(?:ed|ing)?|succeeded",
  failed: "fail(?:ed|ing|ures?)?|errors?",
  skipped: "skip(?:ped|s)|pending",
  total: "tests? run|total|out of|tests?|examples?|runs?|specs?",
};
const DECORATION =
  // deno-lint-ignore no-control-regex
  /\x1b\[[\d;]*[A-Za-z]|^\s*(?:\d+[→\t]|\[(?:INFO|ERROR|WARNING)\] |[\w@/.-]+[: ]test(?::\w+)?: |<(?:stdout|output)>)|<\/(?:stdout|output)>/g;

/** Without colour, line numbers and the prefixes of task runners. No summary is a long line. */
export function linesOf(output: string): string[] {
  return output.split(/[\r\n]+/).map((line) => line.slice(0, 400).replace(DECORATION, "").trim());
}

function figuresIn(line: string): { passed: number; failed: number } {
  const labelFirst = /^[#ℹ]|(?:Failed|Failures|Assertions|failed): +\d/.test(line);
  const read = (words: string) => {
    const pattern = labelFirst ? `\\b(?:${words}):? +(\\d+)` : `(\\d+) (?:tests? )?(?:${words})\\b`;
    return [...line.matchAll(new RegExp(pattern, "gi"))].map(([, digits]) => Number(digits));
  };
  const sum = (words: string) => read(words).reduce((total, figure) => total + figure, 0);
  const failed = sum(WORDS.failed);
  const total = Number(/out of (\d+)/.exec(line)?.[1] ?? read(WORDS.total)[0] ?? 0);
  return { passed: read(WORDS.passed)[0] ?? Math.max(0, total - failed - sum(WORDS.skipped)), failed };
}

export function readSummary(lines: string[]): Summary {
  const summary: Summary = { languages: new Set(), tallies: [], failed: 0, passed: false, seen: false };
  const formats = Object.values(FORMATS);
  for (const line of lines) {
    if (!/test|pass|fail|error|ok|skip|desel|example|collect|interrupt|\[/i.test(line)) continue;
    const format = formats.find(({ tally, failure, success, none }) =>
      [tally, failure, success, none].some((form) => form?.test(line))
    );
    if (!format) continue;
    summary.seen = true;
    if (format.language) summary.languages.add(format.language);
    if (format.success?.test(line)) summary.passed = true;
    if (format.failure?.test(line)) summary.failure ??= line;
    if (!format.tally?.test(line)) continue;
    const { passed, failed } = figuresIn(line);
    if (passed > 0) summary.tallies.push(passed);
    if (failed > 0) summary.failure = line;
    summary.passed ||= passed > 0;
    summary.failed += failed;
  }
  return summary;
}

/** The first line that shows such a check to have failed. */
export function errorLine(lines: string[], kind: keyof typeof ERRORS): string | undefined {
  return lines.find((line) => ERRORS[kind].test(line));
}
