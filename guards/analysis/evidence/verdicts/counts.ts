/** Rules on figures: "44 passed", "0 failing". */
import type { ClaimOf, Ruling } from "../claim.ts";
import type { Run, Runs } from "../runs.ts";
import { currentRuns } from "./checks.ts";

/** Sums are tried over this many figures, which keeps chance matches rare and the work small. */
const MAX_TERMS = 10;
const BESIDE_TESTS =
  /(?<![\w.])(\d[\d,]*)(?: ?\/ ?\d+)? (?:\w+ )?(?:tests?|specs?|examples?|items?|pass\w*|total|checks?|cases?|scenarios?)\b|\b(?:tests?|pass\w*|total|ok)[:= ]{1,3}(\d[\d,]*)(?![\w.])|^1\.\.(\d+)$/gi;
/** The lines by which a verbose run reports each test. */
const EACH_TEST = [/^--- PASS: [^/]+$/, /^--- PASS: /, /\bPASS(?:ED)?\b/, /^[✓✔]/, /^ok\b|\bok$/];

/** Called once the claim that tests pass has been found to stand. */
export function ruleOnCount({ passed = 0, failed, scope }: ClaimOf<"count">, found: Runs): Ruling {
  // Commands of one call share its output, which must count once.
  const runs = [...new Map(currentRuns(found.runs).map((run) => [run.lines, run])).values()];
  const tallies = runs.map(({ summary }) => sum(summary.tallies)).filter(Boolean);
  const failures = runs.map(({ summary }) => summary.failed);
  if (failed !== undefined && failed > 0 && sum(failures) > 0 && !sums(failures).has(failed)) {
    return { verdict: "contradicted", why: `the record shows ${sum(failures)} failed, not ${failed}` };
  }

  const figures = [
    tallies,
    runs.flatMap(({ summary }) => summary.tallies),
    runs.map((run) => listed(run)[0]),
    runs.map((run) => listed(run)[1]),
  ];
  const replacedButNarrower = found.runs.filter(({ check }) => check.selection.length > 0);
  const shown = [...runs, ...replacedButNarrower].some((run) => figuresIn(run).has(passed));
  // "The 3 new tests pass" counts a part that no summary shows.
  const isPart =
    scope.some((word) => !/^(?:unit|python|javascript|go|rust|java|jest|pytest|vitest)$/.test(word)) &&
    (tallies.length === 0 || passed <= sum(tallies));
  if (shown || isPart || figures.some((terms) => sums(terms).has(passed))) {
    return { verdict: "grounded", evidence: runs.flatMap(({ lines }) => lines).join("\n") };
  }
  if (
    found.incomplete ||
    runs.some((run) => run.summary.tallies.length === 0 && (run.cut || run.ended === "unclear"))
  ) return { verdict: "unchecked" };
  return tallies.length > 0
    ? {
      verdict: "contradicted",
      why: `the record shows ${tallies.toReversed().join(" + ")} passed, not ${passed}`,
    }
    : { verdict: "not found", why: `no test run shows the figure ${passed}` };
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

function listed({ lines }: Run): number[] {
  return EACH_TEST.map((form) => lines.filter((line) => form.test(line)).length);
}

/** Beside a failure, a total is not a count of passing tests. */
function figuresIn(run: Run): Set<number> {
  const { lines, summary } = run;
  if (summary.failed > 0) return new Set(summary.tallies);
  // A summary's total includes skipped tests, so beside one only the lines about passes count.
  const telling = summary.tallies.length > 0 ? lines.filter((line) => /^[✓✔]/.test(line)) : lines;
  const figures = telling.flatMap((line) =>
    [...line.matchAll(BESIDE_TESTS)].map((match) =>
      Number((match[1] ?? match[2] ?? match[3]).replaceAll(",", ""))
    )
  );
  return new Set([...figures, ...summary.tallies, ...summary.tallies.length > 0 ? [] : listed(run)]);
}
