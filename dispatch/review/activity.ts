/** Keeps the session's activity file: a line for each command or edit that is not refused, and for each stop that ends a turn. */
import { ACTIVITY_VERSION, activityOf } from "../../guards/analysis/situation/ownership/activity.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { Effect, Outcome } from "../../guards/guard.ts";
import type { Run } from "../hook/run.ts";
import { sessionFolder } from "../state.ts";
import { openPrivate, withFile, writeAll } from "../storage.ts";

/** Commands and edits. What any other call did is judged from the transcript. */
const NOTED = new Set<Effect["kind"]>(["script", "change", "removal", "move"]);

export function activityFile({ world, event }: Run): string {
  return joinPath(sessionFolder(world, event), "activity");
}

/** A line that cannot be written is no reason to fail a call, and the transcript makes up for it. */
export function noteActivity(effects: readonly Effect[], outcome: Outcome, run: Run): void {
  const { what } = run.event;
  const activity = what.kind === "beforeCall" && effects.some(({ kind }) => NOTED.has(kind))
    ? { id: what.call.id, agent: run.event.agent?.id, ...activityOf(effects) }
    : what.kind === "stop" && { stop: true };
  if (!activity || outcome === "block") return;
  const line = `${JSON.stringify({ version: ACTIVITY_VERSION, at: run.world.now(), ...activity })}\n`;
  attempt(() =>
    withFile(openPrivate(activityFile(run), { append: true, create: true }), (file) => writeAll(file, line))
  );
}
