/** Matches a command against the entries of a table of calls. */
import type { Command } from "../../guard.ts";
import type { DestructiveCall } from "./loss.ts";

export type ProgramCall = Pick<Command, "program" | "args">;

const DRY_RUN_FLAGS =
  "--help|help|--version|--dry-run|--dry-run=client|--dry-run=server|--dry-run=true|--dryrun|-WhatIf";
/** Options whose value is a name, so that `--namespace delete` is not read as the verb `delete`. */
const NAMES_SOMETHING = /^(?:-n|--namespace|--name|--context|--title|--label)$/;

export function findEntry(
  table: readonly DestructiveCall[],
  { program, args }: ProgramCall,
): DestructiveCall | undefined {
  const words = args.filter((arg, at) => arg.startsWith("-") || !NAMES_SOMETHING.test(args[at - 1]));
  const has = (pattern: string) => words.some((word) => matchesPattern(pattern, word));
  return table.find((entry) =>
    matchesPattern(entry.program, program) && (entry.args?.split(/\s+/).filter(Boolean).every(has) ?? true) &&
    !has(DRY_RUN_FLAGS) && !(entry.unless && has(entry.unless))
  );
}

export function matchesPattern(pattern: string, word: string): boolean {
  const text = word.toLowerCase();
  return pattern.toLowerCase().split("|").some((choice) => {
    const [start, end] = choice.split("*");
    return end === undefined ? text === start : text.startsWith(start) && text.endsWith(end);
  });
}
