import { count, flag, userOnly } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";

export default defineGuard({
  id: "transcript-compactor",
  summary: "Archives the whole transcript before compaction, and can prune it afterwards.",
  details:
    `Only in a session started with \`INTERLOCK_INTEGRATOR=1\`. Before each compaction it copies the transcript to
\`~/.interlock/archive/<session>/<UTC time>.jsonl\`, readable by its owner alone. **These are whole conversations**,
with any secret that appeared in them. The newest 12 of each session stay.

With \`prune\`, a session that resumes or has just been compacted also has its transcript shortened to the first line
and everything from the last summary on, with any messages that the host kept beside that summary. Nothing changes
when there is no summary, or when the host writes to the file meanwhile.

A complete archive is made first, as \`<UTC time>.before-pruning.jsonl\`, and copying it back undoes the pruning.
It holds history that the transcript no longer does, so it does not count towards \`keep\` and only you delete it.`,
  mode: "warn",
  selections: [],
  userOnly: true,
  notice: "stores whole conversations, secrets included, in the archive folder of Interlock's home",
  options: {
    keep: userOnly(count(12, "How many archives from before a compaction each session keeps; at least one.")),
    prune: userOnly(flag(false, "Whether to shorten the transcript.")),
    min_lines: count(200, "The length from which a transcript is pruned."),
  },
  on: {
    async compaction(_, { integrator, options, service, log }) {
      if (!integrator) return;
      const path = await (await service("archive")).save(options.keep);
      if (path) log("transcript-archived", { path });
    },

    async sessionStart({ source }, { integrator, options, service, log }) {
      if (!integrator || !options.prune || !["compact", "resume"].includes(source)) return;
      const pruned = await (await service("archive")).prune(options.min_lines);
      if (pruned) log("transcript-pruned", { source });
    },
  },
});
