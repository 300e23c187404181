/** What a host's settings hold for this project, as they stand on disk. */
import { attempt } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { VIA_SUBFOLDER } from "../hosts.ts";
import type { HookEntry, Installed } from "../wiring.ts";
import { type Document, faultsOf, readDocument } from "./document.ts";
import { findEntries, isForSubfolders, viaOf } from "./entries.ts";
import { hookFiles, type WiredHost } from "./places.ts";

export interface Surveyed extends Installed, Document {
  /** Why the host drops this file's hooks. */
  faults: string[];
}

/** The entries that the host runs. */
export function liveEntries(files: Surveyed[]): HookEntry[] {
  return files.flatMap(({ entries, faults }) => faults.length > 0 ? [] : entries);
}

/** Whether Interlock's plugin is in use, which listens to everything. A later scope overrides an earlier. */
export function usesPlugin({ wiring }: WiredHost, files: Surveyed[]): boolean {
  const said = files.map(({ values, faults }) =>
    faults.length > 0 ? undefined : wiring.enablesPlugin?.(values)
  );
  return said.findLast((enabled) => enabled !== undefined) ?? false;
}

/** Each file that may hold hooks here. One that is missing holds none. */
export function survey(host: WiredHost, world: World): Surveyed[] {
  const files = hookFiles(host, world).map(({ path, scope }) => {
    const document = readDocument(attempt(() => world.files.read(path)) ?? "", host.wiring);
    return {
      path,
      scope,
      ...document,
      entries: findEntries(document.values),
      faults: faultsOf(document, host.wiring),
    };
  });
  if (files.some(({ scope, entries }) => scope === "project" && entries.length > 0)) return files;
  // The user's entries for other projects' subfolders do nothing in this one.
  return files.filter((file) => !isForSubfolders(file) || viaOf(file.entries[0]) !== VIA_SUBFOLDER);
}
