/** Finds enabled guards that need an event for which no hook is installed. */
import { loadHost } from "../../adapters/settings/places.ts";
import { liveEntries, survey, usesPlugin } from "../../adapters/settings/survey.ts";
import { listSome } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { describeGaps, undelivered } from "./routes.ts";
import { commandFor } from "./target.ts";

/** A note for the user when a guard that is on needs an event that the host's settings do not send. */
export async function unwiredNotice(
  hostName: string,
  guardsOn: string[],
  world: World,
): Promise<string | undefined> {
  const host = await loadHost(hostName);
  const files = survey(host, world);
  const wired = files.find((file) => liveEntries([file]).length > 0);
  // With no entry in sight, this hook was wired in some way that cannot be checked from here.
  if (!wired || world.env.CLAUDE_PLUGIN_ROOT || usesPlugin(host, files)) return undefined;

  const gaps = describeGaps(undelivered(guardsOn, liveEntries(files), host.wiring));
  if (gaps.length === 0) return undefined;
  return `These guards are on, but ${host.title} does not send what they need: ${listSome(gaps)}. ` +
    `Run \`${commandFor("install", { host, ...wired }, world)}\` again.`;
}
