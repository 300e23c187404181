/**
 * The rescue store. Each copy is one folder, which appears whole by a rename, with a manifest and a file for each
 * content. Content that an earlier copy has is a hard link to it, so removing a copy never harms another.
 */
import type { World } from "../../guards/guard.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { asFields, attempt, parseJson } from "../../guards/shared/values.ts";

export const RESCUE_VERSION = 1;
export const MANIFEST = "manifest.json";
export const DRAFT = ".draft";
const DAY_MS = 24 * 60 * 60 * 1000;
/** A draft this old was left by a process that was killed. */
const ABANDONED_MS = 10 * 60 * 1000;

export type RescuedEntry =
  & { path: string; mode: number }
  & ({ kind: "file"; sha256: string; size: number } | { kind: "link"; target: string } | { kind: "folder" });

export interface RescueCopy {
  version: typeof RESCUE_VERSION;
  id: string;
  /** In UTC. */
  time: string;
  session: string;
  /** The project's root. */
  root: string;
  /** The files and folders that were asked for. */
  paths: string[];
  /** A folder comes before what it holds. */
  entries: RescuedEntry[];
}

export interface RescueLimits {
  bytes: number;
  days: number;
}

type Home = Pick<World, "interlockHome" | "files" | "now">;

export function rescueFolder({ interlockHome }: Home, name = ""): string {
  return joinPath(interlockHome, name ? `rescue/${name}` : "rescue");
}

/** Newest first. A copy in a later format is left alone. */
export function listCopies(world: Home): RescueCopy[] {
  return world.files.list(rescueFolder(world)).flatMap(({ name }) => {
    const text = attempt(() => Deno.readTextFileSync(rescueFolder(world, `${name}/${MANIFEST}`)));
    const copy = asFields(parseJson(text ?? ""));
    const isWhole = copy.version === RESCUE_VERSION && copy.id === name && Array.isArray(copy.entries);
    return isWhole ? [copy as unknown as RescueCopy] : [];
  }).sort((a, b) => Date.parse(b.time) - Date.parse(a.time));
}

/** Each content's size, by its digest. */
export function contentsOf({ entries }: RescueCopy): Map<string, number> {
  return new Map(entries.flatMap((entry) => entry.kind === "file" ? [[entry.sha256, entry.size]] : []));
}

/** The rename comes first, so that a copy is never listed with part of its content gone. */
export function removeCopy(id: string, world: Home): void {
  const doomed = draftFolder(world);
  Deno.renameSync(rescueFolder(world, id), doomed);
  Deno.removeSync(doomed, { recursive: true });
}

export function draftFolder(world: Home): string {
  return rescueFolder(world, `${world.now()}-${Math.random().toString(36).slice(2)}${DRAFT}`);
}

export function removeAbandonedDrafts(world: Home): void {
  for (const { name } of world.files.list(rescueFolder(world))) {
    const isDraft = name.endsWith(DRAFT) && /^\d{13}-/.test(name);
    const isAbandoned = isDraft && Math.abs(world.now() - parseInt(name)) > ABANDONED_MS;
    if (isAbandoned) attempt(() => Deno.removeSync(rescueFolder(world, name), { recursive: true }));
  }
}

/** Removes abandoned drafts and expired copies, then the oldest copies until the rest fit. `spared` ones stay. */
export function pruneCopies(limits: RescueLimits, world: Home, spared: string[] = []): void {
  removeAbandonedDrafts(world);
  const counted = new Set<string>();
  let bytes = 0;
  for (const copy of listCopies(world)) {
    for (const [digest, size] of contentsOf(copy)) {
      if (!counted.has(digest)) bytes += size;
      counted.add(digest);
    }
    const isExpired = world.now() - Date.parse(copy.time) > limits.days * DAY_MS;
    if ((isExpired || bytes > limits.bytes) && !spared.includes(copy.id)) {
      attempt(() => removeCopy(copy.id, world));
    }
  }
}
