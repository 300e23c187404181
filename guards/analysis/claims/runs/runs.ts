/** The runs of a kind of check in one call. */
import type { CallResult, Command } from "../../../guard.ts";
import { baseName } from "../../../shared/paths.ts";
import type { CallEntry, Operation, SessionRecord } from "../record.ts";
import { outcomeOf, type RunOutcome, withoutEchoes } from "./outcomes.ts";
import { type CheckCommand, checkOf, checksShownIn, kindsNamedBy } from "./runners.ts";
import { type Reach, roleOf } from "./staleness.ts";
import { linesOf, readSummary, type Summary } from "./summaries.ts";
import { type CheckKind, languagesNamed } from "./tools.ts";

export interface CheckRun extends RunOutcome, CheckCommand, Reach {
  /** Missing for a result from elsewhere: one that the user pasted, a CI log, a subagent with no transcript. */
  command?: Command;
  /** The runs of one call share these. */
  lines: string[];
  summary: Summary;
  /** Part of the output is missing. */
  cut?: boolean;
  bySubagent?: boolean;
  /** The later edit that could have changed its result, and a settings file that changed since. */
  staleAfter?: string;
  settingsChanged?: string;
}

/** A later call that may have read a run's log. */
export interface Look {
  asked: string;
  output: string;
}

/** How hook managers report a job. */
const HOOK_JOB = /\.{4}Passed$|^[✔✓]|\b[Rr]unning /;

/** How build scripts report a step: `Test   Succeeded`. */
const FINISHED_STEP = /^[\w-]+:? +(?:Succeeded|Passed)\b/;

/** By their commands. `recognise` says what a command is taken for. */
export function runsIn(
  step: CallEntry,
  operations: Operation[],
  kind: CheckKind,
  looks: Look[],
  record: SessionRecord,
  recognise = (command: Command): CheckCommand | undefined => checkOf(command) ?? hookOf(command),
): Map<Operation, CheckRun> {
  const commands = operations.filter((operation) => operation.kind === "command");
  const all = commands.flatMap((command, at) => {
    const check = recognise(command);
    return check && (check.known !== "tool" || check.shows.includes(kind)) ? { command, at, check } : [];
  });
  if (all.length === 0) return new Map();
  // The output is shared, so only a call's most telling commands answer for it.
  const named = all.filter(({ check }) => check.known !== "unknown" && check.shows.includes(kind));

  const result = resultOf(step, operations, looks, record);
  const lines = withoutEchoes(result.output, commands);
  const summary = readSummary(lines);
  const nested = all.some(({ check }) => check.known !== "tool") ? checksShownIn(lines) : [];
  // A call that runs the tests with and without a change prints a failure that is not the last run's.
  const compares = named.length > 1 && summary.passes.tests &&
    operations.some((one) => one.kind === "edit" ? roleOf(one.path, record.world) : stashVerb(one));

  const runs = new Map<Operation, CheckRun>();
  for (const { command, at, check: declared } of named.length > 0 ? named : all) {
    const check = declared.known === "tool" ? declared : asShown(declared, nested, summary, lines, command);
    if (!check.shows.includes(kind)) continue;
    const outcome = outcomeOf(kind, check, { commands, at, result, lines: linesOf(result.output) }, summary);
    // An unknown program that did not fail may have been a runner.
    if (check.known === "unknown" && !/passed|unclear/.test(outcome.ended) && !summary.seen) continue;
    const isUnclear = check.known === "unknown" || compares && outcome.ended === "failed";
    const tools = nested.filter(({ known, shows }) => known === "tool" && shows.includes(kind));
    const programs = (check.known === "tool" || tools.length === 0 ? [check] : tools).map(({ name }) =>
      name.split(" ")[0]
    );
    runs.set(command, {
      ...check,
      ...isUnclear ? { ended: "unclear" } : outcome,
      languages: languagesNamed(programs),
      command,
      cwd: command.cwd,
      lines,
      summary,
      cut: result.cut,
      bySubagent: step.bySubagent,
    });
  }
  return runs;
}

/** A commit or a push runs whatever its hooks show. */
function hookOf({ program, args }: Command): CheckCommand | undefined {
  const verb = program === "git" ? args.find((arg) => arg === "commit" || arg === "push") : undefined;
  return verb && { name: `git ${verb}`, shows: [], known: "task", selection: [] };
}

/** A task, a script or a hook, with the checks that its output shows it to have run. */
function asShown(
  check: CheckCommand,
  nested: CheckCommand[],
  { seen, passes, failures }: Summary,
  lines: string[],
  { program, invoked }: Command,
): CheckCommand {
  const shown = nested.flatMap(({ shows }) => shows);
  if (seen) shown.push("tests");
  if (passes.lint) shown.push("lint");
  // These lines are those of Go and Cargo, whose tests cannot run without a build.
  if (passes.build || lines.some((line) => /^(?:ok\s+\S+\t|test result: )/.test(line))) {
    shown.push("build", "types");
  }
  const step = program === "git" ? HOOK_JOB : FINISHED_STEP;
  shown.push(...lines.filter((line) => step.test(line)).flatMap(kindsNamedBy));
  if (check.known !== "unknown") return { ...check, shows: [...check.shows, ...shown] };
  // A program of the project's is what printed the result. Any other may only be showing somebody else's.
  const isOwn = invoked.includes("/") || check.name !== program;
  return passes.tests && !failures.tests || failures.tests && isOwn
    ? { ...check, known: "task", shows: shown }
    : { ...check, shows: [...check.shows, ...shown] };
}

/** A call's result, with what the host saved of its output and what later calls read from its logs. */
function resultOf(
  step: CallEntry,
  operations: Operation[],
  looks: Look[],
  record: SessionRecord,
): CallResult {
  // The host may not have written the very last result yet.
  const result = step.result ?? { status: "unknown", output: "", cut: true };
  const saved = result.savedAt && record.readFile(record.pathOf(step, result.savedAt));
  if (saved) return { ...result, output: saved, cut: false };

  const logs = operations.flatMap((one) =>
    one.kind === "edit" && !one.removed && !roleOf(one.path, record.world) ? one.path : []
  );
  const names = [...logs, ...result.savedAt ? [result.savedAt] : []].map((path) =>
    baseName(path.replaceAll("\\", "/"))
  );
  const read = looks.filter(({ asked }) => names.some((name) => asked.includes(name)));
  return { ...result, output: [result, ...read].map(({ output }) => output).join("\n") };
}

export function stashVerb(command?: Command): string | undefined {
  if (command?.program !== "git" || command.args[0] !== "stash") return undefined;
  return /^(?:list|show|drop|clear)$/.test(command.args[1] ?? "") ? undefined : command.args[1] ?? "push";
}
