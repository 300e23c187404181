import { PATTERN_TIME_LIMIT_MS } from "../../analysis/regex/matcher.ts";
import { quote } from "../../shared/text.ts";
import type { Context, Finding } from "../../guard.ts";

/** Names a rule so that the user can find it. */
export function ruleAt(rule: string, { configuredAt }: Pick<Context, "configuredAt">): string {
  return configuredAt ? `${quote(rule)} (${configuredAt})` : quote(rule);
}

/** A rule that could not be checked has not been met, so its runaway pattern is an objection. */
export function runaway(rule: string, pattern: string, context: Pick<Context, "configuredAt">): Finding {
  return {
    kind: "objection",
    grade: "block",
    message: `The pattern \`${quote(pattern, 80)}\` of ${ruleAt(rule, context)} was stopped after ` +
      `${PATTERN_TIME_LIMIT_MS} ms, so the rule could not be checked.`,
    hint: "Ask the user to simplify the pattern. A repeat inside a repeat, as in (a+)+, is the usual cause.",
  };
}
