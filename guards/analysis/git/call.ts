/** Reads a git command line: its global options, its subcommand and that subcommand's flags. */
import type { Command } from "../../guard.ts";
import { type Arguments, readFlags, splitAssignment } from "../../shared/getopt.ts";
import { resolvePath } from "../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import { lookUp } from "../../shared/values.ts";
import { BUILT_IN, GRAMMAR, VALUED_GLOBALS } from "./grammar.ts";

export interface GitCall {
  /** "" when there is none, or when the call only asks for help. */
  subcommand: string;
  /** What follows the subcommand. */
  args: string[];
  /** `args`, read with the subcommand's entry in the grammar. */
  flags: Arguments;
  /** Where git works, after `-C` and `--work-tree`. It may have unknown parts: see `isKnown`. */
  cwd: string;
  /**
   * Settings from `-c`, `--config-env` and `GIT_CONFIG_*`, by key in lower case.
   * A value may have unknown parts.
   */
  config: Map<string, string>;
  command: Command;
}

/**
 * Parses a git command without expanding aliases or starting a process. Undefined for any other program.
 *
 *     git -C app -c core.hooksPath=x push -f origin
 *     → subcommand "push", flags with "force" and the operand "origin", cwd "…/app", config { core.hookspath: "x" }
 */
export function readGitCall(command: Command): GitCall | undefined {
  if (command.program !== "git") return undefined;
  const { args, env } = command;
  const config = configFromEnvironment(env);
  let { cwd } = command;
  let workTree: string | undefined = env.GIT_WORK_TREE;

  let at = 0;
  for (; args[at]?.startsWith("-"); at++) {
    const [name, attached] = splitAssignment(args[at]);
    if (!VALUED_GLOBALS.has(name)) continue;
    const value = attached ?? args[++at] ?? "";
    const [key, setting = "true"] = splitAssignment(value);
    if (name === "-C") cwd = resolvePath(cwd, value);
    if (name === "--work-tree") workTree = value;
    if (name === "-c") config.set(key.toLowerCase(), setting);
    if (name === "--config-env") config.set(key.toLowerCase(), `${UNKNOWN}$${setting}`);
  }

  const wantsHelp = args.slice(0, at + 2).some((arg) => arg === "--help" || arg === "-h");
  const subcommand = wantsHelp ? "" : args[at] ?? "";
  const rest = args.slice(at + 1);
  return {
    subcommand,
    args: rest,
    flags: readFlags(rest, lookUp(GRAMMAR, subcommand) ?? ""),
    cwd: resolvePath(cwd, workTree ?? "."),
    config,
    command,
  };
}

/** Whether the call runs a shell script that it is given: `rebase --exec` or `submodule foreach`. */
export function runsScript({ subcommand, flags }: GitCall): boolean {
  return subcommand === "rebase" && flags.has("exec") ||
    subcommand === "submodule" && flags.operands[0] === "foreach";
}

/** Git ignores an alias that has the name of one of its own subcommands. */
export function mayBeAlias({ subcommand }: GitCall): boolean {
  return subcommand !== "" && !BUILT_IN.has(subcommand) && isKnown(subcommand);
}

/** The revision that an operand of `git stash pop` or `drop` means: `2` gives `stash@{2}`. */
export function stashName(operand = "0"): string {
  return /^\d+$/.test(operand) ? `stash@{${operand}}` : operand;
}

function configFromEnvironment(env: Command["env"]): Map<string, string> {
  const config = new Map<string, string>();
  for (let index = 0; `GIT_CONFIG_KEY_${index}` in env; index++) {
    config.set(env[`GIT_CONFIG_KEY_${index}`].toLowerCase(), env[`GIT_CONFIG_VALUE_${index}`] ?? "");
  }
  for (const [, key, value] of (env.GIT_CONFIG_PARAMETERS ?? "").matchAll(/'([^'=]+)(?:'='|=)([^']*)'/g)) {
    config.set(key.toLowerCase(), value);
  }
  return config;
}
