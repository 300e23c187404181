/** Matches a command against the rows of a table of calls. */
import type { Command } from "../../guard.ts";

/** In each field, `a|b` gives alternatives, and `*` stands for any text. Case is ignored. */
export interface CallPattern {
  program: string;
  /** Words that must all be among the arguments, in any order. */
  args?: string;
  /** An argument that makes the call harmless. */
  unless?: string;
}

/** A pattern as the built-in tables write it. */
export type CallRow = [program: string, args?: string, unless?: string];

const DRY_RUN_FLAGS =
  "--help|help|--version|--dry-run|--dry-run=client|--dry-run=server|--dry-run=true|--dryrun|-WhatIf";
/** Options whose value is a name, so that `--namespace delete` is not read as the verb `delete`. */
const NAMES_SOMETHING = /^(?:-n|--namespace|--name|--context|--title|--label)$/;

export function matchesCall(row: CallPattern, { program, args }: Pick<Command, "program" | "args">): boolean {
  if (!matchesPattern(row.program, program)) return false;
  const words = args.filter((arg, at) => arg.startsWith("-") || !NAMES_SOMETHING.test(args[at - 1]));
  const has = (pattern: string) => words.some((word) => matchesPattern(pattern, word));
  return wordsOf(row).every(has) && !has(DRY_RUN_FLAGS) && !(row.unless && has(row.unless));
}

/** The operands that the row does not account for: what the call is aimed at. */
export function namesIn({ args }: Command, row: CallPattern): string[] {
  const isRowWord = (arg: string) =>
    wordsOf(row).some((word) => !word.includes("*") && matchesPattern(word, arg));
  return args.filter((arg) => !arg.startsWith("-") && !isRowWord(arg));
}

export function matchesPattern(pattern: string, word: string): boolean {
  const text = word.toLowerCase();
  return pattern.toLowerCase().split("|").some((choice) => {
    const [start, ...rest] = choice.split("*");
    if (rest.length === 0 || !text.startsWith(start)) return text === choice;
    let at = start.length;
    for (const part of rest.slice(0, -1)) {
      at = text.indexOf(part, at);
      if (at < 0) return false;
      at += part.length;
    }
    return text.slice(at).endsWith(rest.at(-1)!);
  });
}

function wordsOf({ args }: CallPattern): string[] {
  return args?.split(/\s+/).filter(Boolean) ?? [];
}
