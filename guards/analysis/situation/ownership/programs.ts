/** How well the programs that the agent ran explain a change to a file. Nobody can see what a program writes. */
import type { Files } from "../../../guard.ts";
import { memoizeWeak } from "../../../shared/memoize.ts";
import { ancestors, baseName, isInside, joinPath, parentOf } from "../../../shared/paths.ts";
import { kindOf } from "../../files/classify.ts";
import { repositoryTop } from "../../git/repository.ts";
import { type Activity, isPredictable, readActivity } from "./activity.ts";
import { effectsOfRecorded, type TurnCall, type TurnRecord } from "./turn-calls.ts";
import type { TurnStart } from "./turn-start.ts";

/** How far a file's time may lie from the clock's. Some file systems count in steps of two seconds. */
const SLACK_MS = 2_000;

/** With these a test run writes its expectations into the tests. */
const REWRITING = /^-u$|update|fix|accept|bless/;

/** `possible` when someone else is as likely to have made the change. */
export async function byProgram(path: string, turn: TurnRecord): Promise<"likely" | "possible" | "no"> {
  const { start, calls, input } = turn;
  const programs = calls.all.filter(({ program }) => program);
  if (programs.length === 0) return "no";
  const others = otherSessions(start, input.files);
  if ([...ancestors(path)].some((place) => others.paths.has(place))) return "no";

  // A file that is gone, or that kept an old time, tells nothing of when it changed.
  const stamp = input.files.stat(path, { link: true })?.modified ?? 0;
  const modified = stamp >= start.time ? stamp : undefined;
  const begun = programs.filter(({ at = 0 }) => modified === undefined || at - SLACK_MS < modified);
  if (begun.length === 0 || modified !== undefined && modified > endOf(turn)) return "no";

  if (calls.naming(path).length === 0) {
    const top = repositoryTop(parentOf(path), input.files) ?? path;
    if (others.folders.some((folder) => isInside(top, folder))) return "possible";
    if (modified !== undefined && !begun.some((call) => wasRunning(call, modified, calls.all))) {
      return "possible";
    }
  }
  if (!["source", "test"].includes(kindOf(path, input))) return "likely";
  for (const call of begun) if (!await onlyTests(call, turn)) return "likely";
  return "possible";
}

/** Once a turn is over, what changes later is not its doing. */
export function endOf({ start, calls: { last }, input: { event } }: TurnRecord): number {
  if (last?.stop && (event.what.kind === "prompt" || event.turnId !== start.turn)) return last.at ?? Infinity;
  return event.what.kind === "prompt" && last?.at ? last.at + SLACK_MS : Infinity;
}

/** A call has ended by the time its agent makes the next, unless the two began together or it runs in the background. */
function wasRunning({ at, agent, background, entry }: TurnCall, time: number, all: TurnCall[]): boolean {
  if (at === undefined || background || entry?.result?.status === "running") return true;
  return !all.some((next) =>
    next.agent === agent && next.at && next.at > at + SLACK_MS && next.at < time - SLACK_MS
  );
}

const onlyTests = memoizeWeak(async ({ entry }: TurnCall, { input }: TurnRecord): Promise<boolean> => {
  if (entry?.call.action.kind !== "shell") return false;
  const { isTestRun } = await import("../../claims/runs/runners.ts");
  const programs = (await effectsOfRecorded(entry, input)).filter((effect) => effect.kind === "command")
    .filter((command) => !isPredictable(command));
  return programs.length > 0 &&
    programs.every((one) => isTestRun(one) && !one.args.some((arg) => REWRITING.test(arg)));
});

/** What other sessions have written by name since the turn began, and where they have run programs. */
const otherSessions = memoizeWeak(({ activity, time }: TurnStart, files: Files) => {
  const sessions = parentOf(parentOf(activity));
  const calls: Activity[] = files.list(sessions).map(({ name }) =>
    joinPath(sessions, `${name}/${baseName(activity)}`)
  )
    .filter((path) => path !== activity && (files.stat(path)?.modified ?? 0) > time - SLACK_MS)
    .flatMap((path) => readActivity(path, files)).filter(({ at = 0 }) => at >= time);
  return {
    paths: new Set(calls.flatMap(({ paths }) => paths)),
    folders: [...new Set(calls.filter(({ program }) => program).flatMap(({ folders }) => folders))],
  };
});
