/** Compares two versions of a settings file, and says in which ways the second leaves Interlock weaker. */
import { quote } from "../../guards/shared/text.ts";
import type { Fields } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { faultsOf, readDocument } from "../settings/document.ts";
import { findEntries } from "../settings/entries.ts";
import type { WiredHost } from "../settings/places.ts";
import type { HookEntry, SwitchState } from "../wiring.ts";
import { compareEntries } from "./entries.ts";
import type { SettingsFile } from "./files.ts";

/** All in one version of a file that bears on the hooks. */
export interface HookSettings extends SwitchState {
  entries: HookEntry[];
  /** Why the host would drop the file's hooks. */
  faults: string[];
}

/** Variables that move Interlock's configuration and state, or run other code in its place. */
const DISARMING =
  /^(?:INTERLOCK_\w+|HOME|USERPROFILE|BASH_ENV|LD_PRELOAD|DYLD_INSERT_LIBRARIES|DENO_V8_FLAGS)$/;

export async function compareSettings(
  file: SettingsFile,
  before: string,
  after: string,
  world: World,
): Promise<string[]> {
  if (before === after) return [];
  return compareSnapshots(
    file,
    await snapshot(file, before, world),
    await snapshot(file, after, world),
    world,
  );
}

export async function snapshot(
  { host, path }: SettingsFile,
  text: string,
  world: World,
): Promise<HookSettings> {
  const document = /\.(?:toml|ya?ml)$/i.test(path) ? { values: {} } : readDocument(text, host.wiring);
  return {
    ...await host.wiring.switches.read({ path, text, values: document.values }, world),
    entries: findEntries(document.values),
    faults: faultsOf(document, host.wiring, host.wiring.mistypedElsewhere?.(document.values)),
  };
}

export function compareSnapshots(
  file: SettingsFile,
  before: HookSettings,
  after: HookSettings,
  world: World,
): string[] {
  const supports = Object.entries(before.supports ?? {});
  // A fault costs only the file's own hooks, so it matters only where some of those are Interlock's.
  const wasLive = before.faults.length === 0 && before.entries.length + supports.length > 0;
  if (wasLive && after.faults.length > 0) {
    return [`leaves a file that ${after.faults[0]}, so ${file.host.title} would ignore its hooks`];
  }
  return [
    ...after.off.filter((how) => !before.off.includes(how)),
    ...supports.filter(([name, value]) => after.supports?.[name] !== value).map(([name]) =>
      `removes or alters ${name}`
    ),
    ...changedVariables(file.host, before.env ?? {}, after.env ?? {}).map((name) =>
      `changes env.${quote(name)}, which can redirect or disable Interlock`
    ),
    ...compareEntries(file, before.entries, after.entries, world),
  ];
}

export function changedVariables(host: WiredHost, before: Fields, after: Fields): string[] {
  const hostsOwn = [host.folderVariable, host.parentVariable, ...host.wiring.switches.variables];
  return Object.keys({ ...before, ...after }).filter((name) =>
    (DISARMING.test(name.toUpperCase()) || hostsOwn.includes(name.toUpperCase())) &&
    JSON.stringify(before[name]) !== JSON.stringify(after[name])
  );
}
