/** Reads what test runners, compilers and linters print about their own result. */
import type { CheckKind } from "./tools.ts";

/** `task` is a runner of tasks that gave up. `start` counts only where nothing passed, as tests may log it. */
type FailureKind = CheckKind | "task" | "start" | "coverage";

export interface Summary {
  /** The passing tests of each tally. A runner may print several, one for each package. */
  tallies: number[];
  /** Each figure by which a tally counts tests that did not pass. */
  failed: number[];
  /** Something says how many tests ran, if only that none did. */
  seen: boolean;
  /** For each kind of check, a line that shows it to pass. A failure outweighs it. */
  passes: Partial<Record<CheckKind, string>>;
  failures: Partial<Record<FailureKind, string>>;
  /** The last word on the tests is that they failed. */
  endsInFailure: boolean;
}

function anyLine(...forms: RegExp[]): RegExp {
  return new RegExp(forms.map(({ source }) => source).join("|"));
}

const COMPILER_ERROR =
  /\berror (?:TS|CS)\d+|^error(?:\[E\d+\]|: could not compile)|:\d+: (?:fatal )?error\b|^\S+\.go:\d+:\d+: (?!.*\(\w+\)$)/;

/** Lines that show a failure, besides a tally that counts one. */
const FAILURES: Record<FailureKind, RegExp> = {
  tests: anyLine(
    /^--- FAIL: |^FAIL(?:ED|URES)?(?:$|[!\t]| +[(|[]| +\S+[./]\w)|^ERRORS!|^ERROR \S+\.py(?:::| - |$)|^not ok \d+(?!.*# TODO)/,
    /::\S+ FAILED|\.\.\. FAILED|<<< (?:FAILURE|ERROR)|^\S+\.py [.sx]*[FE][.sxFE]* +\[|^> Task \S*[tT]est FAILED/,
    /^(?:error: )?[Tt]est(?: [Rr]un)?(?: summary:)? (?:[Ff]ailed|[Aa]borted|[Cc]ancell?ed)|^error: \d+ targets? failed/,
    /^!{3,} .+ !{3,}$|^(?:KeyboardInterrupt|Bail out!)|Interrupted\. Exiting|RSpec is shutting down|^\+{3,} Timeout/,
    /^\.*(?:Fatal Python error|(?:PHP )?Fatal error):|after a timeout$|^\d+ (?:uncaught exception|unhandled rejection|errors? w\w+ not a part)/,
    /^\W*Timed out w(?:hile running tests|aiting .* for the test suite)|^Aborted!|^The active test run was aborted/,
    /^\*\* TEST FAILED|^\W*Test run with \d+ tests? .*failed|^(?:py\d|test)\S*: FAIL code|^nox > \* test.*: failed/,
  ),
  build: anyLine(
    COMPILER_ERROR,
    /^(?:BUILD FAIL|Build FAILED|Failed to compile|error during build|COMPILATION ERROR)|\[build failed\]/,
    /^\*\* BUILD FAILED|^ninja: build stopped|^[1-9]\d* (?:Error\(s\)|errors? generated)/,
  ),
  types: anyLine(
    COMPILER_ERROR,
    /^Found [1-9]\d* errors? in|^[1-9]\d* errors?, \d+ warnings?|^TS\d+ \[ERROR\]/,
  ),
  lint: anyLine(
    /problems? \([1-9]\d* errors?|^\d+:\d+ +error |^Found [1-9]\d* (?:errors?|problems?)(?:\.?$|\. *$| \((?!.* 0 remaining))/,
    /^[1-9]\d* issues?:$|\b(?<found>[1-9]\d*) offenses? detected(?!, \k<found> offenses? corrected)|^error: could not compile/,
    /:\d+:\d+: [A-Z]+\d+ |^\S+\.go:\d+:\d+: |\.{4}Failed$|\b[1-9]\d* (?:Checkstyle|PMD) violations?/,
  ),
  coverage: /[Cc]overage.*(?:threshold|not reached|fail.under|below)/,
  task: anyLine(
    /^npm (?:ERR!|error)|ELIFECYCLE|ERR_PNPM_\w*FAIL|^g?make(?:\[\d+\])?: \*\*\*|^rake aborted|: FAIL code \d/,
    /^(?:error|ERROR|task|NX|nox >)\b.*\b(?:[Cc]ommand|script|[Rr]ecipe|task|run|targets?|Session)\b.*\b(?:failed|exited with code [1-9])/,
    /^\[Help 1\] |^Failed to execute goal|^Script .* returned with error code|^husky - .*failed|^(?:Segmentation fault|Killed|Terminated|Aborted)\b/,
  ),
  start:
    /command not found|: not found$|is not recognized as|No module named|Cannot find module|^Traceback \(most|^ERROR: (?:file or directory )?not found|^error: unrecognized|^FAIL(?:ED)?: |\[setup failed\]/,
};

/** Lines that show a pass, besides a tally that counts one. */
const PASSES: Record<CheckKind, RegExp> = {
  tests:
    /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests to run)|^--- PASS: |^> Task \S*:(?:test|\w+Test)(?: UP-TO-DATE| FROM-CACHE)?$|^Test Run Successful/,
  build:
    /^(?:BUILD SUCCESS|Build succeeded|Finished .*target)|[Cc]ompiled successfully|✓ built in|Found 0 errors|(?:running|listening) on (?:http|port)/,
  types: /^Success: no issues found|Found 0 errors|^0 errors, \d+ warnings/,
  lint: /^(?:0 issues\.|All checks passed!|Checked \d+ files? in )|no offenses detected|No ESLint warnings/,
};

const NO_TESTS = anyLine(
  /^\W*no tests ran|^collected 0 items$|\[no test(?: files|s to run)\]$|^> Task \S*:test (?:NO-SOURCE|SKIPPED)/,
  /^(?:error: )?No test(?:s| files| modules)? (?:found|defined|to run|executed|were found|is available|matches)|^Tests are skipped/,
);

/** What a tally counts. Anything that kept a test from passing or from being skipped on purpose is `failed`. */
const COUNTED = {
  passed: "pass(?:ed|ing)?|succeeded|successes",
  failed:
    "fail(?:ed|ing|ures?)?|errors?|errored|cancell?ed|timed out|interrupted|crashed|aborted|invalid|did not run",
  skipped: "skip(?:ped|s)?|pending|incomplete|deselected",
  total: "out of|tests? run|total|tests?|examples?|runs?|specs?",
};
const TALLY_WORDS = new RegExp(
  `\\b(?:${
    Object.values(COUNTED).join("|")
  }|results?|summary|ok|ran|in|with|and|of|suites?|files?|assertions?|` +
    "ignored|measured|filtered out|finished|duration|completed|executed|warnings?|occurred outside)\\b",
  "gi",
);
const TALLY_CUE =
  /pass|fail|succe|skip|desel|cancel|assert|^(?:Errors +)?\d+ (?:errors?|interrupted|did not run)$|^Ran \d+ tests? in/i;
/** A line of a log or of data, one about a single test, a rate, and the part that Maven prints for one class. */
const NO_TALLY = /[{"]|\d[:.]\d+[:\]]|^(?:not )?ok \d|#\d|\/s\b|Time elapsed/;
const COUNTS_FILES = /^(?:Test )?(?:Suites|Files|Snapshots)\b/;
const TIMING = /[\d.]+ ?(?:ms|s|m|seconds?)\b|\([\d:]+\)|\d+%| - \S+\.dll.*/g;
/** Colour, line numbers, and what task runners, Maven, Compose and CI logs put before a line. */
const DECORATION =
  // deno-lint-ignore no-control-regex
  /\x1b\[[\d;]*[A-Za-z]|^\s*(?:\d+[→\t]|.*\t[\d-]{10}T[\d:.]+Z |\[[\w:-]+\] |[\w@/.-]+[: ](?:test|lint|build|type-?check)(?::\w+)?: |[\w-]+-\d+ +\| |<(?:stdout|output)>)|<\/(?:stdout|output)>/g;

/** Output as bare lines. No summary is a long line. */
export function linesOf(output: string): string[] {
  return output.split(/[\r\n]+/).map((line) => line.slice(0, 400).replace(DECORATION, "").trim());
}

/**
 * Reads a tally, whichever runner printed it: a line of figures and the words that they count, such as
 * `1 failed, 23 passed in 0.9s` or `Tests run: 5, Failures: 0`. It opens with one of them, and each further figure may
 * bring one unknown word.
 */
function readTally(printed: string): { passed: number; failed: number[] } | undefined {
  if (!/\d/.test(printed)) return undefined;
  // Meson gives each figure a line, under labels of its own.
  const line = printed.replace(/^Ok:(?= +\d+$)/, "Passed:").replace(
    /^(?:Fail|Timeout):(?= +\d+$)/,
    "Failed:",
  );
  if (!TALLY_CUE.test(line)) return undefined;
  const text = line.replace(TIMING, "").replace(/^[\w -]{1,20}: +(?=\d+ passed)/, "");
  const words = text.replace(TALLY_WORDS, "_").match(/\w+/g) ?? [];
  const count = (form: RegExp) => words.filter((word) => form.test(word)).length;
  if (/^[a-z]/i.test(words[0] ?? "") || count(/[a-z]/i) >= count(/^\d+$/) || NO_TALLY.test(text)) {
    return undefined;
  }

  const isLabelFirst = /^[#ℹ]|\b(?:failed|failures|assertions|passed|succeeded): +\d/i.test(text);
  const figures = (words: string) => {
    const pattern = isLabelFirst ? `\\b(?:${words}):? +(\\d+)` : `(\\d+) (?:tests? )?(?:${words})\\b`;
    return [...text.matchAll(new RegExp(pattern, "gi"))].map(([, digits]) => Number(digits));
  };
  const failed = figures(COUNTED.failed).filter(Boolean);
  const total = Number(/out of (\d+)/.exec(text)?.[1] ?? figures(COUNTED.total)[0] ?? 0);
  return {
    passed: figures(COUNTED.passed)[0] ?? Math.max(0, total - sum([...failed, ...figures(COUNTED.skipped)])),
    failed,
  };
}

export function sum(figures: number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

export function readSummary(lines: string[]): Summary {
  const [failures, passes] = [lastMatches(FAILURES, lines), lastMatches(PASSES, lines)];
  const summary: Summary = { tallies: [], failed: [], seen: false, passes, failures, endsInFailure: false };
  for (const line of lines) {
    const tally = readTally(line);
    const [hasPassed, hasFailed] = [
      tally?.passed || PASSES.tests.test(line),
      tally?.failed.length || FAILURES.tests.test(line),
    ];
    if (hasPassed || hasFailed) summary.endsInFailure = Boolean(hasFailed);
    summary.seen ||= Boolean(tally || hasPassed || hasFailed) || NO_TESTS.test(line);
    if (tally?.failed.length && summary.failed.length === 0) failures.tests = line;
    if (!tally || COUNTS_FILES.test(line)) continue;
    summary.failed.push(...tally.failed);
    if (tally.passed === 0) continue;
    summary.tallies.push(tally.passed);
    passes.tests = line;
  }
  return summary;
}

function lastMatches<Kind extends string>(
  forms: Record<Kind, RegExp>,
  lines: string[],
): Partial<Record<Kind, string>> {
  const found: Partial<Record<Kind, string>> = {};
  for (const kind in forms) found[kind] = lines.findLast((line) => forms[kind].test(line));
  return found;
}
