/** Recognises a command that starts an agent's client. */
import type { Command } from "../guards/guard.ts";
import { HOSTS } from "./hosts.ts";

/** A client's program or its package: `claude`, `@anthropic-ai/claude-code@2`, `gemini-cli`, `codex.cmd`. */
const CLIENT = /^(?:@[\w-]+\/)?([a-z]+(?:-agent)?)(?:-code|-cli|-ai)?(?:@.*|\.cmd|\.ps1)?$/;
const RUNS_A_PACKAGE = /^(?:npx|bunx|pnpx|(?:npm|pnpm|yarn|bun) (?:exec|dlx|x))$/;
const STARTS_NO_SESSION = ["--version", "-v", "-V", "--help", "-h"];

export function startsClient(command: Command): boolean {
  return clientOf(command) !== undefined;
}

/** The host whose client a command starts, and the arguments that it is given. */
export function clientOf(command: Command): { host: string; args: string[] } | undefined {
  const [program = "", ...args] = clientWords(command);
  const name = CLIENT.exec(program.toLowerCase())?.[1];
  const host = Object.keys(HOSTS).find((host) => HOSTS[host].program === name);
  return host && !args.some((arg) => STARTS_NO_SESSION.includes(arg)) ? { host, args } : undefined;
}

/** The program and its arguments, seen through a package runner. */
function clientWords({ program, args }: Command): string[] {
  const runner = [program, `${program} ${args[0]}`].findIndex((words) => RUNS_A_PACKAGE.test(words));
  if (runner < 0) return [program, ...args];
  const rest = args.slice(runner).filter((arg) => arg !== "--");
  return rest.slice(rest.findIndex((arg) => !arg.startsWith("-")));
}
