/** Applies the user's edit rules to one change. */
import { hasGeneratedHeader, kindOf } from "../../analysis/files/classify.ts";
import { matchesGlob, splitGlobs } from "../../shared/globs.ts";
import { baseName } from "../../shared/paths.ts";
import { compilePattern } from "../../analysis/regex/user-patterns.ts";
import { type Find, type Match, withMatcher } from "../../analysis/regex/matcher.ts";
import { multisetDifference } from "../../shared/collections.ts";
import { lineFinder, quote } from "../../shared/text.ts";
import type { Context, FileChange, Finding } from "../../guard.ts";
import { runaway } from "./runaway.ts";

export interface EditRule {
  pattern: string;
  message: string;
  max_matches?: number;
  enabled?: boolean;
}

/** It has to spell out what its rules forbid, and a runaway pattern is mended there. */
const CONFIGURATION = /^\.interlock\.(?:local\.)?\w+$/;

export async function checkEdit(
  change: FileChange,
  groups: Record<string, EditRule[]>,
  context: Context<unknown>,
): Promise<Finding[]> {
  const name = baseName(change.path).toLowerCase();
  const relative = context.project.locate(change.path)?.relative ?? "";
  const rules = Object.entries(groups).filter(([group]) => covers(group, relative))
    .flatMap(([group, rules]) =>
      rules.map((rule, index) => ({ ...rule, name: `rule ${index + 1} for "${group}"` }))
    )
    .filter(({ enabled }) => enabled !== false);
  if (rules.length === 0 || CONFIGURATION.test(name)) return [];
  if (["derived", "outside"].includes(kindOf(change.path, context))) return [];
  const { before, after, path } = change;
  if (after === undefined || hasGeneratedHeader(before)) return [];

  return await withMatcher(async (find) => {
    const findings: Finding[] = [];
    for (const rule of rules) {
      context.checkDeadline();
      const result = await judge(rule, before, after, find);
      const finding = result === "runaway" ? runaway(rule.name, rule.pattern, context) : result;
      if (finding) findings.push({ ...finding, path });
    }
    return findings;
  });
}

/** A group lists extensions, whole names and globs: `ts`, `.ts`, `Dockerfile`, `*`, `src/`. */
function covers(group: string, relative: string): boolean {
  const entries = splitGlobs(group);
  const name = `.${baseName(relative).toLowerCase()}`;
  return entries.some((entry) => name.endsWith(`.${entry.toLowerCase().replace(/^\*?\./, "")}`)) ||
    matchesGlob(entries.filter((entry) => /[/\\*?{[]/.test(entry)), relative);
}

async function judge(
  { pattern, message, max_matches = 0 }: EditRule,
  before: string,
  after: string,
  find: Find,
): Promise<Finding | "runaway" | undefined> {
  const compiled = compilePattern(pattern);
  const now = await find(compiled, after);
  if (now && now.length <= max_matches) return;
  const old = now && await find(compiled, before);
  if (!now || !old) return "runaway";
  if (now.length <= old.length) return;

  const [first] = multisetDifference(
    withLines(old, before),
    withLines(now, after),
    ({ lineText }) => lineText,
  );
  const tally = max_matches > 0
    ? `; the file would have ${now.length}, and ${max_matches} are tolerated`
    : "";
  return {
    kind: "objection",
    grade: "block",
    message: `${quote(message, 600)} (This adds \`${quote(first.text, 60)}\`${tally}.)`,
    line: first.line,
  };
}

function withLines(matches: Match[], text: string): (Match & { line: number; lineText: string })[] {
  const [lineAt, lines] = [lineFinder(text), text.split("\n")];
  return matches.map((match) => {
    const line = lineAt(match.offset);
    return { ...match, line, lineText: lines[line - 1].slice(0, 200) };
  });
}
