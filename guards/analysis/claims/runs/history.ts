/** The runs of a kind of check that the record shows, each with the edit that has put it out of date, if one has. */
import type { Command } from "../../../guard.ts";
import type { CallEntry, SessionRecord } from "../record.ts";
import { ranOutOfSight, reportedIn } from "./elsewhere.ts";
import type { CheckCommand } from "./runners.ts";
import { type CheckRun, type Look, runsIn, stashVerb } from "./runs.ts";
import { LaterEdits, type Reach, roleOf } from "./staleness.ts";
import type { CheckKind } from "./tools.ts";

export interface RunHistory {
  /** Newest first. */
  runs: CheckRun[];
  /** The newest edit that such a check would have to follow, where there is no run to hold it against. */
  edit?: string;
  /** The same for a settings file. */
  settings?: string;
  /** The roles of the files that were edited in the part of the record that was read. */
  edited: ReturnType<typeof roleOf>[];
}

const MAX_LOOKS = 30;
/** Past an edit, a run that it leaves standing is looked for in this many calls, and to the start of their turn. */
const MAX_CALLS_PAST_EDIT = 100;
const ANYWHERE: Reach = { languages: [], selection: [] };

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
  { wanted = () => true, recognise, reach = ANYWHERE }: RunSearch = {},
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
    edited: later.edits.map(({ path }) => roleOf(path, record.world)),
  };
}

function lookIn({ call: { action }, result }: CallEntry): Look[] {
  const asked = action.kind === "read" ? action.path : action.kind === "shell" ? action.script : "";
  // A call that writes the log again shows a later run, not this one.
  return asked && result && !/(?<!2)>(?!&)|\btee\b/.test(asked) ? [{ asked, output: result.output }] : [];
}
