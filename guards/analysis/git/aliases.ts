/** Expands the scripts that git runs, and its aliases: given with `-c`, defined in the line, or configured. */
import type { Command, Effect, World } from "../../guard.ts";
import { isKnown } from "../../shared/text.ts";
import { type GitCall, mayBeAlias, readGitCall, runsScript } from "./call.ts";
import { submodulesAround } from "./repository.ts";

/** Stops the expansion of aliases that refer to each other. */
const MAX_DEPTH = 8;

/** With `effects`, an alias that `git config` defines in the same command line is found too. */
type Surroundings = World & { effects?: readonly Effect[] };

/** Gives the commands that a shell script would run in the folder `cwd`. */
export type ShellEvaluator = (script: string, cwd: string) => Promise<Command[]>;

/**
 * The git calls that a call really makes. With `alias.wipe = !git reset --hard && git clean -fd`, `git wipe`
 * gives a `reset` and a `clean`. An alias whose text cannot be known stays as it is.
 */
export async function expandGitCall(
  call: GitCall,
  world: Surroundings,
  evaluate: ShellEvaluator,
  depth = 0,
): Promise<GitCall[]> {
  if (depth >= MAX_DEPTH) return [call];
  const expandAll = async (commands: Command[]) => {
    const calls: GitCall[] = [];
    for (const command of commands) {
      world.checkDeadline();
      const inner = readGitCall(command);
      if (inner) calls.push(...await expandGitCall(inner, world, evaluate, depth + 1));
    }
    return calls;
  };

  if (runsScript(call)) {
    const script = scriptOf(call);
    const submodules = call.subcommand === "submodule" ? submodulesAround(call.cwd, world.files) : [];
    const calls = [call];
    for (const cwd of submodules.length > 0 ? submodules : [call.cwd]) {
      if (isKnown(script)) calls.push(...await expandAll(await evaluate(script, cwd)));
    }
    return calls;
  }
  const alias = mayBeAlias(call) ? await definitionOf(call, world) : undefined;
  if (alias === undefined || !isKnown(alias)) return [call];
  return await expandAll(await commandsOfAlias(alias, call, evaluate));
}

/** The script that `rebase --exec` or `submodule foreach` is given. */
function scriptOf({ args, flags }: GitCall): string {
  const start = args.findIndex((arg, at) => at > args.indexOf("foreach") && !arg.startsWith("-"));
  return flags.has("exec") ? flags.values("exec").join("\n") : args.slice(start).join(" ");
}

/** An alias that starts with `!` is a shell script, and any other replaces the subcommand. The arguments follow. */
async function commandsOfAlias(
  alias: string,
  { command, args, cwd }: GitCall,
  evaluate: ShellEvaluator,
): Promise<Command[]> {
  if (alias.startsWith("!")) {
    const quoted = args.filter(isKnown).map((arg) => `'${arg.replaceAll("'", "'\\''")}'`);
    return await evaluate([alias.slice(1), ...quoted].join(" "), cwd);
  }
  const globals = command.args.slice(0, -args.length - 1);
  return [{ ...command, args: [...globals, ...wordsOf(alias), ...args] }];
}

async function definitionOf(call: GitCall, world: Surroundings): Promise<string | undefined> {
  const key = `alias.${call.subcommand.toLowerCase()}`;
  if (call.config.has(key)) return call.config.get(key);

  for (const effect of world.effects ?? []) {
    const other = effect.kind === "command" ? readGitCall(effect) : undefined;
    if (other?.subcommand !== "config") continue;
    const [name, value] = other.flags.operands.slice(-2);
    if (name?.toLowerCase() === key && value !== undefined) return value;
  }
  const cwd = isKnown(call.cwd) ? call.cwd : undefined;
  return (await world.git.run(["config", "--get", key], { cwd }))?.trim();
}

/** `commit -m "a b"` gives `["commit", "-m", "a b"]`. */
function wordsOf(text: string): string[] {
  return (text.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")
  );
}
