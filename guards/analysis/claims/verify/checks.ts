/** Rules on claims that the tests, the build, the linter or the type check pass. */
import { baseName, isInside } from "../../../shared/paths.ts";
import { quote } from "../../../shared/text.ts";
import { type ClaimOf, contradicted, grounded, notFound, type Ruling, unchecked } from "../claim.ts";
import type { RunHistory } from "../runs/history.ts";
import type { CheckRun } from "../runs/runs.ts";
import { pathsIn } from "../runs/staleness.ts";
import { sum } from "../runs/summaries.ts";
import { type CheckKind, languagesNamed } from "../runs/tools.ts";

export type CheckClaim = ClaimOf<CheckKind | "checks" | "count" | "ci">;

const NAMES: Record<CheckKind, string> = {
  tests: "test run",
  build: "build",
  lint: "lint run",
  types: "type check",
};

const ENDINGS: Record<CheckRun["ended"], string> = {
  passed: "passed",
  failed: "failed",
  empty: "ran no tests",
  hidden: "had its output and its exit status thrown away",
  unfinished: "has not finished",
  unclear: "shows no result that can be read",
};

/** Suites that are commonly run apart from the rest. */
const SEPARATE_SUITES = [/e2e|end-to-end|playwright|cypress/i, /integ/i];
/** What picks tests by name or by file, as a package or a suite does not. */
const PICKS_TESTS =
  /^-(?:[kt]$|run|Dtest|-(?:filter$|grep|tests|testName))|::|\w\.(?:py|rb|php|[cm]?[jt]sx?)(?::|$)/;

const FORMATTER = /\b(?:fmt|format|prettier|black|isort)\b/;

export function ruleOnCheck(claim: CheckClaim, kind: CheckKind, history: RunHistory): Ruling {
  const runs = currentRuns(history.runs);
  const passing = runs.filter(({ ended }) => ended === "passed");
  const failing = runs.filter(({ ended }) => ended === "failed");
  const failure = failing.find((run) => !isBeside(claim, run, passing));
  if (failure) return contradicted(describeRun(failure));

  const backing = passing[0] ?? failing[0];
  if (backing && kind === "tests" && claim.universal && runs.every(({ selection }) => selection.length > 0)) {
    const why = `only some of the tests ran: ${describeRun({ ...backing, line: undefined })}`;
    // After work on tests alone, "all" plainly means those.
    const isOfTests = history.edited.includes("test") && !history.edited.includes("source");
    return !isOfTests && runs.every(({ selection }) => selection.some((part) => PICKS_TESTS.test(part)))
      ? notFound(why, "note")
      : unchecked(why);
  }
  if (backing) {
    const ruling = grounded(describeRun(backing), [backing.command?.text, ...backing.lines].join("\n"));
    if (!backing.settingsChanged || kind !== "tests" && kind !== "build") return ruling;
    return { ...ruling, level: "note", why: `${backing.settingsChanged} after ${ruling.why}` };
  }

  const fruitless = runs.find(({ ended }) => ended !== "unclear");
  const unclear = runs.find(({ ended, known, cut }) =>
    ended === "unclear" && (!fruitless || known !== "unknown" || cut)
  );
  if (unclear) return unchecked(describeRun(unclear));
  if (fruitless) return notFound(describeRun(fruitless));

  const last = history.runs.find(({ known }) => known !== "unknown");
  // A report of a failed run stays honest when work on the failure has begun.
  if (last?.ended === "failed" && claim.admitsFailure) return unchecked(describeRun(last));
  const edit = last?.staleAfter ?? history.edit;
  const when = edit ? `since ${edit}` : "in this session";
  return notFound(
    `there is no ${NAMES[kind]} ${when}${last?.command ? `; before that, ${describeRun(last)}` : ""}`,
  );
}

export function describeRun({ command, name, ended, line }: CheckRun): string {
  if (!command) return `the result comes from ${name}`;
  return `\`${quote(command.text, 80)}\` ${ENDINGS[ended]}${
    line ? `: ${quote(line.replace(/^=+ | =+$/g, ""))}` : ""
  }`;
}

/** The runs that no edit has put out of date, and no later run has replaced. */
export function currentRuns(runs: CheckRun[]): CheckRun[] {
  const current: CheckRun[] = [];
  for (const run of runs) {
    if (!run.staleAfter && !current.some((later) => replaces(later, run))) current.push(run);
  }
  return current;
}

