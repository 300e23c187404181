/** Keeps Interlock's home from growing without bound. The log, the state and a chain of receipts see to themselves. */
import type { World } from "../guards/guard.ts";
import { joinPath } from "../guards/shared/paths.ts";
import { DAY } from "../guards/shared/time.ts";
import { attempt } from "../guards/shared/values.ts";
import { pruneCopies, type RescueLimits } from "./rescue/store.ts";

interface Bound {
  folder: string;
  /** The entries that it applies to. By default, all. */
  names?: RegExp;
  /** An entry goes when it has not changed for so long, or when this many newer ones are there. */
  days?: number;
  newest?: number;
  /** A folder stays for good while it holds a file with such a name. */
  keptFor?: RegExp;
}

const LEFT_BY_A_KILL = /\.(?:tmp|lock|breaking|rotating)$/;

const BOUNDS: Bound[] = [
  { folder: "cache", days: 30 },
  { folder: "bin", names: /^\./, days: 1 },
  { folder: "backups", names: /\.backup-/, newest: 200 },
  { folder: "receipts", newest: 5_000 },
  // A pruned transcript's history is nowhere else.
  { folder: "archive", days: 365, keptFor: /\.before-pruning\.jsonl$/ },
  ...["", "log", "state", "state/shared", "receipts"].map((folder) => ({
    folder,
    names: LEFT_BY_A_KILL,
    days: 1,
  })),
];

/** Never fails: what cannot be removed now is tried again at the next session's start. */
export function tidyHome(rescue: RescueLimits, world: World): void {
  for (const bound of BOUNDS) {
    for (const path of beyond(bound, world)) attempt(() => Deno.removeSync(path, { recursive: true }));
  }
  pruneCopies(rescue, world);
}

function beyond(
  { folder, names, days = Infinity, newest = Infinity, keptFor }: Bound,
  { files, interlockHome, now }: World,
): string[] {
  const entries = files.list(joinPath(interlockHome, folder)).filter(({ name }) => names?.test(name) ?? true);
  if (days === Infinity && entries.length <= newest) return [];
  return entries.map(({ name }) => joinPath(interlockHome, folder ? `${folder}/${name}` : name))
    .map((path) => ({ path, age: now() - (files.stat(path, { link: true })?.modified ?? now()) }))
    .sort((a, b) => a.age - b.age)
    .filter(({ age }, rank) => rank >= newest || age > days * DAY).map(({ path }) => path)
    .filter((path) => !keptFor || !files.list(path).some(({ name }) => keptFor.test(name)));
}
