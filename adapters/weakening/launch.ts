/** Notices a command that starts an agent client with its hooks off. */
import { quote } from "../../guards/shared/text.ts";
import type { Command, World } from "../../guards/guard.ts";
import { HOSTS } from "../hosts.ts";
import { loadHost } from "../settings/places.ts";
import { survey } from "../settings/survey.ts";
import { changedVariables, compareSettings } from "./compare.ts";

/** A client's program or its package: `claude`, `@anthropic-ai/claude-code@2`, `gemini-cli`, `codex.cmd`. */
const CLIENT = /^(?:@[\w-]+\/)?([a-z]+)(?:-code|-cli)?(?:@.*|\.cmd|\.ps1)?$/;
const RUNS_A_PACKAGE = /^(?:npx|bunx|pnpx|(?:npm|pnpm|yarn|bun) (?:exec|dlx|x))$/;
const STARTS_NO_SESSION = ["--version", "-v", "-V", "--help", "-h"];

export async function judgeLaunch(command: Command, world: World): Promise<string | undefined> {
  const [program = "", ...args] = clientWords(command);
  const name = Object.keys(HOSTS).find((name) => HOSTS[name].program === CLIENT.exec(program)?.[1]);
  if (!name || args.some((arg) => STARTS_NO_SESSION.includes(arg))) return undefined;
  const host = await loadHost(name);

  const inherited = Object.fromEntries(Object.keys(command.env).map((key) => [key, world.env[key]]));
  const variable = changedVariables(host, inherited, command.env).find((key) =>
    inherited[key] !== undefined || !["", "0", "false"].includes(command.env[key])
  );
  if (variable) return `starts ${host.title} with ${quote(variable)} set, which can move or disarm Interlock`;

  const how = await host.wiring.switches.atLaunch({
    args,
    cwd: command.cwd,
    wiredScopes: () =>
      survey(host, world).filter(({ entries }) => entries.length > 0).map(({ scope }) => scope),
    judge: async (text) => (await compareSettings({ host, path: "" }, "", text, world))[0],
  }, world);
  return how && `starts ${host.title} ${how}`;
}

/** The program and its arguments, seen through a package runner. */
function clientWords({ program, args }: Command): string[] {
  const runner = [program, `${program} ${args[0]}`].findIndex((words) => RUNS_A_PACKAGE.test(words));
  if (runner < 0) return [program, ...args];
  const rest = args.slice(runner).filter((arg) => arg !== "--");
  return rest.slice(rest.findIndex((arg) => !arg.startsWith("-")));
}
