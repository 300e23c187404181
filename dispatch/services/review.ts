/** The work behind turn-review: the state as a turn opens, and a diff against it at the stop. */
import { readTurnStart } from "../../guards/analysis/situation/ownership/turn-start.ts";
import type { Context, Services } from "../../guards/guard.ts";
import type { Run } from "../hook/run.ts";

export default function ({ session, event: { what } }: Context, run: Run): Services["review"] {
  return {
    open: async () => await (await import("../review/snapshot.ts")).noteTurnStart(run),

    async close() {
      const start = readTurnStart(session);
      if (start.time === 0 || what.kind !== "stop") return [];
      return await (await import("../review/review.ts")).reviewTurn(start, what, run);
    },
  };
}
