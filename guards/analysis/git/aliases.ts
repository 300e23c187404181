/** Expands the scripts that git runs, and its aliases: given with `-c`, defined in the line, or configured. */
import type { Command, Effect, World } from "../../guard.ts";
import { isKnown } from "../../shared/text.ts";
import { type GitCall, gitCalls, readGitCall } from "./call.ts";

/** Git refuses an alias that leads back to itself; this only has to end the search. */
const MAX_DEPTH = 8;

/** A guard's context also knows the rest of the command line. */
type Surroundings = World & { effects?: readonly Effect[] };

export async function expandAlias(call: GitCall, world: Surroundings, depth: number): Promise<GitCall[]> {
  const text = depth < MAX_DEPTH ? await definitionOf(call, world) : undefined;
  if (text === undefined || !isKnown(text)) return [call];

  const { command } = call;
  const globals = command.args.slice(0, -call.args.length - 1);
  const expanded = text.startsWith("!")
    ? await commandsOf(text.slice(1), call, world)
    : [{ ...command, args: [...globals, ...wordsOf(text), ...call.args] }];

  return await callsAmong(expanded, world, depth);
}

/** The git calls in the scripts that `rebase --exec` and `submodule foreach` run. */
export async function expandScripts(call: GitCall, world: Surroundings, depth: number): Promise<GitCall[]> {
  const { flags } = call;
  const start = call.args.findIndex((arg, at) => at > call.args.indexOf("foreach") && !arg.startsWith("-"));
  const script = flags.has("exec") ? flags.values("exec").join("\n") : call.args.slice(start).join(" ");
  if (depth >= MAX_DEPTH || !isKnown(script)) return [];
  return await callsAmong(await commandsOf(script, { ...call, args: [] }, world), world, depth);
}

async function callsAmong(commands: Command[], world: Surroundings, depth: number): Promise<GitCall[]> {
  const calls: GitCall[] = [];
  for (const inner of commands) {
    world.checkDeadline();
    calls.push(...await gitCalls(inner, world, depth + 1));
  }
  return calls;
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

function wordsOf(text: string): string[] {
  return (text.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")
  );
}

/** Git hands a `!` alias to the shell, with the call's arguments after it. */
async function commandsOf(text: string, call: GitCall, world: World): Promise<Command[]> {
  const { analyseShell } = await import("../shell/analyse.ts");
  const quoted = call.args.filter(isKnown).map((arg) => `'${arg.replaceAll("'", "'\\''")}'`);
  const script = [text, ...quoted].join(" ");
  const effects = await analyseShell({ kind: "shell", dialect: "bash", script }, call.cwd, world);
  return effects.filter((effect) => effect.kind === "command");
}
