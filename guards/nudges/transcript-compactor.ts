import { count, flag, userOnly } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";

export default defineGuard({
  id: "transcript-compactor",
  summary: "Archives the whole transcript before compaction, and can prune it afterwards",
  details:
    `Only in a session started with \`INTERLOCK_INTEGRATOR=1\`. Before each compaction it copies the transcript to
\`~/.interlock/archive/<session>/<UTC time>.jsonl\`, readable by its owner alone. **These are whole conversations**,
with any secret that appeared in them.

With \`prune\`, a session that resumes or has just been compacted also has its transcript shortened to the first line
and everything from the last summary on, with any messages that the host kept beside that summary. A complete archive
is made first, and copying it back undoes the pruning.
Nothing changes when there is no summary, or when the host writes to the file meanwhile.

Only the newest \`keep\` archives of a session stay, so pruned history goes with the last archive that holds it.`,
  mode: "warn",
  selections: [],
  userOnly: true,
  notice: "stores whole conversations, secrets included, in the archive folder of Interlock's home",
  options: {
    keep: userOnly(count(12, "How many archives of each session are kept; at least one is.")),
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
      const pruned = await (await service("archive")).prune(options.keep, options.min_lines);
      if (pruned) log("transcript-pruned", { source });
    },
  },
});
