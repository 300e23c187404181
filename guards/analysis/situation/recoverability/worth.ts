/** Tells the files that a tool would make again from those that are somebody's work or data. */
import type { UnsavedFile, World } from "../../../guard.ts";
import { matchesConfiguredGlob } from "../../../shared/configured-globs.ts";
import { MB } from "../../../shared/limits.ts";
import { baseName, extensionOf, joinPath, relativeTo } from "../../../shared/paths.ts";
import { hasGeneratedHeader } from "../../files/classify.ts";
import { isIgnoredOutput, isLocalOnly, isRegenerated, isReplaceable } from "../../files/disposable.ts";
import { languageOf } from "../../files/languages.ts";
import { isTracked } from "./status.ts";

/** A folder with more entries than this counts as a whole. */
const MAX_WALKED = 5_000;
/** Tools mark the folders that they can fill again with one of these. */
const CACHE_MARKS = ["CACHEDIR.TAG", "pyvenv.cfg", "CMakeCache.txt", "conda-meta"];

/** The file, if losing it would matter, or else nothing. */
export function ifOfWorth(file: UnsavedFile, root: string, world: World): UnsavedFile[] {
  const { files, settings } = world;
  const path = file.movedFrom ?? file.path;
  const relative = relativeTo(root, path) ?? baseName(path);
  if (isTracked(file) ? isRegenerated(relative) : isReplaceable(relative)) return [];
  if (file.state === "ignored" && isIgnoredOutput(relative)) return [];
  if (matchesConfiguredGlob(settings.generated, world.project.locate(path)?.relative ?? relative)) return [];

  const info = file.commit ? undefined : files.stat(path, { link: true });
  if (!info) return [file];
  if (info.kind !== "file" || info.size === 0) return [];
  if (info.size < MB && languageOf(path) && hasGeneratedHeader(files.read(path) ?? "")) return [];

  const isToolState = file.state === "ignored" && /(?:^|\/)\.[^/]+\//.test(relative) && !isLocalOnly(path);
  const isProgram = !isTracked(file) && extensionOf(path) === "" && info.size > 4096 &&
    (info.size >= MB || files.read(path)?.includes("\0"));
  return [isToolState || isProgram ? { ...file, maybeGenerated: true } : file];
}

/** The files of worth at or under a path, where git does not list them. */
export function filesOfWorth(
  start: string,
  state: UnsavedFile["state"],
  root: string,
  world: World,
): UnsavedFile[] {
  const { files } = world;
  const found: UnsavedFile[] = [];
  const pending = [{ path: start, kind: files.stat(start, { link: true })?.kind }];
  for (const { path, kind } of pending) {
    world.checkDeadline();
    if (kind === "file") found.push(...ifOfWorth({ path, state, unstaged: true }, root, world));
    if (kind !== "folder") continue;
    const relative = `${relativeTo(root, path) ?? baseName(path)}/`;
    if (isReplaceable(relative) || state === "ignored" && isIgnoredOutput(relative)) continue;
    const entries = files.list(path);
    const isBuiltSite = state === "ignored" && entries.some(({ name }) => name === "index.html");
    if (isBuiltSite || entries.some(({ name }) => CACHE_MARKS.includes(name))) continue;
    if (pending.length + entries.length > MAX_WALKED) {
      found.push({ path, state, unstaged: true, maybeGenerated: /(?:^|\/)\./.test(relative) });
    } else pending.push(...entries.map(({ name, kind }) => ({ path: joinPath(path, name), kind })));
  }
  return found;
}
