/** Signs that a check ran where the record does not show it. None proves a claim, but each leaves it unchecked. */
import { findClaims } from "../extract/claims.ts";
import type { CallEntry, RecordEntry, SessionRecord } from "../record.ts";
import { withoutEchoes } from "./outcomes.ts";
import type { CheckRun } from "./runs.ts";
import { linesOf, readSummary } from "./summaries.ts";
import type { CheckKind } from "./tools.ts";

/** A command that asks how CI went. */
export const CI_QUERY =
  /\b(?:gh (?:pr (?:checks|status)|run (?:view|watch|list))|glab (?:ci|pipeline)|statusCheckRollup|check-runs|actions\/runs|circleci|buildkite)\b/;

/** Programs that show the output of a run on another machine or in another terminal. */
const SHOWS_REMOTE_RUN = /^(?:gh|glab|tmux|screen|docker|kubectl|curl|journalctl)$/;

/** Without its output, it may hold anything. */
function fromElsewhere(name: string, output?: string[]): CheckRun {
  const lines = output ?? [];
  const summary = readSummary(lines);
  const known = summary.seen ? "task" : "unknown";
  return {
    name,
    known,
    shows: [],
    selection: [],
    languages: [],
    ended: "unclear",
    lines,
    summary,
    cut: !output,
  };
}

/** What the user pasted or said, or a hook of the host's printed. A subagent's report is only its word. */
export function reportedIn(step: RecordEntry, kind: CheckKind): CheckRun | undefined {
  if (step.kind === "cut") return fromElsewhere("the unread part of the record");
  if (step.kind !== "prompt" && step.kind !== "context") return undefined;
  if (step.kind === "context" && /hook feedback:|<task-notification>/.test(step.text)) return undefined;
  const run = fromElsewhere("a message to the agent", linesOf(step.text));
  const isSaid = () =>
    findClaims(step.text.slice(0, 8000)).some((claim) => [kind, "checks", "ci"].includes(claim.kind));
  return run.summary.passes[kind] || step.kind === "prompt" && isSaid() ? run : undefined;
}

/** A subagent with no transcript, a tool of the host's that runs things, CI, or the log of a watcher. */
export async function ranOutOfSight(
  step: CallEntry,
  kind: CheckKind,
  record: SessionRecord,
): Promise<CheckRun | undefined> {
  const { call: { tool, action }, result } = step;
  if (record.isUnseenDelegation(step)) return fromElsewhere("a subagent");
  if (!result || result.status === "refused") return undefined;
  if (action.kind === "other") {
    return /test|exec|diagnostic|build|shell|terminal|lsp/i.test(tool) ? fromElsewhere(tool) : undefined;
  }
  if (action.kind !== "shell" && !(action.kind === "read" && /\.(?:log|out\w*|txt)$/.test(action.path))) {
    return undefined;
  }
  if (action.kind === "shell" && CI_QUERY.test(action.script) && !/\bfail/i.test(result.output)) {
    return fromElsewhere("CI");
  }
  const commands = await record.commandsOf(step);
  const run = fromElsewhere("a log", withoutEchoes(result.output, commands));
  // A file of test results may be of any age.
  const isLive = kind !== "tests" || commands.some(({ program }) => SHOWS_REMOTE_RUN.test(program)) ||
    /(?:Watching|Waiting) for (?:file )?changes/.test(result.output);
  return run.summary.passes[kind] && isLive ? run : undefined;
}
