import { callsSince, type TurnRecord } from "../../guards/analysis/situation/ownership/turn-calls.ts";
import type { TurnStart } from "../../guards/analysis/situation/ownership/turn-start.ts";
import type { Run } from "../hook/run.ts";

/** What the agent has done since a turn began. */
export async function turnSince(
  start: TurnStart,
  { world, event, session, shared, transcript }: Run,
): Promise<TurnRecord> {
  const input = { ...world, event, effects: [], session, shared, transcript };
  return { start, calls: await callsSince(start, input), input };
}
