/** Lists a folder of the planned disk recursively. */
import type { FileInfo } from "../../../guard.ts";
import { joinPath } from "../../../shared/paths.ts";
import type { Disk } from "../disk.ts";

export interface WalkEntry {
  name: string;
  kind: FileInfo["kind"];
  /** From the folder where the walk began. */
  relative: string;
  /** 1 for that folder's own entries. */
  depth: number;
}

/** Installed code and caches: huge, and nothing that a guard protects. They are listed, but not entered. */
const NOT_ENTERED =
  /^(?:node_modules|site-packages|\.?venv|\.tox|\.next|\.gradle|\.pnpm-store|\.[\w-]*cache)$/;

/** Parents come before their contents. `enters` is asked about a folder after the folder was yielded. */
export function* walk(
  disk: Disk,
  root: string,
  enters: (folder: WalkEntry) => boolean = () => true,
): Generator<WalkEntry> {
  const entriesOf = (prefix: string, depth: number): WalkEntry[] =>
    disk.list(joinPath(root, prefix).replace(/(?<=[^:])\/$/, ""))
      .map(({ name, kind }) => ({ name, kind, relative: prefix + name, depth })).reverse();
  const pending = entriesOf("", 1);
  for (let entry; (entry = pending.pop());) {
    yield entry;
    if (entry.kind !== "folder" || NOT_ENTERED.test(entry.name) || !enters(entry)) continue;
    for (const child of entriesOf(`${entry.relative}/`, entry.depth + 1)) pending.push(child);
  }
}
