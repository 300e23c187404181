/** What a host's settings hold for this project, as they stand on disk. */
import { attempt } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import type { HookEntry, Installed } from "../wiring.ts";
import { type Document, faultsOf, readDocument } from "./document.ts";
import { findEntries } from "./entries.ts";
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

/** Each file that may hold hooks. One that is missing holds none. */
export function survey(host: WiredHost, world: World): Surveyed[] {
  return hookFiles(host, world).map(({ path, scope }) => {
    const document = readDocument(attempt(() => world.files.read(path)) ?? "", host.wiring);
    return {
      path,
      scope,
      ...document,
      entries: findEntries(document.values),
      faults: faultsOf(document, host.wiring),
    };
  });
}
