/**
 * Keeps Interlock's home from growing without bound. The log, the state and a chain of receipts see to themselves.
 * INTERLOCK_HOME may be a folder that holds the user's files too, so only what is known to be Interlock's is removed.
 */
import type { Files, World } from "../guards/guard.ts";
import { joinPath } from "../guards/shared/paths.ts";
import { DAY } from "../guards/shared/time.ts";
import { attempt } from "../guards/shared/values.ts";
import { pruneCopies, type RescueLimits } from "./rescue/store.ts";

interface Bound {
  folder: string;
  /** The entries that it applies to. */
  names: RegExp;
  /** An entry goes when it has not changed for so long, or when this many newer ones are there. */
  days?: number;
  newest?: number;
  /** A further test, where a file of the user's could have such a name. */
  onlyIf?: (path: string, files: Files) => boolean;
}

const SESSION = /^[\w-]+$/;
const RECEIPT = /^(?:\d{8}T[\d.]+Z\.json|pruned)(?:\.\w+\.tmp)?$/;
/** Not the archive of a pruned transcript, whose history is nowhere else. */
const SPARE_ARCHIVE = /^\d{8}T[\d.]+Z-[\da-f]{8}\.(?:jsonl|.*\.partial)$/;

const BOUNDS: Bound[] = [
  { folder: "cache", names: /^config-\w+\.json$/, days: 30, onlyIf: isCachedConfig },
  { folder: "backups", names: /\.backup-\d{8}T\d{6}Z(?:-\d+)?$/, newest: 200 },
  { folder: "receipts", names: SESSION, newest: 5_000, onlyIf: holdsOnly(RECEIPT) },
  { folder: "archive", names: SESSION, days: 365, onlyIf: holdsOnly(SPARE_ARCHIVE) },

  // What a killed process leaves.
  { folder: "", names: /^installs\.json\.(?:\w+\.tmp|lock|lock\.breaking)$/, days: 1 },
  { folder: "bin", names: /^\.swap-\w+$/, days: 1 },
  { folder: "cache", names: /^config-\w+\.json\.\w+\.tmp$/, days: 1 },
  { folder: "log", names: /^interlock\.jsonl\.\d+\.rotating$/, days: 1 },
  { folder: "receipts", names: /^[\w-]+\.lock(?:\.breaking)?$/, days: 1, onlyIf: isEmptyFile },
  { folder: "state", names: /^skips\.json\.(?:\w+\.tmp|lock|lock\.breaking)$/, days: 1 },
  { folder: "state/shared", names: /\.json\.(?:\w+\.tmp|lock|lock\.breaking)$/, days: 1 },
];

/** Never fails: what cannot be removed now is tried again at the next session's start. */
export function tidyHome(rescue: RescueLimits, world: World): void {
  for (const bound of BOUNDS) {
    for (const path of beyond(bound, world)) attempt(() => Deno.removeSync(path, { recursive: true }));
  }
  pruneCopies(rescue, world);
}

function beyond(
  { folder, names, days = Infinity, newest = Infinity, onlyIf }: Bound,
  { files, interlockHome, now }: World,
): string[] {
  const entries = files.list(joinPath(interlockHome, folder)).filter(({ name }) => names.test(name));
  if (days === Infinity && entries.length <= newest) return [];
  return entries.map(({ name }) => joinPath(interlockHome, folder ? `${folder}/${name}` : name))
    .map((path) => ({ path, age: now() - (files.stat(path, { link: true })?.modified ?? now()) }))
    .sort((a, b) => a.age - b.age)
    .filter(({ age }, rank) => rank >= newest || age > days * DAY).map(({ path }) => path)
    .filter((path) => onlyIf?.(path, files) ?? true);
}

function holdsOnly(names: RegExp): Bound["onlyIf"] {
  return (path, files) => {
    const entries = files.list(path);
    return entries.length > 0 && entries.every(({ name }) => names.test(name));
  };
}

function isCachedConfig(path: string, files: Files): boolean {
  return /^\{"version":\d+,"key":/.test(attempt(() => files.read(path)) ?? "");
}

function isEmptyFile(path: string, files: Files): boolean {
  const info = files.stat(path, { link: true });
  return info?.kind === "file" && info.size === 0;
}
