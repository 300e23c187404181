/** Finds enabled guards that need an event for which no hook is installed. */
import { installCommand } from "../../adapters/hosts.ts";
import { loadHost, type WiredHost } from "../../adapters/settings/places.ts";
import { liveEntries, survey, type Surveyed, usesPlugin } from "../../adapters/settings/survey.ts";
import { fingerprint, listSome } from "../../guards/shared/text.ts";
import type { Store, World } from "../../guards/guard.ts";
import { loadConfig } from "../config/load.ts";
import { describeGaps, undelivered } from "./routes.ts";
import { commandFor, targetOf } from "./target.ts";
import { packageGuards, teamGuards } from "./team-guards.ts";

/** A note for the user, given once, when a guard that is on needs an event that the host's settings do not send. */
export async function unwiredNotice(
  hostName: string,
  guardsOn: string[],
  shared: Store,
  world: World,
): Promise<string | undefined> {
  const host = await loadHost(hostName);
  const files = survey(host, world);
  // With no entry in sight, this hook was wired in some way that cannot be checked from here.
  if (liveEntries(files).length === 0 || world.env[host.pluginVariable ?? ""] || usesPlugin(host, files)) {
    return undefined;
  }
  const unwired = await findUnwired(files, host, guardsOn, world);
  if (!unwired) return undefined;
  const wired = files.filter(({ entries }) => entries.length > 0).map(({ path }) => path);
  if (!shared.claim(`unwired-${fingerprint([...wired, ...unwired.gaps].join())}`)) return undefined;
  return `The installed hooks miss ${listSome(unwired.missed, 3)}, so run \`${unwired.command}\` again.`;
}

/** What the guards do not receive, and the command that mends it. The team's file is never for one person's guards. */
export async function findUnwired(
  files: Surveyed[],
  host: WiredHost,
  guardsOn: string[],
  world: World,
): Promise<{ gaps: string[]; missed: string[]; command: string } | undefined> {
  const gaps = undelivered(guardsOn, liveEntries(files), host.wiring);
  if (gaps.size === 0) return undefined;
  const targets = files.filter((file) => liveEntries([file]).length > 0).map((file) =>
    targetOf(file, host, world)
  );
  const personal = targets.find(({ scope }) => scope !== "project");
  const config = personal ? undefined : await loadConfig(world);
  const team = config ? [...teamGuards(config, world), ...await packageGuards(config, world)] : [];
  const target = personal ?? (team.some((id) => gaps.has(id)) ? targets[0] : undefined);
  const command = target
    ? commandFor("install", target, world)
    : installCommand("install", host.name, host.wiring.files.local ? "local" : "user");
  // The tools and events alone, with those that show the agent a file first, as they matter most.
  const names = [...gaps.values()].flat().flatMap((gap) => gap.replace(/^\w+ for /, "").split(", "));
  const { read = [], search = [] } = host.wiring.tools;
  const missed = new Set([...[...read, ...search].filter((tool) => names.includes(tool)), ...names]);
  return { gaps: describeGaps(gaps), missed: [...missed], command };
}
