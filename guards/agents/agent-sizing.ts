import { bestMarker } from "../analysis/markers.ts";
import { quote } from "../shared/text.ts";
import { list } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import { sizingAdvice, tierOf } from "./sizing/tiers.ts";

const MARKERS = ["opus-leaf-ok", "fable-leaf-ok"];

export default defineGuard({
  id: "agent-sizing",
  summary: "Makes each subagent name its model, and a frontier model its reason.",
  details:
    `A subagent with no model inherits the session's, which is usually the most expensive one. This guard
blocks a spawn whose model is missing or is not one of the \`tiers\`. A full model id counts as its tier.

A frontier tier also needs \`opus-leaf-ok: <reason>\` or \`fable-leaf-ok: <reason>\` in the prompt. Either marker
clears every such tier, and the reason stands on the marker's line.

A spawn with no model passes when its type is exempt, or when the agent's definition file fixes a model.`,
  mode: "on",
  selections: ["coordinator", "strict"],
  markers: MARKERS,
  options: {
    frontier: list(["opus", "fable"], "The tiers that need a reason."),
    exempt_types: list(["Explore", "Plan"], "Agent types that need no model."),
  },
  on: {
    spawn({ agentType, model = "", prompt }, context) {
      const { options, settings: { tiers }, host } = context;
      const frontier = options.frontier.flatMap((name) => tierOf(name, tiers) ?? []);
      const advice = sizingAdvice(tiers, frontier);
      const choose = `Set \`model\` to one of ${tiers.join(", ")}. ${advice}`;

      if (model.trim() === "") {
        if (options.exempt_types.includes(agentType)) return;
        const fixed = host.findAgent(agentType, context)?.model?.trim();
        if (fixed && fixed.toLowerCase() !== "inherit") return;
        const message = "This subagent names no model, so it would inherit the session's.";
        return { kind: "objection", grade: "block", message, hint: choose };
      }

      const tier = tierOf(model, tiers);
      if (!tier) {
        return {
          kind: "objection",
          grade: "block",
          message: `"${quote(model, 60)}" is not a model tier.`,
          hint: choose,
        };
      }
      if (!frontier.includes(tier)) return;

      const message = `This subagent would run on ${tier}, a frontier model.`;
      const name = MARKERS.find((name) => name.startsWith(tier)) ?? MARKERS[0];
      const marker = { name, where: "as a line of the prompt", found: bestMarker([prompt], MARKERS) };
      return { kind: "objection", grade: "block", message, hint: advice, marker };
    },
  },

  observe(outcome, { effects, log }) {
    const spawn = effects.find((effect) => effect.kind === "spawn");
    if (outcome === "block" || !spawn) return;
    log("spawn", {
      agent_type: spawn.agentType,
      model: spawn.model,
      worktree: spawn.isolation === "worktree",
    });
  },
});
