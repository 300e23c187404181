// deno-fmt-ignore-file
// Written by `scripts/task generate`.
import agentSizing from "./agent-sizing.yaml" with { type: "text" };
import closingReport from "./closing-report.yaml" with { type: "text" };

/** The text of each guard's examples, embedded in the binary. */
export const EXAMPLES: Record<string, string> = {
  "agent-sizing": agentSizing,
  "closing-report": closingReport,
};
