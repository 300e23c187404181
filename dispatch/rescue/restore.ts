/** Puts a rescue copy back. Whatever stands in its way is kept in a new copy first. */
import type { World } from "../../guards/guard.ts";
import { ancestors, isInside, joinPath, parentOf, relativeTo } from "../../guards/shared/paths.ts";
import { attempt, messageOf } from "../../guards/shared/values.ts";
import { sha256 } from "../receipts/crypto.ts";
import { throughDraft } from "../storage.ts";
import { itemsAt, saveCopy } from "./save.ts";
import { type RescueCopy, type RescuedEntry, rescueFolder, type RescueLimits } from "./store.ts";

const HAS_MODES = Deno.build.os !== "windows";

export interface RestoreStep {
  entry: RescuedEntry;
  /** Where it goes. */
  path: string;
  action: "create" | "replace" | "unchanged";
}

/** `only` narrows it to these paths. With `to`, the files go under that folder instead of where they were. */
export async function planRestore(
  copy: RescueCopy,
  { only, to }: { only: string[]; to?: string },
  world: World,
): Promise<RestoreStep[]> {
  const missing = only.find((wanted) => !copy.entries.some(({ path }) => isInside(wanted, path)));
  if (missing) throw new Error(`The rescue copy ${copy.id} does not hold ${world.project.show(missing)}.`);
  const base = commonFolder(copy);
  const steps: RestoreStep[] = [];
  const held = new Set(copy.entries.map(({ path }) => path));
  const newFolders = new Set<string>();
  for (const entry of copy.entries) {
    // The folders above a wanted path come too, so that they have their modes and are no links to elsewhere.
    const isWanted = only.some((wanted) => isInside(wanted, entry.path) || isInside(entry.path, wanted));
    if (only.length > 0 && !isWanted) continue;
    const path = to ? joinPath(to, relativeTo(base, entry.path) ?? entry.path.replace(":", "")) : entry.path;
    if (!held.has(parentOf(entry.path))) checkFoldersAbove(path, world);
    const action = newFolders.has(parentOf(path)) ? "create" : await actionFor(entry, path, world);
    if (entry.kind === "folder" && action !== "unchanged") newFolders.add(path);
    if (entry.kind === "file" && action !== "unchanged") await contentOf(copy, entry, world);
    steps.push({ entry, path, action });
  }
  return steps;
}

/** The copy does not hold these folders, so it has nothing to put in place of what stands there now. */
function checkFoldersAbove(path: string, { files, project }: World): void {
  const nearest = [...ancestors(parentOf(path))].find((folder) => files.stat(folder, { link: true }));
  if (nearest === undefined || files.stat(nearest)?.kind === "folder") return;
  throw new Error(
    `Nothing was restored, as ${project.show(nearest)} is not a folder. Move it aside, or use --to FOLDER.`,
  );
}

/** Gives the copy in which the replaced files were kept, if there were any. */
export async function carryOut(
  copy: RescueCopy,
  steps: RestoreStep[],
  limits: RescueLimits,
  world: World,
): Promise<RescueCopy | undefined> {
  const items = itemsAt(steps.filter(({ action }) => action === "replace").map(({ path }) => path), world);
  const kept = items.length === 0
    ? undefined
    : await saveCopy({ items, session: "", limits, spared: copy.id }, world)
      .catch((error) => {
        throw new Error(`Nothing was restored, as what it would replace cannot be kept: ${error.message}.`);
      });

  try {
    await apply(copy, steps.filter(({ action }) => action !== "unchanged"), world);
  } catch (error) {
    const undo = kept ? ` \`interlock restore ${kept.id}\` brings back what was replaced.` : "";
    throw new Error(`The restore stopped part of the way: ${messageOf(error)}${undo}`);
  }
  return kept;
}

async function apply(copy: RescueCopy, changes: RestoreStep[], world: World): Promise<void> {
  for (const step of changes) {
    const content = step.entry.kind === "file" ? await contentOf(copy, step.entry, world) : undefined;
    const folder = [...ancestors(parentOf(step.path))].find((one) => world.files.stat(one));
    whileWritable(folder ?? parentOf(step.path), () => put(step, content, world));
  }
  // Last, and inside out, since a folder may be read-only.
  for (const { entry, path } of changes.toReversed()) {
    if (entry.kind !== "link" && HAS_MODES) Deno.chmodSync(path, entry.mode);
  }
}

function put({ entry, path, action }: RestoreStep, content: Uint8Array | undefined, world: World): void {
  const folder = parentOf(path);
  const isFileOverFile = content && world.files.stat(path, { link: true })?.kind !== "folder";
  if (action === "replace" && !isFileOverFile) remove(path, world);
  Deno.mkdirSync(entry.kind === "folder" ? path : folder, { recursive: true });
  if (content) {
    // The file's own name may be too long to add to.
    const draft = joinPath(folder, `.interlock-${Math.random().toString(36).slice(2)}.tmp`);
    throughDraft(path, draft, () => Deno.writeFileSync(draft, content, { createNew: true, mode: 0o600 }));
  }
  if (entry.kind === "link") {
    const type = world.files.stat(joinPath(folder, entry.target))?.kind === "folder" ? "dir" : "file";
    Deno.symlinkSync(entry.target, path, { type });
  }
}

/** Read-only folders inside it go too. */
function remove(path: string, world: World): void {
  for (const item of HAS_MODES ? itemsAt([path], world) : []) {
    if (item.kind === "folder" && isReadOnly(item.mode)) Deno.chmodSync(item.path, 0o700);
  }
  Deno.removeSync(path, { recursive: true });
}

function whileWritable(folder: string, work: () => void): void {
  const mode = Deno.statSync(folder).mode ?? 0;
  if (!HAS_MODES || !isReadOnly(mode)) return work();
  Deno.chmodSync(folder, mode | 0o200);
  try {
    work();
  } finally {
    Deno.chmodSync(folder, mode);
  }
}

function isReadOnly(mode: number): boolean {
  return (mode & 0o200) === 0;
}

async function actionFor(
  entry: RescuedEntry,
  path: string,
  { files }: World,
): Promise<RestoreStep["action"]> {
  const there = files.stat(path, { link: true });
  if (!there) return "create";
  if (there.kind !== entry.kind) return "replace";
  if (entry.kind === "link") return Deno.readLinkSync(path) === entry.target ? "unchanged" : "replace";
  if (entry.kind === "folder") return "unchanged";
  const isSame = there.size === entry.size && await sha256(Deno.readFileSync(path)) === entry.sha256 &&
    ((Deno.lstatSync(path).mode ?? entry.mode) & 0o7777) === entry.mode;
  return isSame ? "unchanged" : "replace";
}

async function contentOf(
  copy: RescueCopy,
  entry: RescuedEntry & { kind: "file" },
  world: World,
): Promise<Uint8Array> {
  const bytes = attempt(() => Deno.readFileSync(rescueFolder(world, `${copy.id}/${entry.sha256}`)));
  if (bytes && await sha256(bytes) === entry.sha256) return bytes;
  throw new Error(
    `The rescue copy of ${world.project.show(entry.path)} is damaged. Name the other paths to restore those.`,
  );
}

/** The project's root, or else the nearest folder that holds all of the copy. */
function commonFolder({ root, paths }: RescueCopy): string {
  const holdsAll = (folder: string) => paths.every((path) => isInside(folder, parentOf(path)));
  return [root, ...ancestors(parentOf(paths[0]))].find(holdsAll) ?? "/";
}
