/** Joins the git reader to the shell evaluator, since git can run shell scripts that call git again. */
import type { Command, World } from "../../guard.ts";
import { type GitCall, mayBeAlias, readGitCall, runsScript } from "../git/call.ts";
import { analyseShell } from "./analyse.ts";

/**
 * The git calls that a command makes, with aliases and scripts expanded. Empty for any other program.
 * Starts git only to look up a subcommand that is not built in.
 */
export async function gitCalls(command: Command, world: World): Promise<GitCall[]> {
  const call = readGitCall(command);
  if (call === undefined) return [];
  if (!runsScript(call) && !mayBeAlias(call)) return [call];
  const { expandGitCall } = await import("../git/aliases.ts");
  return await expandGitCall(call, world, async (script, cwd) => {
    const effects = await analyseShell({ kind: "shell", dialect: "bash", script }, cwd, world);
    return effects.filter((effect) => effect.kind === "command");
  });
}
