/** The runs of a kind of check that the record shows, each with the edit that has put it out of date, if one has. */
import type { CallResult, Command } from "../../../guard.ts";
import { baseName } from "../../../shared/paths.ts";
import { findClaims } from "../extract/claims.ts";
import type { CallEntry, Operation, RecordEntry, SessionRecord } from "../record.ts";
import { outcomeOf, type RunOutcome, withoutEchoes } from "./outcomes.ts";
import { type CheckCommand, checkOf, checksShownIn, kindsNamedBy } from "./runners.ts";
import { LaterEdits, type Reach, roleOf } from "./staleness.ts";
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

export interface RunHistory {
  /** Newest first. */
  runs: CheckRun[];
  /** The newest edit that such a check would have to follow, where there is no run to hold it against. */
  edit?: string;
  /** The same for a settings file. */
  settings?: string;
  /** A test was written or changed in the part of the record that was read. */
  editedTests: boolean;
}

/** A later call that may have read a run's log. */
interface Look {
  asked: string;
  output: string;
}

const MAX_LOOKS = 30;
/** Past an edit, a run that it leaves standing is looked for in this many calls, and to the start of their turn. */
const MAX_CALLS_PAST_EDIT = 100;
const ANYWHERE: Reach = { languages: [], selection: [] };
/** Programs that show the output of a run on another machine or in another terminal. */
const SHOWS_REMOTE_RUN = /^(?:gh|glab|tmux|screen|docker|kubectl|curl|journalctl)$/;
/** How hook managers report a job. */
const HOOK_JOB = /\.{4}Passed$|^[✔✓]|\b[Rr]unning /;

export interface RunSearch {
  /** The runs to keep. */
  wanted?(run: CheckRun): boolean;
  /** What a command is taken for, in place of what Interlock knows of it. */
  recognise?(command: Command): CheckCommand | undefined;
  /** What a run would reach, where there is none. */
  reach?: Reach;
}

/** Reads back to the start of the turn that holds the last such run. */
export async function runHistory(
  kind: CheckKind,
  record: SessionRecord,
  { wanted = () => true, recognise = (command) => checkOf(command) ?? hookOf(command), reach = ANYWHERE }:
    RunSearch = {},
): Promise<RunHistory> {
  const runs: CheckRun[] = [];
  const later = new LaterEdits(record.world);
  let [looks, calls, stashed] = [[] as Look[], 0, false];
  const hasRun = () => runs.some(({ known }) => known !== "unknown");
  const keep = async (run?: CheckRun) => {
    if (!run || !wanted(run)) return;
    // A comment or a setting spoils no pass, but may put a failure right.
    const strict = reach.strict || run.ended === "failed";
    runs.push({
      ...run,
      staleAfter: await later.spoiling(kind, { ...run, strict }),
      settingsChanged: later.settings,
    });
  };

  for (const step of record.steps()) {
    if (step.kind === "prompt" && hasRun()) break;
    if (step.kind !== "call") {
      await keep(reportedIn(step, kind));
      if (step.kind === "prompt" && calls > MAX_CALLS_PAST_EDIT && await later.spoiling(kind, reach)) {
        break;
      }
      continue;
    }
    calls++;
    const operations = await record.operationsOf(step);
    const own = runsIn(step, operations, kind, looks, record, recognise);
    if (own.size === 0) await keep(await ranOutOfSight(step, kind, record));
    for (const operation of operations.toReversed()) {
      // Between a `git stash` and its `pop`, runs and edits concern other code.
      const stash = stashVerb(operation.kind === "edit" ? operation.by : operation);
      if (stash && operation.kind === "command") stashed = stash === "pop" || stash === "apply";
      if (stash || stashed) continue;
      await keep(own.get(operation));
      if (operation.kind === "edit" || step.result?.status === "ok") await later.add(operation);
    }
    looks = [...lookIn(step), ...looks.slice(0, MAX_LOOKS)];
  }
  const hasResult = runs.some(({ ended, staleAfter }) =>
    !staleAfter && (ended === "passed" || ended === "failed")
  );
  return {
    runs,
    edit: hasResult ? undefined : await later.spoiling(kind, reach),
    settings: later.settings,
    editedTests: later.edits.some(({ path }) => roleOf(path, record.world) === "test"),
  };
}

