/** Puts a rescue copy back. Whatever stands in its way is kept in a new copy first. */
import type { World } from "../../guards/guard.ts";
import { ancestors, isInside, joinPath, parentOf, relativeTo } from "../../guards/shared/paths.ts";
import { attempt } from "../../guards/shared/values.ts";
import { sha256 } from "../receipts/crypto.ts";
import { writeAtomically } from "../storage.ts";
import { itemsAt, saveCopy } from "./save.ts";
import { type RescueCopy, type RescuedEntry, rescueFolder, type RescueLimits } from "./store.ts";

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
  const newFolders = new Set<string>();
  for (const entry of copy.entries) {
    if (only.length > 0 && !only.some((wanted) => isInside(wanted, entry.path))) continue;
    const path = to ? joinPath(to, relativeTo(base, entry.path) ?? entry.path.replace(":", "")) : entry.path;
    const action = newFolders.has(parentOf(path)) ? "create" : await actionFor(entry, path, world);
    if (entry.kind === "folder" && action !== "unchanged") newFolders.add(path);
    if (entry.kind === "file" && action !== "unchanged") await contentOf(copy, entry, world);
    steps.push({ entry, path, action });
  }
  return steps;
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

  const changes = steps.filter(({ action }) => action !== "unchanged");
  for (const { entry, path, action } of changes) {
    const isFileOverFile = entry.kind === "file" && world.files.stat(path, { link: true })?.kind !== "folder";
    if (action === "replace" && !isFileOverFile) Deno.removeSync(path, { recursive: true });
    Deno.mkdirSync(entry.kind === "folder" ? path : parentOf(path), { recursive: true });
    if (entry.kind === "file") writeAtomically(path, await contentOf(copy, entry, world));
    if (entry.kind === "link") {
      const type = world.files.stat(joinPath(parentOf(path), entry.target))?.kind === "folder"
        ? "dir"
        : "file";
      Deno.symlinkSync(entry.target, path, { type });
    }
  }
  // Last, and inside out, since a folder may be read-only.
  for (const { entry, path } of changes.toReversed()) {
    if (entry.kind !== "link" && Deno.build.os !== "windows") Deno.chmodSync(path, entry.mode);
  }
  return kept;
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
