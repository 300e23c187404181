/** Writes that survive a kill, a full disk and other processes. All that they create is the owner's alone. */
import { parentOf } from "../guards/shared/paths.ts";
import { attempt } from "../guards/shared/values.ts";

/** `writeSync` may take only part of what it is given. */
export function writeAll(target: { writeSync(bytes: Uint8Array): number }, data: string | Uint8Array): void {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  for (let done = 0; done < bytes.length;) done += target.writeSync(bytes.subarray(done));
}

/** Opens a file for writing, making its folder only when that turns out to be missing. */
export function openPrivate(path: string, options: Deno.OpenOptions): Deno.FsFile {
  const open = () => Deno.openSync(path, { write: true, mode: 0o600, ...options });
  try {
    return open();
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    Deno.mkdirSync(parentOf(path), { recursive: true, mode: 0o700 });
    return open();
  }
}

export function withFile<Result>(file: Deno.FsFile, work: (file: Deno.FsFile) => Result): Result {
  try {
    return work(file);
  } finally {
    file.close();
  }
}

/** Readers see the old content or the new, never a part. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  const draft = `${path}.${Math.random().toString(36).slice(2)}.tmp`;
  const write = () => withFile(openPrivate(draft, { createNew: true }), (file) => writeAll(file, data));
  throughDraft(path, draft, write);
}

/** Has `write` make the draft, then moves it to `path` if `isStillWanted`. Says whether it did, and leaves no draft. */
export function throughDraft(
  path: string,
  draft: string,
  write: () => void,
  isStillWanted = () => true,
): boolean {
  try {
    write();
    if (isStillWanted()) {
      Deno.renameSync(draft, path);
      return true;
    }
  } catch (error) {
    attempt(() => Deno.removeSync(draft));
    throw error;
  }
  attempt(() => Deno.removeSync(draft));
  return false;
}

/** True for the one process that creates the file. Throws when it cannot be written at all. */
export function createExclusively(path: string): boolean {
  try {
    openPrivate(path, { createNew: true }).close();
    return true;
  } catch (error) {
    // Windows says the same when a file stands where a folder on the way should be.
    const inFolder = attempt(() => Deno.statSync(parentOf(path)).isDirectory);
    if (error instanceof Deno.errors.AlreadyExists && inFolder) return false;
    throw error;
  }
}
