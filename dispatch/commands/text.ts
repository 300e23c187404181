import reviewer from "../../examples/agents/test-quality-checker.md" with { type: "text" };
import rules from "../../examples/rules.md" with { type: "text" };
import { quote } from "../../guards/shared/text.ts";
import { lookUp } from "../../guards/shared/values.ts";
import { fullText } from "../../guards/nudges/verify-first/texts.ts";
import { defineCommand } from "../command.ts";

const TEXTS: Record<string, string> = {
  rules,
  "test-quality-checker": reviewer,
  "verify-first": fullText(true, () => false),
};

export default defineCommand({
  summary: "Print a text that comes with Interlock.",
  operands: "NAME",
  details: `- \`rules\`: short working rules for any agent, to add to AGENTS.md or CLAUDE.md.
- \`test-quality-checker\`: the reviewer that test-review points to. Save it as
  \`~/.claude/agents/test-quality-checker.md\`.
- \`verify-first\`: that guard's rules in full, with common excuses and their answers.`,
  flags: {},
  run(_, operands, { print }) {
    const names = `The texts are ${Object.keys(TEXTS).join(", ")}.`;
    if (operands.length !== 1) throw new Error(`Name one text. ${names}`);
    const text = lookUp(TEXTS, operands[0]);
    if (text === undefined) throw new Error(`There is no text called "${quote(operands[0])}". ${names}`);
    print(text.trimEnd());
    return 0;
  },
});
