/** Applies the user's command rules to the simple commands of one call. */
import { compilePattern } from "../../analysis/regex/user-patterns.ts";
import { type Find, withMatcher } from "../../analysis/regex/matcher.ts";
import { quote, UNKNOWN } from "../../shared/text.ts";
import type { Command, Context, Finding } from "../../guard.ts";
import { runaway } from "./runaway.ts";

export interface CommandRule {
  command_pattern: string;
  checks: { type: "require" | "forbid"; pattern: string; message: string; enabled?: boolean }[];
  enabled?: boolean;
}

/** One way to spell a command. Its arguments start at `head`. */
interface Spelling {
  text: string;
  head: number;
}

export function checkCommands(
  rules: Record<string, CommandRule>,
  context: Context<unknown>,
): Promise<Finding[]> {
  const commands = context.effects.filter((effect) => effect.kind === "command");
  return withMatcher(async (find) => {
    const findings: Finding[] = [];
    for (const [name, rule] of Object.entries(rules).filter(([, { enabled }]) => enabled !== false)) {
      for (const command of commands) {
        context.checkDeadline();
        const result = await judge(name, rule, command, find);
        if ("stalled" in result) return [...findings, runaway(`rule "${name}"`, result.stalled, context)];
        findings.push(...result);
      }
    }
    return findings;
  });
}

async function judge(
  name: string,
  { command_pattern, checks }: CommandRule,
  command: Command,
  find: Find,
): Promise<Finding[] | { stalled: string }> {
  const spellings = spellingsOf(command);
  const selected = await matchesAny(command_pattern, spellings, find);
  if (selected === undefined) return { stalled: command_pattern };
  if (!selected) return [];

  const anywhere = spellings.map(({ text }) => ({ text, head: Infinity }));
  const findings: Finding[] = [];
  for (const { type, pattern, message } of checks.filter(({ enabled }) => enabled !== false)) {
    const found = await matchesAny(pattern, anywhere, find);
    if (found === undefined) return { stalled: pattern };
    if (found === (type === "require")) continue;
    const shown = quote(command.text, 80);
    findings.push({
      kind: "objection",
      grade: "block",
      message: `${quote(message, 600)} (\`${shown}\` breaks "${quote(name)}".)`,
    });
  }
  return findings;
}

/** Whether a match starts in the head of one of the spellings. Undefined when the pattern ran out of time. */
async function matchesAny(pattern: string, spellings: Spelling[], find: Find): Promise<boolean | undefined> {
  const compiled = compilePattern(pattern);
  for (const { text, head } of spellings) {
    const matches = await find(compiled, text);
    if (!matches) return undefined;
    if (matches.some(({ offset }) => head === Infinity || offset < head && !isInWord(text, offset))) {
      return true;
    }
  }
  return false;
}

/** A rule for `npm` is no rule for `pnpm`. */
function isInWord(text: string, offset: number): boolean {
  return offset > 0 && /^\w\w$/.test(text.slice(offset - 1, offset + 1));
}

function spellingsOf({ program, invoked, args, wrappers, env, text }: Command): Spelling[] {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const heads = [program, invoked, [...wrappers, program].join(" "), [...variables, program].join(" ")];
  const unquoted = [...new Set(heads)].map((head) => ({
    text: [head, ...args].join(" ").replaceAll(UNKNOWN, ""),
    head: head.length,
  }));
  return [...unquoted, { text, head: text.search(/\s|$/) }];
}
