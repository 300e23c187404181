import { resolvePath } from "../shared/paths.ts";
import { plural, quote } from "../shared/text.ts";
import { count } from "../contract/options.ts";
import { defineGuard, type Finding } from "../guard.ts";
import { sizingAdvice, tierOf } from "./sizing/tiers.ts";
import type { AgentCall } from "./workflow-sizing/calls.ts";

const MARKERS = ["workflow-model-ok"];
const ESCAPE = { name: "workflow-model-ok", where: "in a comment on the call's line" };

export default defineGuard({
  id: "workflow-sizing",
  summary: "Refuses a workflow whose agents do not each name a model.",
  details:
    `An agent with no model inherits the session's, so a workflow that fans out runs every worker on the most expensive one. The guard reads the script, inline or in its file, and blocks each \`agent(...)\` call whose options have no \`model\`, name an unknown tier, or hold a value that only running the script could tell.

Every tier in \`tiers\` passes. The model may be a literal, a constant, a field of a constant, or a conditional between those, and the options may be a constant or spread from one. A saved workflow and a file that cannot be read pass.

To keep a call as it is, put \`// workflow-model-ok: <reason>\` on one of its lines.`,
  mode: "on",
  selections: ["coordinator", "strict"],
  markers: MARKERS,
  options: {
    max_listed: count(20, "How many calls the message lists."),
    excerpt_chars: count(100, "How much of each call the message shows."),
  },
  on: {
    async workflow({ script, scriptPath }, context) {
      const { files, settings: { tiers }, options, checkDeadline } = context;
      const saved = scriptPath && files.read(resolvePath(context.cwd, scriptPath, context.home));
      // A call that gives both is judged on both, whichever the host prefers.
      const scripts = [script, saved].flatMap((text) => text || []);
      if (scripts.length === 0) return;
      const { agentCalls } = await import("./workflow-sizing/calls.ts");
      const calls = [...new Set(scripts)].flatMap((text) => agentCalls(text, MARKERS, checkDeadline));
      const unsized = calls.flatMap((call) => {
        const fault = faultOf(call, tiers);
        if (!fault) return [];
        const excerpt = quote(call.text, options.excerpt_chars);
        return { marker: call.marker, row: `line ${call.line}, ${fault}: ${excerpt}` };
      });

      const excused = unsized.filter(({ marker }) => marker?.reasoned)
        .map(({ row, marker }): Finding => ({
          kind: "objection",
          grade: "block",
          message: row,
          marker: { ...ESCAPE, found: marker },
        }));
      const open = unsized.filter(({ marker }) => !marker?.reasoned);
      if (open.length === 0) return excused;

      const rows = open.slice(0, options.max_listed).map(({ row }) => row);
      if (open.length > rows.length) rows.push(`and ${open.length - rows.length} more`);
      const bare = open.find(({ marker }) => marker)?.marker;
      return [...excused, {
        kind: "objection",
        grade: "block",
        message: [`The workflow has ${plural(open.length, "agent call")} without a known model:`, ...rows]
          .join("\n  "),
        hint: `Give each call a literal model, as in \`agent(prompt, { model: "${tiers[0]}" })\`. ` +
          sizingAdvice(tiers),
        marker: { ...ESCAPE, found: bare },
      }];
    },
  },
});

function faultOf({ models }: AgentCall, tiers: string[]): string | undefined {
  if (models === "missing") return "no model";
  if (models === "undetermined") return "the model cannot be determined without running the script";
  const unknown = models.find((model) => !tierOf(model, tiers));
  return unknown === undefined ? undefined : `unknown tier "${quote(unknown, 40)}"`;
}
