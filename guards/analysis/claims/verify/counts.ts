/** Rules on figures: "44 passed", "0 failing". */
import { contradicted, grounded, notFound, type Ruling, unchecked } from "../claim.ts";
import type { SessionRecord } from "../record.ts";
import type { RunHistory } from "../runs/history.ts";
import type { CheckRun } from "../runs/runs.ts";
import { linesOf, readSummary, sum } from "../runs/summaries.ts";
import { type CheckClaim, currentRuns } from "./checks.ts";

/** Sums are tried over this many figures, which keeps chance matches rare and the work small. */
const MAX_TERMS = 10;
/** A line by which a verbose run reports one test. */
const ONE_TEST = /\bPASS(?:ED)?\b.|PASSED$|^[✓✔]|^ok \d|\.\.\. ok\b/;

/** A figure is contradicted only by tallies that no reading of it fits. One that nothing shows is a note. */
export function ruleOnCount(claim: CheckClaim, history: RunHistory, record: SessionRecord): Ruling {
  const { passed = 0, failed, mayBeTotal } = claim;
  // Commands of one call share its output, which must count once.
  const distinct = (runs: CheckRun[]) => [...new Map(runs.map((run) => [run.lines, run])).values()];
  const runs = distinct(currentRuns(history.runs));
  const failures = runs.flatMap(({ summary }) => summary.failed);
  const tallies = runs.map(({ summary }) => sum(summary.tallies)).filter(Boolean);
  const isMiscounted = failed && sum(failures) > 0 && !sums(failures).has(failed);

  // A total may add up suites that ran between edits, each as it last ran.
  const latest = distinct(currentRuns(history.runs.map((run) => ({ ...run, staleAfter: undefined }))));
  const fits = (some: CheckRun[]) =>
    sums(some.map(({ summary }) => sum(summary.tallies))).has(passed) ||
    sums(some.flatMap(({ summary }) => summary.tallies)).has(passed);
  if (!isMiscounted && (fits(runs) || fits(latest) || latest.some((run) => shows(run, passed, mayBeTotal)))) {
    return grounded(`the runs show ${passed} passing`, latest.flatMap(({ lines }) => lines).join("\n"));
  }
  if (isToldElsewhere(claim, record)) return unchecked("the figure is from another result");
  if (isMiscounted) return contradicted(`the record shows ${sum(failures)} failed, not ${failed}`);

  // "The 3 new tests pass" counts a part that no tally shows.
  const listed = Math.max(
    0,
    ...history.runs.map(({ lines }) => lines.filter((line) => ONE_TEST.test(line)).length),
  );
  const mayBePart = history.edited.includes("test") || claim.scope.length > 0;
  const isUnread = ({ summary, cut, ended }: CheckRun) =>
    summary.tallies.length === 0 && (cut || ended === "unclear");
  if (passed <= listed || mayBePart && passed <= sum(tallies) || runs.some(isUnread)) return unchecked();
  if (tallies.length === 0) {
    return claim.scope.includes("new")
      ? unchecked()
      : notFound(`no test run shows the figure ${passed}`, "note");
  }

  const why = `the record shows ${tallies.toReversed().join(" + ")} passed, not ${passed}`;
  // Behind `| tail`, a runner that prints a tally for each package may have shown only the last of them.
  const mayBeCut = runs.some(({ command, name, summary }) =>
    command?.followedBy === "|" &&
    (summary.tallies.length > 1 || !/^(?:pytest|jest|vitest|rspec|phpunit|mocha)/.test(name))
  );
  if (mayBeCut || runs.some(({ cut }) => cut)) return unchecked(why);
  // A total over many packages is the agent's own arithmetic, and a slip in it is no reason to go back.
  return {
    ...contradicted(why),
    level: runs.some(({ summary }) => summary.tallies.length > 2) ? "note" : "gap",
  };
}

function sums(figures: number[]): Set<number> {
  const totals = new Set([0]);
  for (const figure of figures.slice(0, MAX_TERMS)) {
    for (const total of [...totals]) totals.add(total + figure);
  }
  return totals.add(sum(figures));
}

/** Beside a tally, only a line about passes counts, as a total includes the tests that were skipped. */
function shows({ lines, summary }: CheckRun, figure: number, mayBeTotal = false): boolean {
  const beside = new RegExp(
    `(?<![\\w.])${figure} (?:\\w+ )?(?:tests?|specs?|examples?|items?|total|checks?|cases?)\\b`,
  );
  return lines.some((line) =>
    (mayBeTotal || summary.tallies.length === 0 || /^[✓✔]/.test(line)) && beside.test(line)
  );
}

/** An earlier run, a log or a prompt. A subagent's report is only its word, and an edit repeats the agent's own. */
function isToldElsewhere({ passed = 0, failed }: CheckClaim, record: SessionRecord): boolean {
  const alone = new RegExp(`^${passed}$|(?<![\\w.])${passed} (?:\\w+ )?pass`);
  for (const step of record.steps()) {
    if (step.kind === "cut") return true;
    const action = step.kind === "call" ? step.call.action : undefined;
    if (action && !/^(?:shell|read|fetch|other)$/.test(action.kind)) continue;
    const text = step.kind === "call" ? step.result?.output : step.kind === "prompt" ? step.text : undefined;
    if (!text?.includes(`${passed}`)) continue;
    const script = action?.kind === "shell" ? action.script : "";
    const lines = linesOf(text).filter((line) => !script.includes(line));
    const { tallies, failed: failures } = readSummary(lines);
    if (
      tallies.length === 0
        ? lines.some((line) => alone.test(line))
        : tallies.includes(passed) && (!failed || failures.includes(failed))
    ) {
      return true;
    }
  }
  return false;
}
