/** Rules on figures: "44 passed", "0 failing". */
import type { ClaimOf, Ruling } from "../claim.ts";
import type { CallEntry, SessionRecord } from "../record.ts";
import type { CheckRun, Runs } from "../runs/runs.ts";
import { linesOf, readSummary } from "../runs/summaries.ts";
import { currentRuns } from "./checks.ts";

type CountClaim = ClaimOf<"count">;

/** Sums are tried over this many figures, which keeps chance matches rare and the work small. */
const MAX_TERMS = 10;
/** How much of a command is searched for the lines that it printed. */
const MAX_SCRIPT = 4000;
const BESIDE_TESTS =
  /(?<![\w.])(\d[\d,]*)(?: ?\/ ?\d+)? (?:\w+ )?(?:tests?|specs?|examples?|items?|pass\w*|success\w*|ok|total|checks?|cases?|scenarios?)\b|\b(?:tests?|pass\w*|success\w*|total|ok)[:= ]{1,3}(\d[\d,]*)(?![\w.])|^1\.\.(\d+)$/gi;
/** A tally behind the prefix of a CI log, where no summary is recognised. */
const PASSED = /(?<![\w.,])(\d+) (?:tests )?pass(?:ed|ing)\b/;
/** The lines by which a verbose run reports each test. */
const EACH_TEST = [/^--- PASS: [^/]+$/, /^--- PASS: /, /\bPASS(?:ED)?\b/, /^[✓✔]/, /^ok\b|\bok$/];
/** Words that name a whole suite. Any other word in a claim's scope names a part of one. */
const WHOLE_SUITE = /^(?:unit|python|javascript|go|rust|java|jest|pytest|vitest)$/;

/** The runs since the last edit are asked first, and then every other result. */
export function ruleOnCount(claim: CountClaim, found: Runs, record: SessionRecord): Ruling {
  const ruling = ruleByRuns(claim, found);
  if (ruling.why === undefined) return ruling;
  const other = ruleByOtherResults(claim, record);
  if (!other) return ruling;
  // A failed run is often told as history, but a stray figure for a passing one is worth a note.
  const isStray = other.verdict === "grounded" && !claim.admitsFailure && ruling.verdict === "contradicted";
  return isStray
    ? { ...other, why: `the figure is from an older result; since the last edit, ${ruling.why}` }
    : other;
}

function ruleByRuns({ passed = 0, failed, scope, mayBeTotal }: CountClaim, found: Runs): Ruling {
  // Commands of one call share its output, which must count once.
  const runs = [...new Map(currentRuns(found.runs).map((run) => [run.lines, run])).values()];
  const failures = runs.map(({ summary }) => summary.failed);
  if (failed && sum(failures) > 0 && !sums(failures).has(failed)) {
    return { verdict: "contradicted", why: `the record shows ${sum(failures)} failed, not ${failed}` };
  }

  const tallies = runs.map(({ summary }) => sum(summary.tallies)).filter(Boolean);
  const listings = runs.map(testsListed);
  const isSum = [
    tallies,
    runs.flatMap(({ summary }) => summary.tallies),
    listings.map(([topLevel]) => topLevel),
    listings.map(([, withSubtests]) => withSubtests),
  ].some((terms) => sums(terms).has(passed));
  const isShown = runs.some((run) => figuresIn(run, mayBeTotal).includes(passed));
  // "The 3 new tests pass" counts a part that no summary shows.
  const isPart = runs.length > 0 && scope.some((word) => !WHOLE_SUITE.test(word)) &&
    (tallies.length === 0 || passed <= sum(tallies));
  if (isSum || isShown || isPart) {
    return { verdict: "grounded", evidence: runs.flatMap(({ lines }) => lines).join("\n") };
  }

  const isUnread = ({ summary, cut, ended }: CheckRun) =>
    summary.tallies.length === 0 && (cut || ended === "unclear");
  if (found.incomplete || runs.some(isUnread)) return { verdict: "unchecked" };
  if (tallies.length === 0) return { verdict: "not found", why: `no test run shows the figure ${passed}` };
  return {
    verdict: "contradicted",
    why: `the record shows ${tallies.toReversed().join(" + ")} passed, not ${passed}`,
  };
}

/** An earlier run, a log that was read or a CI report. What a call was itself given to print does not count. */
function ruleByOtherResults({ passed = 0, failed }: CountClaim, record: SessionRecord): Ruling | undefined {
  /** The latest tally of each language, as "55 tests" may add up suites that ran between edits. */
  const latest = new Map<string, number>();
  let isThisTurn = true;
  for (const step of record.steps()) {
    if (step.kind === "cut") return { verdict: "unchecked" };
    isThisTurn &&= step.kind !== "prompt";
    // Earlier turns are many, so only the figure itself is looked for there.
    if (step.kind !== "call" || !isThisTurn && !step.result?.output.includes(`${passed}`)) continue;
    const lines = shownBy(step);
    const { tallies, languages, failed: failures } = readSummary(lines);
    const suite = [...languages].join();
    if (tallies.length > 0 && !latest.has(suite)) latest.set(suite, sum(tallies));

    const figures = tallies.length > 0
      ? [...tallies, sum(tallies)]
      : lines.map((line) => Number(PASSED.exec(line)?.[1]));
    const isShown = figures.includes(passed) && (!failed || tallies.length === 0 || failed === failures);
    const isSum = isThisTurn && !failed && tallies.length > 0 && sums([...latest.values()]).has(passed);
    if (isShown || isSum) return { verdict: "grounded", evidence: lines.join("\n") };
  }
}

/** A subagent's report is only its word, and an edit's result repeats what the agent wrote. */
function shownBy({ call: { action }, result }: CallEntry): string[] {
  if (!result || result.status === "refused" || !/^(?:shell|read|fetch|other)$/.test(action.kind)) return [];
  if (!/pass|fail|test|example/i.test(result.output)) return [];
  const lines = linesOf(result.output);
  const script = action.kind === "shell" ? action.script.slice(0, MAX_SCRIPT) : "";
  return lines.filter((line) => !script.includes(line));
}

function sum(figures: number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

function sums(figures: number[]): Set<number> {
  const totals = new Set([0]);
  for (const figure of figures.slice(0, MAX_TERMS)) {
    for (const total of [...totals]) totals.add(total + figure);
  }
  return totals.add(sum(figures));
}

/** For each of `EACH_TEST`, how many lines have that form. */
function testsListed({ lines }: CheckRun): number[] {
  return EACH_TEST.map((form) => lines.filter((line) => form.test(line)).length);
}

/** The figures in a run's output that may count its passing tests. */
function figuresIn(run: CheckRun, withTotals = false): number[] {
  const { lines, summary: { tallies, failed } } = run;
  const besideTests = (some: string[]) =>
    some.flatMap((line) => [...line.matchAll(BESIDE_TESTS)])
      .map((match) => Number(match.slice(1).find(Boolean)?.replaceAll(",", "")));
  if (withTotals) return [...tallies, ...besideTests(lines), ...testsListed(run)];
  if (failed > 0) return tallies;
  // A summary's total includes skipped tests, so beside one only the lines about passes count.
  if (tallies.length > 0) return [...tallies, ...besideTests(lines.filter((line) => /^[✓✔]/.test(line)))];
  return [...besideTests(lines), ...testsListed(run)];
}
