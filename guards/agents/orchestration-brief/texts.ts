/** What a coordinator is told about running other agents. */
import { workspaceKind } from "../devswarm/workspace.ts";
import type { Context } from "../../guard.ts";

export const SHORT_BRIEF =
  "You coordinate this session. Hand noisy commands and wide searches to subagents, " +
  "choose a model for each, and check their results yourself.";

/** Names only what this host and this workspace offer. */
export function fullBrief({ host, env, options }: Context<{ research_agent: string }>): string {
  const rules = [
    "Delegate noisy commands and wide searches, and keep your own context for decisions.",
    "Keep a list in order of priority. Start all unblocked tasks together, in the background.",
    "Choose a model for each worker: the smallest that can do the job.",
    "Give each worker an output budget, and tell it not to delegate further.",
    options.research_agent && `Send read-only research to the ${options.research_agent} agent.`,
    host.offers.includes("workflows") && "For 3 or more spawns, consider one Workflow.",
    workspaceKind(env) === "primary" && "Give feature-sized work to a child workspace.",
    'A worker\'s "done" is a claim: check the diff or the result before you pass it on.',
    "Restart a worker that has been silent for 20 minutes.",
    "Summarise what workers return instead of pasting it, and report briefly.",
  ];
  return ["When you delegate:", ...rules.filter(Boolean)].join("\n- ");
}
