import { choice, option } from "../contract/options.ts";
import { defineGuard } from "../guard.ts";
import type { CommandRule } from "./user-rules/commands.ts";

export default defineGuard({
  id: "command-rules",
  summary: "Blocks shell commands that break rules you set.",
  details:
    `A rule's \`command_pattern\` selects commands, and each of its \`checks\` requires or forbids a pattern.

\`\`\`yaml
guards:
  command-rules:
    rules:
      exact-versions:
        command_pattern: npm (install|i) \\w
        checks:
          - { type: require, pattern: --save-exact, message: Pin the version. }
\`\`\`

A rule applies to each simple command by itself, through wrappers and nesting, so a neighbour cannot satisfy
\`require\`. \`command_pattern\` has to match from the program, a wrapper or a variable in front of it, so a mention
in an argument selects nothing. Patterns work as in edit-rules, on the command both as written and with its quotes
removed. A command's redirects are part of it; the rest of a pipeline is not. \`enabled: false\` switches off a rule or
a check. The log gets each command as \`allowed\`, \`asked\` or \`denied\`, with secrets masked.`,
  mode: "on",
  selections: ["recommended"],
  needsOptions: true,
  options: {
    rules: option<Record<string, CommandRule>>({}, "Rules, by name.", {
      type: "object",
      additionalProperties: {
        type: "object",
        required: ["command_pattern", "checks"],
        properties: {
          command_pattern: { type: "string", format: "regex" },
          enabled: { type: "boolean" },
          checks: {
            type: "array",
            items: {
              type: "object",
              required: ["type", "pattern", "message"],
              properties: {
                type: { type: "string", enum: ["require", "forbid"] },
                pattern: { type: "string", format: "regex" },
                message: { type: "string" },
                enabled: { type: "boolean" },
              },
            },
          },
        },
      },
    }),
    log: choice(
      ["with-rules", "always", "never"],
      "When commands are logged, as material for a permission list: `with-rules`, `always` or `never`.",
    ),
  },
  on: {
    async script(_, context) {
      if (Object.keys(context.options.rules).length === 0) return;
      const { checkCommands } = await import("./user-rules/commands.ts");
      return checkCommands(context.options.rules, context);
    },
  },
  observe(outcome, { options, effects, log }) {
    if (options.log === "never" || options.log === "with-rules" && Object.keys(options.rules).length === 0) {
      return;
    }
    const decision = { pass: "allowed", ask: "asked", block: "denied" }[outcome];
    for (const effect of effects) {
      if (effect.kind === "script") log("command", { decision, command: effect.text });
    }
  },
});
