/** Compares Interlock's own entries in two versions of a settings file. */
import { LIMITS } from "../../guards/shared/limits.ts";
import { listSome, quote } from "../../guards/shared/text.ts";
import type { Fields } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { flagValues, invocationOf, matches, matchesEverything, weakeningKey } from "../settings/entries.ts";
import { liveEntries, survey } from "../settings/survey.ts";
import type { HookEntry, Wiring } from "../wiring.ts";
import type { SettingsFile } from "./files.ts";

/** Handler keys that only label it, or that are compared by their own rule. */
const FREE_KEYS = ["statusMessage", "description", "timeout", "onFailure"];

const DISCARDS_STATUS = /(?:(?:\|\||;) *(?:true|:|exit 0)|&)$/;

export function compareEntries(
  file: SettingsFile,
  before: HookEntry[],
  after: HookEntry[],
  world: World,
): string[] {
  const { wiring } = file.host;
  const lost = new Map<string, string[]>();
  for (const old of before) {
    world.checkDeadline();
    const how = lossOf(old, after.filter(({ event }) => event === old.event), wiring);
    if (how) lost.set(how, [...lost.get(how) ?? [], quote(old.event, 40)]);
  }
  if (lost.size > 0) return [...lost].map(([how, events]) => `${how} (${listSome([...new Set(events)])})`);

  const known = new Set(before.map(identity));
  const added = after.filter((entry) => !known.has(identity(entry)));
  const live = added.length > 0 ? liveEntries(survey(file.host, world)) : [];
  return added.flatMap((entry) => {
    const weakness = weaknessOf(entry, live, wiring);
    return weakness ? [`adds a weaker copy of Interlock's ${quote(entry.event, 40)} hook (${weakness})`] : [];
  });
}

function lossOf(old: HookEntry, candidates: HookEntry[], wiring: Wiring): string | undefined {
  if (candidates.length === 0) return "removes Interlock's hooks";
  const intact = candidates.filter(({ handler }) => isAsStrong(handler, old.handler, wiring));
  if (intact.length === 0) return "alters Interlock's hooks";
  if (!covers(intact, old, wiring)) return "narrows the matcher of Interlock's hooks";
  const inPlace = (entry: HookEntry) =>
    identity(entry) === identity(old) && `${entry.position}` === `${old.position}`;
  if (
    wiring.switches.trustsByPosition &&
    !intact.some((entry) => inPlace(entry) && entry.matcher === old.matcher)
  ) {
    return "moves or edits Interlock's hooks, which voids the user's trust in them";
  }
}

function isAsStrong(next: Fields, old: Fields, wiring: Wiring): boolean {
  const same = (key: string) => JSON.stringify(next[key] || null) === JSON.stringify(old[key] || null);
  const healed = (key: string) => !next[key] && weakeningKey({ [key]: old[key] }) !== undefined;
  return Object.keys({ ...old, ...next }).every((key) =>
    FREE_KEYS.includes(key) || same(key) || healed(key)
  ) &&
    (old.onFailure !== "block" || next.onFailure === "block") &&
    timeLimit(next, wiring) >= Math.min(timeLimit(old, wiring), LIMITS.stopMs);
}

/** Whether these entries together receive all that the old one did. */
function covers(entries: HookEntry[], old: HookEntry, wiring: Wiring): boolean {
  if (entries.some(({ matcher }) => matcher === old.matcher || matchesEverything(matcher))) return true;
  const tools = Object.values(wiring.tools).flat().filter((tool) => matches(old.matcher, tool, wiring));
  return !matchesEverything(old.matcher) && tools.length > 0 &&
    tools.every((tool) => entries.some(({ matcher }) => matches(matcher, tool, wiring)));
}

/**
 * Why an entry is too weak to rely on, if it is. `live` holds those of all scopes, because a host runs two
 * handlers with the same command once, with the options of the later one.
 */
export function weaknessOf(
  { event, handler }: HookEntry,
  live: HookEntry[],
  wiring: Wiring,
): string | undefined {
  const key = weakeningKey(handler);
  if (key) return `it sets ${key}`;
  if (DISCARDS_STATUS.test(String(handler.command).trimEnd().slice(-40))) {
    return "it discards the exit status";
  }
  const twins = live.filter((entry) =>
    entry.event === event && commandOf(entry.handler) === commandOf(handler)
  );
  if (twins.some((twin) => !isAsStrong(handler, twin.handler, wiring))) {
    return "it overrides the options of the same command elsewhere";
  }
  if (timeLimit(handler, wiring) < LIMITS.callMs / 2) return "its time-out is too short";
  const args = invocationOf(handler)?.args ?? [];
  if (flagValues(args, "--via").length > 0 && flagValues(args, "--only").length > 0) {
    return "it claims the event for a few guards only";
  }
}

function timeLimit({ timeout }: Fields, wiring: Wiring): number {
  if (timeout === undefined) return Infinity;
  return typeof timeout === "number" ? timeout * wiring.timeoutUnitMs : 0;
}

function commandOf({ command, args }: Fields): string {
  return JSON.stringify([command, args]);
}

function identity({ event, handler }: HookEntry): string {
  return JSON.stringify([event, Object.keys(handler).sort().map((key) => [key, handler[key]])]);
}