function replaces(later: CheckRun, earlier: CheckRun): boolean {
  const hasResult = later.ended === "failed" ? later.summary.seen : /passed|unclear/.test(later.ended);
  if (later.lines === earlier.lines || !hasResult || later.known === "unknown") return false;
  // A command that never got as far as a result says nothing once another has.
  const { seen, passes, failures } = earlier.summary;
  const sameTool = later.name.split(":")[0] === earlier.name.split(":")[0];
  const neverStarted = failures.start && !passes.tests || !seen && later.summary.seen;
  if (earlier.ended !== "passed" && neverStarted) return true;
  if (later.cwd === undefined || earlier.cwd === undefined) return earlier.ended !== "passed";

  const [now, then] = [later.languages.join(), earlier.languages.join()];
  // One linter does not answer for another.
  const sameSuite = sameTool ||
    (!now || !then || now === then) && (later.known !== "tool" || earlier.known !== "tool" || seen);
  const samePlace = isInside(later.cwd, earlier.cwd) ||
    later.selection.length === 0 && isInside(earlier.cwd, later.cwd);
  return sameSuite && samePlace && (covers(later, earlier) || retries(later, earlier));
}

function covers(later: CheckRun, earlier: CheckRun): boolean {
  const before = pathsIn(earlier.selection, earlier.cwd!);
  return later.selection.every((part) =>
    earlier.selection.some((other) => other.startsWith(part)) ||
    pathsIn([part], later.cwd!).some((folder) => before.some((path) => isInside(folder, path)))
  );
}

/** The one test that failed has passed on its own. */
function retries({ ended, selection }: CheckRun, failed: CheckRun): boolean {
  const names = selection.filter((part) => /^[^-].{5}/.test(part)).map((part) =>
    part.replace(/^\.\/|\/?\.*$/g, "")
  );
  return ended === "passed" && sum(failed.summary.failed) <= 1 && blames(failed, names);
}

function blames({ lines }: CheckRun, words: string[]): boolean {
  return lines.some((line) => /FAIL|✗|×|●|error/.test(line) && mentions(line, words));
}

function mentions(text: string, words: string[]): boolean {
  return words.some((word) => text.toLowerCase().includes(word.toLowerCase()));
}

/** False when the claim names a language or a suite that this run plainly is not. */
export function concerns(
  { scope }: CheckClaim,
  { languages, known, selection, command, lines }: CheckRun,
): boolean {
  const named = languagesNamed(scope);
  // A package script may start the tools of any language.
  const isSure = languages.length > 0 &&
    (known === "tool" || lines.some((line) => /^Test (?:Suites|Files)/.test(line)));
  if (named.length > 0 && isSure && !named.some((name) => languages.includes(name))) return false;
  const suite = SEPARATE_SUITES.find((pattern) => scope.some((word) => pattern.test(word)));
  return !suite || !selection.some((part) => /unit/i.test(part)) ||
    [command?.text ?? "", ...lines].some((line) => suite.test(line));
}

/** Whether a failed run leaves the claim standing: the message owns up to it, or speaks of another part. */
function isBeside(
  { scope, admitsFailure, passed }: CheckClaim,
  failed: CheckRun,
  passing: CheckRun[],
): boolean {
  if (admitsFailure || passing.some(({ summary }) => passed && sum(summary.tallies) === passed)) return true;
  // A subagent tries things out and answers for its own runs, and a formatter's complaint is not the linter's.
  if (passing.length > 0 && (failed.bySubagent || FORMATTER.test(failed.command?.text ?? ""))) return true;
  const isNamed = ({ command, cwd = "" }: CheckRun) => mentions(`${command?.text} ${baseName(cwd)}`, scope);
  if (scope.length === 0 || isNamed(failed)) return false;
  if (passing.some(isNamed)) return true;
  const named = languagesNamed(scope);
  if (named.length > 0) {
    return failed.languages.length > 0 && !named.some((name) => failed.languages.includes(name));
  }

  const isShownPassing = failed.lines.some((line) =>
    /PASS|^ok\b|✓|✔|\.py \.+ /.test(line) && mentions(line, scope)
  );
  return !blames(failed, scope) && (passing.length > 0 || isShownPassing);
}
