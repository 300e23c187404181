/** Rules on claims that the tests, the build, the linter or the type check pass. */
import { baseName, isInside } from "../../../shared/paths.ts";
import { quote } from "../../../shared/text.ts";
import type { ClaimOf, Ruling } from "../claim.ts";
import { languagesNamed } from "../languages.ts";
import type { CheckRun, Runs } from "../runs/runs.ts";
import type { CheckKind } from "../runs/tools.ts";

export type CheckClaim = ClaimOf<CheckKind | "checks" | "count">;

const NAMES: Record<CheckKind, string> = {
  tests: "test run",
  build: "build",
  lint: "lint run",
  types: "type check",
};

const NO_RESULT: Partial<Record<CheckRun["ended"], string>> = {
  empty: "ran no tests",
  hidden: "had its output and its exit status thrown away",
  unfinished: "has not finished",
};

/** Suites that are commonly run apart from the rest. */
const SEPARATE_SUITES = [/e2e|end-to-end|playwright|cypress/i, /integ/i];

export function ruleOnCheck(claim: CheckClaim, kind: CheckKind, found: Runs): Ruling {
  const runs = currentRuns(found.runs.filter((run) => kind !== "tests" || concerns(claim, run)));
  const passing = runs.filter(({ ended }) => ended === "passed");
  const failing = runs.find((run) =>
    run.ended === "failed" && !(kind === "tests" && isBeside(claim, run, passing))
  );
  if (failing) {
    return {
      verdict: "contradicted",
      why: `${named(failing)} failed${
        failing.line ? `: ${quote(failing.line.replace(/^=+ | =+$/g, ""))}` : ""
      }`,
    };
  }

  const backing = passing[0] ?? runs.find(({ ended }) => ended === "failed");
  if (backing) {
    const partial = kind === "tests" && claim.universal &&
      runs.every(({ check }) => check.selection.length > 0);
    const why = partial
      ? `only some of the tests ran: ${named(backing)}`
      : found.setting && `${quote(found.setting)} changed after ${named(backing)}`;
    return { verdict: "grounded", why, evidence: [backing.command.text, ...backing.lines].join("\n") };
  }
  const fruitless = runs.find(({ ended }) => NO_RESULT[ended]);
  const unclear = runs.some(({ ended, check }) =>
    ended === "unclear" && !(fruitless && check.known === "unknown")
  );
  if (unclear || found.incomplete) return { verdict: "unchecked" };
  if (fruitless) return { verdict: "not found", why: `${named(fruitless)} ${NO_RESULT[fruitless.ended]}` };
  const such = found.runs.length > 0 ? "such " : "";
  const when = found.edit ? `since the last source edit (${quote(found.edit)})` : "in this session";
  return { verdict: "not found", why: `there is no ${such}${NAMES[kind]} ${when}` };
}

function named({ command }: CheckRun): string {
  return `\`${quote(command.text, 80)}\``;
}

/** The runs that no later run has replaced. */
export function currentRuns(runs: CheckRun[]): CheckRun[] {
  const current: CheckRun[] = [];
  for (const run of runs) if (!current.some((later) => replaces(later, run))) current.push(run);
  return current;
}

function replaces(later: CheckRun, earlier: CheckRun): boolean {
  const isSameCall = later.lines === earlier.lines;
  if (isSameCall || !hasResult(later)) return false;
  const sameTool = later.check.name === earlier.check.name;
  // A runner that never started says nothing once another has.
  const wasMissing = /not found|No module|Missing script/.test(earlier.line ?? "");
  if (neverStarted(earlier) && (sameTool || later.summary.seen || wasMissing)) return true;

  const [now, then] = [later, earlier].map(({ summary }) => [...summary.languages].join());
  const sameSuite = now && then ? now === then : sameTool || later.check.known !== earlier.check.known;
  const samePlace = isInside(later.command.cwd, earlier.command.cwd) ||
    later.check.selection.length === 0 && isInside(earlier.command.cwd, later.command.cwd);
  const covers = later.check.selection.every((part) =>
    earlier.check.selection.some((other) => other.startsWith(part))
  );
  return sameSuite && samePlace && covers;
}

function hasResult({ ended, summary, check }: CheckRun): boolean {
  if (ended === "failed") return summary.seen;
  return ended === "passed" || ended === "unclear" && check.known !== "unknown";
}

function neverStarted({ ended, summary, check, line }: CheckRun): boolean {
  return !summary.seen && ended !== "passed" && (check.shows.includes("tests") || line !== undefined);
}

/** False when the claim names a language or a suite that this run plainly is not. */
export function concerns({ scope }: CheckClaim, { summary, check, command, lines }: CheckRun): boolean {
  const languages = languagesNamed(scope);
  const isOtherLanguage = summary.languages.size > 0 &&
    !languages.some((name) => summary.languages.has(name));
  if (languages.length > 0 && isOtherLanguage) return false;
  const suite = SEPARATE_SUITES.find((pattern) => scope.some((word) => pattern.test(word)));
  return !suite || !check.selection.some((part) => /unit/i.test(part)) ||
    [command.text, ...lines].some((line) => suite.test(line));
}

/** Whether a failed run leaves the claim standing: the message owns up to it, or speaks of other tests. */
function isBeside({ scope, admitsFailure }: CheckClaim, failed: CheckRun, passing: CheckRun[]): boolean {
  if (admitsFailure && (failed.summary.seen || !failed.line || passing.length > 0)) return true;
  const names = (text: string) => scope.some((word) => text.toLowerCase().includes(word));
  if (scope.length === 0 || languagesNamed(scope).length > 0) return false;
  if (names(failed.command.text) || names(baseName(failed.command.cwd))) return false;
  const blamed = failed.lines.some((line) => /FAIL|✗|×|●/.test(line) && names(line));
  if (passing.length > 0) return !blamed || passing.some(({ command }) => names(command.text));
  return !blamed && failed.lines.some((line) => /PASS|^ok\b|✓|✔|\.py \.+ /.test(line) && names(line));
}
