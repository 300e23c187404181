/** Turns what guards listen to into the events and matchers that a host has to send. */
import {
  flagValues,
  invocationOf,
  matches,
  matchesEverything,
  weakeningKey,
} from "../../adapters/settings/entries.ts";
import type { HookEntry, Moment, Need, Wiring } from "../../adapters/wiring.ts";
import type { EffectKind } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";

const WRITES: Need = ["beforeCall", "shell", "edit", "patch"];

const NEEDS: Record<EffectKind, Need[]> = {
  change: [WRITES],
  removal: [["beforeCall", "shell", "patch"]],
  move: [["beforeCall", "shell", "patch"]],
  untracking: [["beforeCall", "shell"]],
  reading: [["beforeCall", "read"]],
  search: [["beforeCall", "search"]],
  toolCall: [["beforeCall", "external"]],
  script: [["beforeCall", "shell"]],
  command: [["beforeCall", "shell"]],
  spawn: [["beforeCall", "spawn"]],
  workflow: [["beforeCall", "workflow"]],
  weakening: [WRITES, ["settingsChange"]],
  history: [],
  read: [["afterCall", "read"]],
  edited: [["afterCall", "edit", "patch"]],
  ran: [["afterCall", "shell"], ["failedCall", "shell"]],
  spawned: [["afterCall", "spawn"]],
  failure: [["failedCall"]],
  sessionStart: [["sessionStart"]],
  subagentStart: [["subagentStart"]],
  prompt: [["prompt"]],
  compaction: [["compaction"]],
  stop: [["stop"]],
  subagentStop: [["subagentStop"]],
};

/** Whichever guards are on, dispatch gives its notices, hears the user's consent and sums up the turn. */
const ALWAYS: Need[] = [["sessionStart"], ["prompt"], ["stop"]];

/** One of the host's events, as Interlock needs it. */
export interface Route {
  event: string;
  moment: Moment;
  /** Undefined for all of them. */
  tools?: string[];
}

export function routesFor(guardIds: string[], wiring: Wiring): Route[] {
  const needs = guardIds.flatMap(needsOf);
  return routesOf([...ALWAYS, ...wiring.alwaysNeeds ?? [], ...needs], wiring);
}

export function everyRoute(wiring: Wiring): Route[] {
  return routesOf(Object.values(NEEDS).flat(), wiring);
}

/** For each guard that these entries leave short, what it does not receive: "Stop", "PreToolUse for Write". */
export function undelivered(guardIds: string[], entries: HookEntry[], wiring: Wiring): Map<string, string[]> {
  const gaps = guardIds.map((id): [string, string[]] => {
    const serving = entries.filter((entry) => serves(entry, id));
    return [id, routesOf(needsOf(id), wiring).flatMap((route) => gapIn(route, serving, wiring))];
  });
  return new Map(gaps.filter(([, missing]) => missing.length > 0));
}

/** "claims (Stop, SubagentStop)" for each guard. */
export function describeGaps(gaps: Map<string, string[]>): string[] {
  return [...gaps].map(([id, missing]) => `${id} (${missing.join("; ")})`);
}

function needsOf(guardId: string): Need[] {
  return (REGISTRY[guardId]?.listens ?? []).flatMap((kind) => NEEDS[kind]);
}

function routesOf(needs: Need[], wiring: Wiring): Route[] {
  const routes = new Map<string, Route>();
  for (const [moment, event] of Object.entries(wiring.events) as [Moment, string][]) {
    for (const [, ...toolKinds] of needs.filter(([at]) => at === moment)) {
      const tools = toolKinds.flatMap((kind) => wiring.tools[kind] ?? []);
      if (toolKinds.length > 0 && tools.length === 0) continue;
      const route = routes.get(event) ?? { event, moment, tools: [] };
      const merged = route.tools && tools.length > 0
        ? [...new Set([...route.tools, ...tools])].sort()
        : undefined;
      routes.set(event, { ...route, tools: merged });
    }
  }
  return [...routes.values()];
}

function gapIn({ event, tools }: Route, entries: HookEntry[], wiring: Wiring): string[] {
  const matchers = entries.filter((entry) => entry.event === event).map(({ matcher }) => matcher);
  if (matchers.some(matchesEverything)) return [];
  if (matchers.length === 0 || !tools) return [event];
  const missed = tools.filter((tool) => !matchers.some((matcher) => matches(matcher, tool, wiring)));
  return missed.length > 0 ? [`${event} for ${missed.join(", ")}`] : [];
}

/** Whether an entry runs this guard, on the event that it stands under, and can block. */
export function serves({ event, handler }: HookEntry, guardId: string): boolean {
  const { args = [], onlyGuard = guardId } = invocationOf(handler) ?? {};
  return args[1] === event && !weakeningKey(handler) && onlyGuard === guardId &&
    flagValues(args, "--only").every((ids) => ids.split(",").includes(guardId));
}
