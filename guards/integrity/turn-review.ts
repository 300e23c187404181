import { defineGuard, type Finding } from "../guard.ts";

const HINT =
  "These changes were made during this turn, by a script, a commit or something else that no check saw. " +
  "Undo each one that is yours and fix the cause, or tell the user plainly why it stays. " +
  "If a change is not yours, report it and do not revert it: the user may have edited the file.";

export default defineGuard({
  id: "turn-review",
  summary: "Reviews all that a turn changed, however it was changed.",
  details: `
A check before a call cannot see what \`python fix.py\` does. So when a person's prompt opens a turn, this guard notes
the state of the git work tree. At the stop it puts everything that changed since before test-tampering, test-deletion,
test-config, swallowed-errors, type-only-stubs and secrets, in the modes they had when the turn began. It sends the
agent back once, and tells the user of whatever is still there after that. A commit made during the turn hides nothing.

It passes over work that was uncommitted before the turn; what a pull, merge, rebase or branch switch brought in; and
what a marker, a skip or the user let through.

It never writes to the repository: copies of uncommitted files (up to 1,000, and 8 MB) go in the session's private
state. It does nothing outside git, and does not see submodules, files over 4 MB, or files that git ignores or
assumes unchanged. A squash merge that is then committed counts as the turn's own work.`,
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
