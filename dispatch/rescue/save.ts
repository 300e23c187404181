/** Makes a rescue copy: bytes, modes, links and folders. It is whole, or this throws and leaves nothing. */
import type { World } from "../../guards/guard.ts";
import { MB, megabytes } from "../../guards/shared/limits.ts";
import { ancestors, joinPath, parentOf, relativeTo } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";
import { sha256 } from "../receipts/crypto.ts";
import {
  contentsOf,
  draftFolder,
  listCopies,
  MANIFEST,
  pruneCopies,
  RESCUE_VERSION,
  type RescueCopy,
  type RescuedEntry,
  rescueFolder,
  type RescueLimits,
} from "./store.ts";

/** More than this cannot be copied within a hook's deadline. */
const MAX_COPY = { bytes: 256 * MB, entries: 20_000 };
const ID_CHARS = 8;
/** No folder is made on the way, so a draft that is removed in mid-copy fails instead of coming out partial. */
const NEW_PRIVATE_FILE = { createNew: true, mode: 0o600 };

/** Something to keep. A file's bytes are read when its turn comes. */
export type RescueItem =
  | Exclude<RescuedEntry, { kind: "file" }>
  | { kind: "file"; path: string; mode: number; size: number; read(): Uint8Array };

export interface RescueRequest {
  items: RescueItem[];
  session: string;
  limits: RescueLimits;
  /** A copy that must not make room for this one. */
  spared?: string;
}

/** What stands on disk at and under these paths. Links are not followed, and missing paths are passed over. */
export function itemsAt(paths: string[], world: World): RescueItem[] {
  // Git shows such a name with a replacement character, and no file can be opened by that.
  const garbled = paths.find((path) => path.includes("\uFFFD") && !world.files.stat(path, { link: true }));
  if (garbled) throw new Error(`the name of ${world.project.show(garbled)} is not valid UTF-8`);
  const items = new Map<string, RescueItem>();
  const pending = paths.filter((path) => world.files.stat(path, { link: true }));
  for (let path = pending.pop(); path !== undefined; path = pending.pop()) {
    world.checkDeadline();
    if (items.has(path)) continue;
    const item = itemAt(path);
    if (item) items.set(path, item);
    if (items.size > MAX_COPY.entries) throw new Error(`there are over ${MAX_COPY.entries} files`);
    if (item?.kind === "folder") {
      for (const { name } of Deno.readDirSync(path)) pending.push(joinPath(path, name));
    }
  }
  return [...items.values()].sort((a, b) => a.path < b.path ? -1 : 1);
}

/** Sockets and devices hold nothing to keep. */
function itemAt(path: string): RescueItem | undefined {
  const info = Deno.lstatSync(path);
  const mode = (info.mode ?? 0o700) & 0o7777;
  if (info.isSymlink) return { kind: "link", path, mode, target: Deno.readLinkSync(path) };
  if (info.isDirectory) return { kind: "folder", path, mode };
  return info.isFile
    ? { kind: "file", path, mode, size: info.size, read: () => Deno.readFileSync(path) }
    : undefined;
}

export async function saveCopy(
  { items, session, limits, spared }: RescueRequest,
  world: World,
): Promise<RescueCopy> {
  const bytes = items.reduce((sum, item) => sum + (item.kind === "file" ? item.size : 0), 0);
  const room = Math.min(limits.bytes, MAX_COPY.bytes);
  if (bytes > room) {
    throw new Error(`it takes ${megabytes(bytes)}, and a copy holds at most ${megabytes(room)}`);
  }

  const draft = draftFolder(world);
  try {
    const paths = outermost(items.map(({ path }) => path));
    const entries = await writeContents([...foldersAbove(paths, world), ...items], draft, world);
    const copy: RescueCopy = {
      version: RESCUE_VERSION,
      // The same files in the same state get the same id, so asking twice keeps them once.
      id: (await sha256(JSON.stringify(entries))).slice(0, ID_CHARS),
      time: new Date(world.now()).toISOString(),
      session,
      root: world.project.root,
      paths,
      entries,
    };
    publish(copy, draft, world);
    pruneCopies(limits, world, [copy.id, ...spared ? [spared] : []]);
    return copy;
  } finally {
    attempt(() => Deno.removeSync(draft, { recursive: true }));
  }
}

/** The project's folders that lead to these paths, so that a private one does not come back open to all. */
function foldersAbove(paths: string[], { files, project }: World): RescueItem[] {
  const folders = new Set(paths.flatMap((path) => [...ancestors(parentOf(path))]));
  return [...folders].sort()
    .filter((folder) =>
      relativeTo(project.root, folder) && files.stat(folder, { link: true })?.kind === "folder"
    )
    .flatMap((folder) => itemAt(folder) ?? []);
}

async function writeContents(items: RescueItem[], draft: string, world: World): Promise<RescuedEntry[]> {
  Deno.mkdirSync(draft, { recursive: true, mode: 0o700 });
  const holders = new Map(
    listCopies(world).flatMap((copy) => [...contentsOf(copy).keys()].map((key) => [key, copy.id])),
  );
  const written = new Set<string>();
  const entries: RescuedEntry[] = [];
  for (const item of items) {
    world.checkDeadline();
    if (item.kind !== "file") {
      entries.push(item);
      continue;
    }
    const bytes = item.read();
    const digest = await sha256(bytes);
    entries.push({ kind: "file", path: item.path, mode: item.mode, sha256: digest, size: bytes.length });
    if (written.has(digest)) continue;
    written.add(digest);
    const [holder, target] = [holders.get(digest), joinPath(draft, digest)];
    const isLinked = holder && linkIfWhole(rescueFolder(world, `${holder}/${digest}`), target, bytes.length);
    if (!isLinked) Deno.writeFileSync(target, bytes, NEW_PRIVATE_FILE);
  }
  return entries;
}

/** An earlier copy's file may have been purged just now, or cut short by a power failure. */
function linkIfWhole(existing: string, target: string, size: number): boolean {
  return attempt(() => {
    if (Deno.statSync(existing).size !== size) return false;
    Deno.linkSync(existing, target);
    return true;
  }) ?? false;
}

/** If the same copy is there already, perhaps from another session just now, it is renewed file by file. */
function publish(copy: RescueCopy, draft: string, world: World): void {
  const folder = rescueFolder(world, copy.id);
  Deno.writeTextFileSync(joinPath(draft, MANIFEST), JSON.stringify(copy), NEW_PRIVATE_FILE);
  try {
    Deno.renameSync(draft, folder);
  } catch (error) {
    if (!world.files.stat(folder)) throw error;
    for (const name of [...contentsOf(copy).keys(), MANIFEST]) {
      Deno.renameSync(joinPath(draft, name), joinPath(folder, name));
    }
  }
}

/** The paths whose folder is not among them. */
function outermost(paths: string[]): string[] {
  const all = new Set(paths);
  return paths.filter((path) => !all.has(parentOf(path)));
}
