import { option } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import type { PromptRule } from "./user-rules/prompts.ts";

export default defineGuard({
  id: "prompt-context",
  summary: "Gives the agent a text of yours when a prompt matches a pattern.",
  details: `The texts of all rules that match a person's prompt are added as context, each once. The prompt is
never blocked or rewritten.

\`\`\`yaml
guards:
  prompt-context:
    rules:
      - { pattern: /deploy|release/i, text: Follow docs/releasing.md. }
\`\`\`

Patterns and \`enabled\` work as in edit-rules, except that a bad or runaway one is skipped, with a warning to the user.`,
  mode: "warn",
  selections: ["recommended"],
  needsOptions: true,
  options: {
    // No `format: "regex"` here: an invalid value stops all work, which is too much for a piece of advice.
    rules: option<PromptRule[]>([], "A list of rules.", {
      type: "array",
      items: {
        type: "object",
        required: ["pattern", "text"],
        properties: { pattern: { type: "string" }, text: { type: "string" }, enabled: { type: "boolean" } },
      },
    }),
  },
  on: {
    async prompt({ text, human }, context) {
      if (!human) return;
      const { contextFor } = await import("./user-rules/prompts.ts");
      return contextFor(text, context.options.rules, context);
    },
  },
});
