import { defineGuard, type Finding } from "../guard.ts";

const HINT =
  "These changes were made during this turn, by a script, a commit or something else that no check saw. " +
  "Undo each one that is yours and fix the cause, or tell the user plainly why it stays. " +
  "If a change is not yours, report it and do not revert it: the user may have edited the file.";

export default defineGuard({
  id: "turn-review",
  summary: "Reviews all that a turn changed, however it was changed.",
  details: `
A check before a call cannot see what \`python fix.py\` does. So at the stop, this guard compares the repository with its
state at the prompt, and puts the changes before every guard that \`interlock check\` runs, in the modes that they had
when the turn began. A finding keeps its grade: a block sends the agent back once, a question or a note goes into the
turn's summary, and the rest is logged. It follows the agent into commits, linked worktrees and submodules.

**Whose change it is.** The agent answers for a file that one of its calls wrote, or that changed while it ran a program
other than the tests. Where a change may as well be yours or another session's, you get a note and nobody is sent back.
That goes for an interrupted turn too, which is reviewed with the next. It passes over what no call explains, work from
before the turn, and what a pull, a stash or a branch switch brought in. A resolved conflict is compared with both sides.

**Lost work.** When a program deletes or overwrites uncommitted work of yours, the review makes a rescue copy of it.

It never writes to the repository: copies of uncommitted files (up to 1,000 and 16 MB, and 4 MB each) go in the
session's private state. A note names whatever it could not review. It does nothing outside git, and does not see files
that git ignores. A squash merge that is then committed counts as the turn's own work.`,
  mode: "on",
  selections: ["recommended"],
  on: {
    async prompt(_, { service, interlockHome, project }) {
      if (await (await service("review")).open()) return;
      const place = project.show(interlockHome);
      return {
        kind: "note",
        message: `This turn will not be reviewed, because nothing can be saved in ${place}.`,
      };
    },

    async stop({ retry }, { service }) {
      const findings = await (await service("review")).close();
      return findings.map((finding): Finding =>
        finding.kind !== "objection"
          ? finding
          : retry
          ? { ...finding, kind: "note" }
          : { ...finding, hint: HINT }
      );
    },
  },
});
