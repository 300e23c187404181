/** The runs of a kind of check that came after the last source edit. */
import type { CallResult, Command, World } from "../../../guard.ts";
import { baseName } from "../../../shared/paths.ts";
import { editOf, isElsewhere, isSource, settingOf } from "./staleness.ts";
import { outcomeOf, type Ran, type RunOutcome, summaryOf } from "./outcomes.ts";
import { type CallEntry, isDelegation, type SessionRecord, type Touch } from "../record.ts";
import { type CheckCommand, checkOf } from "./runners.ts";
import { linesOf, type Summary } from "./summaries.ts";
import type { CheckKind } from "./tools.ts";

export interface CheckRun extends RunOutcome {
  check: CheckCommand;
  command: Command;
  summary: Summary;
  lines: string[];
  cut: boolean;
}

export interface Runs {
  /** Newest first. */
  runs: CheckRun[];
  /** The edit that ended the search, as messages show it. */
  edit?: string;
  /** A settings file that changed after the newest run. */
  setting?: string;
  /** A run may have happened where the record cannot show it. */
  incomplete: boolean;
}

/** What the backward scan has learned from later calls. */
interface Later {
  /** Calls that may have looked at an earlier run's log. */
  looks: { asked: string; output: string }[];
  removed: Set<string>;
  /** Between a `git stash` and its `pop`, runs and edits concern other code. */
  stashed: boolean;
}

interface Search {
  found: Runs;
  later: Later;
  overlooks: (edit: string) => boolean;
}

const MAX_LOOKS = 30;
/** What a task prints when it runs a check that its name does not tell of. */
const NESTED: Partial<Record<CheckKind, RegExp>> = {
  lint: /^[>$] .*(?:lint|biome)|^(?:ruff|flake8|go vet|cargo clippy)\b|^Linting/,
  types: /^[>$] .*(?:tsc|typecheck)\b|^(?:mypy|pyright)\b/,
  build: /^[>$] .*(?:tsc|build)\b|^(?:go build|Compiling|gcc|cc|g\+\+) /,
};

/** `overlooks` picks the edits to search past, by their path. */
export async function runsSinceEdit(
  kind: CheckKind,
  record: SessionRecord,
  overlooks: (edit: string) => boolean = () => false,
): Promise<Runs> {
  const found: Runs = { runs: [], incomplete: false };
  const later: Later = { looks: [], removed: new Set(), stashed: false };
  for (const step of record.steps()) {
    if (step.kind === "prompt" && found.runs.some(({ check }) => check.known !== "unknown")) break;
    if (step.kind === "cut") found.incomplete = true;
    if (step.kind !== "call") continue;
    found.incomplete ||= ranOutOfSight(kind, step, record);
    await readCall(kind, step, { found, later, overlooks }, record);
    if (found.edit) break;
    noteLook(step, later);
  }
  return found;
}

/** Adds a call's runs to those found, last first, as far back as an edit in that call. */
async function readCall(
  kind: CheckKind,
  step: CallEntry,
  { found, later, overlooks }: Search,
  record: SessionRecord,
) {
  const deeds = await record.deedsOf(step);
  const commands = deeds.filter((deed) => deed.kind === "command");
  const runAt = runReader(kind, step, deeds, later, record);
  const runs: CheckRun[] = [];
  let at = commands.length;
  for (const deed of deeds.toReversed()) {
    if (deed.kind === "command") at--;
    if (passesStash(deed, later)) continue;
    const run = deed.kind === "command" ? runAt(commands, at) : undefined;
    if (run) runs.push(run);
    if (found.runs.length + runs.length === 0) found.setting ??= settingOf(deed, record.world);
    const edit = await editOf(deed, step, later.removed, record.world);
    if (edit === undefined || overlooks(edit)) continue;
    found.edit = edit;
    break;
  }
  if (runs.length === 0) return;

  // A call that runs the tests with and without a change prints a failure that is not the last run's.
  const compares = (found.edit !== undefined || commands.some(isStash)) &&
    countChecks(commands, kind) > runs.length;
  // The output is shared, so only a call's most telling commands answer for it.
  const known = runs.filter(({ check }) => check.known !== "unknown");
  for (const run of known.length > 0 ? known : runs) {
    const excused = run.ended === "failed" &&
      (compares && run.summary.passed || isElsewhere(step, record.world));
    found.runs.push(excused ? { ...run, ended: "unclear" } : run);
  }
}

function countChecks(commands: Command[], kind: CheckKind): number {
  return commands.map(checkOf).filter((check) => check?.known !== "unknown" && check?.shows.includes(kind))
    .length;
}

