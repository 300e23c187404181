/** Notices a command that starts an agent client with its hooks off. */
import { quote } from "../../guards/shared/text.ts";
import type { Command, World } from "../../guards/guard.ts";
import { clientOf } from "../clients.ts";
import { loadHost } from "../settings/places.ts";
import { survey } from "../settings/survey.ts";
import { changedVariables, compareSettings } from "./compare.ts";

export async function judgeLaunch(command: Command, world: World): Promise<string | undefined> {
  const client = clientOf(command);
  if (!client) return undefined;
  const host = await loadHost(client.host);

  const inherited = Object.fromEntries(Object.keys(command.env).map((key) => [key, world.env[key]]));
  const variable = changedVariables(host, inherited, command.env).find((key) =>
    inherited[key] !== undefined || !["", "0", "false"].includes(command.env[key])
  );
  if (variable) {
    return `starts ${host.title} with ${quote(variable)} set, which can redirect or disable Interlock`;
  }

  const how = await host.wiring.switches.atLaunch({
    args: client.args,
    cwd: command.cwd,
    wiredScopes: () =>
      survey(host, world).filter(({ entries }) => entries.length > 0).map(({ scope }) => scope),
    judge: async (text) => (await compareSettings({ host, path: "" }, "", text, world))[0],
  }, world);
  return how && `starts ${host.title} ${how}`;
}
