import { holding, option } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import type { EditRule } from "./user-rules/edits.ts";

export default defineGuard({
  id: "edit-rules",
  summary: "Blocks edits that add a pattern you forbid.",
  details: `Rules are grouped by extension or by glob. A file gets every group that ends its name (\`php\` and
\`blade.php\`), every glob that matches it (\`packages/api/**/*.ts\`), and \`*\`. A rule blocks an edit that adds matches and leaves the file with more than \`max_matches\`.

\`\`\`yaml
guards:
  edit-rules:
    rules:
      "ts, tsx":
        - { pattern: 'console\\.log\\(', message: Use the logger. }
      "*":
        - { pattern: /fixme/i, message: Open a ticket instead., max_matches: 2 }
\`\`\`

Patterns are JavaScript regular expressions, bare or as \`/…/flags\`, and \`^\` and \`$\` match at every line. They
see comments and strings too. One that runs for over a second is stopped, and blocks the edit. Generated and
vendored files, Interlock's configuration and files outside the project are left out.

\`enabled: false\` switches a rule off. A pattern that does not compile is an error in the configuration, even then.`,
  mode: "on",
  selections: ["recommended"],
  judgesDiffs: "history",
  needsOptions: true,
  options: {
    rules: holding(
      "globKeys",
      option<Record<string, EditRule[]>>({}, "Lists of rules, by extension, file name or glob.", {
        type: "object",
        additionalProperties: {
          type: "array",
          items: {
            type: "object",
            required: ["pattern", "message"],
            properties: {
              pattern: { type: "string", format: "regex" },
              message: { type: "string" },
              max_matches: { type: "integer", minimum: 0 },
              enabled: { type: "boolean" },
            },
          },
        },
      }),
    ),
  },
  on: {
    async change(change, context) {
      const { checkEdit } = await import("./user-rules/edits.ts");
      return checkEdit(change, context.options.rules, context);
    },
  },
});
