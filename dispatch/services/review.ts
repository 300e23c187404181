/** The work behind turn-review: a snapshot as the turn opens, and a diff against it at the stop. */
import type { Context, Services } from "../../guards/guard.ts";
import type { Run } from "../hook/run.ts";
import { NO_SNAPSHOT, SNAPSHOT, takeSnapshot } from "../review/snapshot.ts";
import { readStatus } from "../review/status.ts";

export default function ({ session, event }: Context, run: Run): Services["review"] {
  return {
    async open() {
      // Text typed while the agent works joins the running turn.
      if (event.turnId && session.read(SNAPSHOT, NO_SNAPSHOT).turn === event.turnId) return;
      const snapshot = await takeSnapshot(run);
      await session.update(SNAPSHOT, NO_SNAPSHOT, () => snapshot);
    },

    async close() {
      const snapshot = session.read(SNAPSHOT, NO_SNAPSHOT);
      if (snapshot.top === "") return [];
      // The review loads while git looks at the tree.
      const [status, { reviewTurn }] = await Promise.all([
        readStatus(run.world, snapshot.folder),
        import("../review/findings.ts"),
      ]);
      return status ? await reviewTurn(snapshot, status, run) : [{
        kind: "note",
        message: "This turn's changes were not reviewed, because `git status` fails here.",
      }];
    },
  };
}
