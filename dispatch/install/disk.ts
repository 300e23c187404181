/** The installer's writes. Each one either happens whole or leaves the file as it was. */
import { joinPath, parentOf, resolvePath } from "../../guards/shared/paths.ts";
import { attempt, messageOf } from "../../guards/shared/values.ts";
import { throughDraft, writeAll, writeAtomically } from "../storage.ts";

const MAX_LINKS = 40;
/** Even in characters of three bytes, this and the time fit in a file name. */
const MAX_NAME = 70;

/** A file's exact text, byte-order mark included, or undefined when there is no such file. */
export function readExactly(path: string): string | undefined {
  let bytes: Uint8Array;
  try {
    bytes = Deno.readFileSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw new Error(`cannot read ${path}: ${messageOf(error)}`);
  }
  const text = attempt(() => new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes));
  if (text !== undefined && !text.includes("\0")) return text;
  const encoding = bytes.includes(0) ? "UTF-16 or binary, not UTF-8" : "not valid UTF-8";
  throw new Error(`${path} is ${encoding}. Save it as UTF-8 and run this again.`);
}

/** Replaces a file through a rename, keeping its mode, its owner, and any symlink that leads to it. */
export function replaceFile(path: string, text: string): void {
  const target = linkTarget(path);
  const draft = `${target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
  Deno.mkdirSync(parentOf(target), { recursive: true });
  throughDraft(target, draft, () => writeNew(draft, text, attempt(() => Deno.statSync(target))));
}

/**
 * Copies a file to `<folder>/<its path, flattened>.backup-<UTC time>`, never over an earlier copy, and gives that path.
 * Settings may hold tokens, so the folder is private, and ignores itself in case a repository of dotfiles holds it.
 */
export function backUp(path: string, folder: string, now: number): string {
  writeAtomically(joinPath(folder, ".gitignore"), "*\n");
  const name = path.replace(/[/:]+/g, "-").slice(-MAX_NAME).replace(/^-/, "");
  const stem = joinPath(folder, `${name}.backup-${new Date(now).toISOString().replace(/[-:]|\.\d+/g, "")}`);
  let backup = stem;
  for (let copy = 2; attempt(() => Deno.lstatSync(backup)); copy++) backup = `${stem}-${copy}`;
  writeNew(backup, Deno.readFileSync(path), { mode: 0o600 });
  return backup;
}

/** Creates a file and flushes it to disk. When that fails, as on a full disk, nothing is left of it. */
export function writeNew(path: string, data: string | Uint8Array, like?: Partial<Deno.FileInfo>): void {
  const mode = Deno.build.os !== "windows" && like?.mode ? like.mode & 0o777 : undefined;
  const file = Deno.openSync(path, { write: true, createNew: true, mode });
  try {
    writeAll(file, data);
    file.syncSync();
    if (mode !== undefined) Deno.chmodSync(path, mode);
  } catch (error) {
    file.close();
    attempt(() => Deno.removeSync(path));
    throw error;
  }
  file.close();
  // Only root may give a file away, and only root needs to.
  if (mode !== undefined) attempt(() => Deno.chownSync(path, like?.uid ?? null, like?.gid ?? null));
}

/** Follows links even to a file that does not exist yet. */
function linkTarget(path: string): string {
  for (let links = 0; links < MAX_LINKS; links++) {
    const target = attempt(() => Deno.readLinkSync(path));
    if (target === undefined) return path;
    path = resolvePath(resolvePath("/", Deno.realPathSync(parentOf(path))), target);
  }
  throw new Error(`${path} is a loop of symbolic links`);
}