function runsIn(
  step: CallEntry,
  operations: Operation[],
  kind: CheckKind,
  looks: Look[],
  record: SessionRecord,
  recognise: NonNullable<RunSearch["recognise"]>,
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
  if (program === "git") shown.push(...lines.filter((line) => HOOK_JOB.test(line)).flatMap(kindsNamedBy));
  if (check.known !== "unknown") return { ...check, shows: [...check.shows, ...shown] };
  // A program of the project's is what printed the result. Any other may only be showing somebody else's.
  const isOwn = invoked.includes("/") || check.name !== program;
  return passes.tests && !failures.tests || failures.tests && isOwn
    ? { ...check, known: "task", shows: shown }
    : { ...check, shows: [...check.shows, ...shown] };
}

function fromElsewhere(name: string, lines: string[] = [], summary = readSummary(lines)): CheckRun {
  return {
    ...ANYWHERE,
    name,
    shows: [],
    known: summary.seen ? "task" : "unknown",
    ended: "unclear",
    lines,
    summary,
  };
}

/** What the user pasted or said, or a hook of the host's printed. A subagent's report is only its word. */
function reportedIn(step: RecordEntry, kind: CheckKind): CheckRun | undefined {
  if (step.kind === "cut") return { ...fromElsewhere("the unread part of the record"), cut: true };
  if (step.kind !== "prompt" && step.kind !== "context") return undefined;
  if (step.kind === "context" && /hook feedback:|<task-notification>/.test(step.text)) return undefined;
  const run = fromElsewhere("a message to the agent", linesOf(step.text));
  const isSaid = () =>
    findClaims(step.text.slice(0, 8000)).some((claim) => [kind, "checks", "ci"].includes(claim.kind));
  return run.summary.passes[kind] || step.kind === "prompt" && isSaid() ? run : undefined;
}

/** A subagent with no transcript, a tool of the host's that runs things, CI, or the log of a watcher. */
async function ranOutOfSight(
  step: CallEntry,
  kind: CheckKind,
  record: SessionRecord,
): Promise<CheckRun | undefined> {
  const { call: { tool, action }, result } = step;
  if (record.isUnseenDelegation(step)) return { ...fromElsewhere("a subagent"), cut: true };
  if (!result || result.status === "refused") return undefined;
  if (action.kind === "other") {
    return /test|exec|diagnostic|build|shell|terminal|lsp/i.test(tool)
      ? { ...fromElsewhere(tool), cut: true }
      : undefined;
  }
  if (action.kind !== "shell" && !(action.kind === "read" && /\.(?:log|out\w*|txt)$/.test(action.path))) {
    return undefined;
  }
  if (action.kind === "shell" && CI_QUERY.test(action.script) && !/\bfail/i.test(result.output)) {
    return { ...fromElsewhere("CI"), cut: true };
  }
  const commands = await record.commandsOf(step);
  const run = fromElsewhere("a log", withoutEchoes(result.output, commands));
  // A file of test results may be of any age.
  const isLive = kind !== "tests" || commands.some(({ program }) => SHOWS_REMOTE_RUN.test(program)) ||
    /(?:Watching|Waiting) for (?:file )?changes/.test(result.output);
  return run.summary.passes[kind] && isLive ? run : undefined;
}

/** A command that asks how CI went. */
export const CI_QUERY =
  /\b(?:gh (?:pr (?:checks|status)|run (?:view|watch|list))|glab (?:ci|pipeline)|statusCheckRollup|check-runs|actions\/runs|circleci|buildkite)\b/;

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

function lookIn({ call: { action }, result }: CallEntry): Look[] {
  const asked = action.kind === "read" ? action.path : action.kind === "shell" ? action.script : "";
  // A call that writes the log again shows a later run, not this one.
  return asked && result && !/(?<!2)>(?!&)|\btee\b/.test(asked) ? [{ asked, output: result.output }] : [];
}

function stashVerb(command?: Command): string | undefined {
  if (command?.program !== "git" || command.args[0] !== "stash") return undefined;
  return /^(?:list|show|drop|clear)$/.test(command.args[1] ?? "") ? undefined : command.args[1] ?? "push";
}