/** A subagent with no transcript of its own, a git hook, CI, or a tool of the host's that runs checks. */
function ranOutOfSight(kind: CheckKind, step: CallEntry, record: SessionRecord): boolean {
  const { call: { tool, action }, result } = step;
  // Some hosts record that a subagent was started, and not what it did.
  if (isDelegation(step) && result?.status === "unknown") return true;
  if (result?.status !== "ok") return false;
  if (action.kind === "shell") {
    const hooked = /\bgit (?:commit|push)\b/.test(action.script) &&
      (kind === "tests" ? /\d+ pass|test.*\.Passed/ : /\.Passed|lint-staged|husky|lefthook/).test(
        result.output,
      );
    return (hooked || /\bgh (?:pr checks|run (?:view|watch))\b/.test(action.script)) &&
      !/(?<!0 )\bfail/i.test(result.output);
  }
  if (isDelegation(step)) return record.helpers.size === 0 && /\bpass|green|succe|clean/i.test(result.output);
  return action.kind === "other" && /test|exec|diagnostic|build|shell|terminal/i.test(tool);
}

function runReader(
  kind: CheckKind,
  step: CallEntry,
  deeds: (Command | Touch)[],
  later: Later,
  record: SessionRecord,
) {
  let seen: { result: CallResult; lines: string[] } | undefined;
  let summary: Summary | undefined;
  return (commands: Command[], at: number): CheckRun | undefined => {
    const check = checkOf(commands[at]);
    if (!check || check.known === "tool" && !check.shows.includes(kind)) return undefined;
    const ran: Ran = { commands, at, ...seen ??= outputOf(step, deeds, later, record) };
    summary ??= summaryOf(ran);
    const evident = kind === "tests" ? summary.seen : ran.lines.some((line) => NESTED[kind]?.test(line));
    if (!check.shows.includes(kind) && !evident) return undefined;

    const outcome = outcomeOf(kind, check, ran, summary);
    const run = {
      ...outcome,
      check,
      command: commands[at],
      summary,
      lines: ran.lines,
      cut: ran.result.cut === true,
    };
    if (check.known !== "unknown" && check.shows.includes(kind)) return run;
    if (evident) {
      // The summary belongs to a known runner, if the call has one.
      const isBystander = check.known === "unknown" && countChecks(commands, kind) > 0;
      return isBystander ? run : { ...run, check: { ...check, known: "task" } };
    }
    // An unknown program that did not fail may have been a runner.
    return outcome.ended === "passed" || outcome.ended === "unclear"
      ? { ...run, ended: "unclear" }
      : undefined;
  };
}

/** A call's output, with what the host saved of it and what later calls read from its logs. */
function outputOf(step: CallEntry, deeds: (Command | Touch)[], { looks }: Later, record: SessionRecord) {
  // The host may not have written the very last result yet.
  const result = step.result ?? { status: "unknown", output: "", cut: true };
  const saved = result.savedAt === undefined
    ? undefined
    : record.readFile(record.pathOf(step, result.savedAt));
  if (saved) return { result: { ...result, cut: false }, lines: linesOf(saved) };

  const logs = deeds.flatMap((deed) => deed.kind === "touch" && isLog(deed, record.world) ? deed.path : []);
  const names = [...logs, ...result.savedAt ? [result.savedAt] : []].map((path) =>
    baseName(path.replaceAll("\\", "/"))
  );
  const read = looks.filter(({ asked }) => names.some((name) => asked.includes(name))).map(({ output }) =>
    output
  );
  return { result, lines: linesOf([result.output, ...read].join("\n")) };
}

function isLog({ path, removed }: Touch, world: World): boolean {
  return !removed && !isSource(path, world);
}

function noteLook({ call: { action }, result }: CallEntry, later: Later): void {
  const asked = action.kind === "read" ? action.path : action.kind === "shell" ? action.script : "";
  // A call that writes the log again shows a later run, not this one.
  if (!asked || !result || /(?<!2)>(?!&)|\btee\b/.test(asked)) return;
  later.looks = [{ asked, output: result.output }, ...later.looks.slice(0, MAX_LOOKS)];
}

function isStash({ program, args }: Command): boolean {
  return program === "git" && args[0] === "stash" && !/^(?:list|show|drop|clear)$/.test(args[1] ?? "");
}

function passesStash(deed: Command | Touch, later: Later): boolean {
  const command = deed.kind === "command" ? deed : deed.by;
  if (!command || !isStash(command)) return later.stashed;
  if (deed.kind === "command") later.stashed = /^(?:pop|apply)$/.test(command.args[1] ?? "");
  return true;
}
