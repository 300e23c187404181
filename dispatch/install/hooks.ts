/** The groups that go under each event of a host's `hooks`. */
import { DEFAULT_HOST, hostFlag } from "../../adapters/hosts.ts";
import { matcherFor } from "../../adapters/settings/entries.ts";
import { loadHost, type WiredHost } from "../../adapters/settings/places.ts";
import type { HookCall, Moment } from "../../adapters/wiring.ts";
import { LIMITS } from "../../guards/shared/limits.ts";
import type { Fields } from "../../guards/shared/values.ts";
import { everyRoute, type Route } from "./routes.ts";

/** By event. */
export type Wanted = Record<string, { matcher?: string; hooks: [Fields] }>;

/** How far above the dispatcher's own deadline a time-out sits. A host that times out lets the call through. */
const MARGIN_MS = 2_000;

export function wantedHooks(
  host: WiredHost,
  routes: Route[],
  call: Pick<HookCall, "scope" | "binary" | "home">,
  via = call.scope === "project" ? "project" : undefined,
): Wanted {
  const { wiring } = host;
  const flags = [...hostFlag(host.name), ...via ? ["--via", via] : []];
  return Object.fromEntries(routes.map(({ event, moment, tools }) => {
    const handler = wiring.handler({ ...call, host: host.name, moment, args: ["hook", event, ...flags] });
    const timeout = Math.ceil((deadlineAt(moment) + MARGIN_MS) / wiring.timeoutUnitMs);
    return [event, { ...tools && { matcher: matcherFor(tools, wiring) }, hooks: [{ ...handler, timeout }] }];
  }));
}

/** The text of hooks/hooks.json in the default host's plugin. A plugin is not rewired, so it takes every event. */
export async function pluginHooks(program = "interlock"): Promise<string> {
  const host = await loadHost(DEFAULT_HOST);
  const call = { scope: "user", binary: `\${${host.pluginVariable}}/${program}`, home: "" } as const;
  return `${settingsText(wantedHooks(host, everyRoute(host.wiring), call, "plugin"))}\n`;
}

/** A file that holds these hooks and nothing else. */
export function settingsText(wanted: Wanted): string {
  const hooks = Object.fromEntries(Object.entries(wanted).map(([event, group]) => [event, [group]]));
  return JSON.stringify({ hooks }, null, 2);
}

function deadlineAt(moment: Moment): number {
  return moment === "stop" || moment === "subagentStop" ? LIMITS.stopMs : LIMITS.callMs;
}
