/** Applies the user's prompt rules to one prompt. */
import { compilePattern } from "../../analysis/regex/user-patterns.ts";
import { withMatcher } from "../../analysis/regex/matcher.ts";
import { printable } from "../../shared/text.ts";
import { messageOf } from "../../shared/values.ts";
import type { Context, Finding } from "../../guard.ts";
import { ruleAt, runaway } from "./runaway.ts";

export interface PromptRule {
  pattern: string;
  text: string;
  enabled?: boolean;
}

export function contextFor(
  prompt: string,
  rules: PromptRule[],
  context: Context<unknown>,
): Promise<Finding[]> {
  return withMatcher(async (find) => {
    const texts = new Set<string>();
    const warnings: Finding[] = [];
    for (const [index, { pattern, text, enabled }] of rules.entries()) {
      if (enabled === false) continue;
      context.checkDeadline();
      const name = `rule ${index + 1}`;
      try {
        const matches = await find(compilePattern(pattern), prompt);
        if (!matches) warnings.push({ kind: "note", message: runaway(name, pattern, context).message });
        else if (matches.length > 0) texts.add(printable(text).trim());
      } catch (error) {
        warnings.push({ kind: "note", message: `Skipped ${ruleAt(name, context)}: ${messageOf(error)}.` });
      }
    }
    return texts.size === 0 ? warnings : [{ kind: "advice", message: [...texts].join("\n\n") }, ...warnings];
  });
}
