/** Tells the session's own work from the user's, from the state at the prompt and the calls made since. */
import type { Ownership, SituationInput } from "../../guard.ts";
import { once } from "../../shared/memoize.ts";
import { readActivity } from "./ownership/activity.ts";
import { ownerOfCommit } from "./ownership/commits.ts";
import { ownerOfFile } from "./ownership/files.ts";
import { callsSince } from "./ownership/turn-calls.ts";
import { readTurnStart } from "./ownership/turn-start.ts";

/** Without a record of how the turn began, everything is the user's. */
export function ownershipOf(input: SituationInput): Ownership {
  const start = readTurnStart(input.session);
  const turn = once(async () => ({ start, calls: await callsSince(start, input), input }));
  const activity = once(() => readActivity(start.activity, input.files));
  const everWritten = once(() => new Set(activity().flatMap(({ paths }) => paths)));
  return {
    ofFile: async (path) => start.time > 0 ? await ownerOfFile(path, await turn()) : "user",
    ofCommit: async (id) => start.time > 0 ? await ownerOfCommit(id, await turn()) : "user",
    wrote: async (path) => everWritten().has(path) || (await turn()).calls.naming(path).length > 0,
    created: (path) => activity().some(({ created }) => created.includes(path)),
  };
}
