/** What guards remember between events: one small JSON file a key, in a folder a session. */
import { joinPath } from "../guards/shared/paths.ts";
import { decodeText, fingerprint } from "../guards/shared/text.ts";
import { asFields, attempt, isFields, parseJson } from "../guards/shared/values.ts";
import type { Event, Store, World } from "../guards/guard.ts";
import { createExclusively, writeAtomically } from "./storage.ts";

const STATE_VERSION = 1;
const KEEP_MS = 7 * 24 * 60 * 60 * 1000;

/** An id from outside, made safe as a file name. Two different ids stay different. */
function safeName(id: string): string {
  return /^[\w-]{1,100}$/.test(id) ? id : `${id.slice(0, 60).replace(/[^\w-]/g, "_")}-${fingerprint(id)}`;
}

export function sessionName({ session, transcriptPath, cwd }: Event): string {
  return session ? safeName(session) : `unnamed-${fingerprint(transcriptPath ?? cwd)}`;
}

export function sessionFolder({ interlockHome }: World, event: Event): string {
  return joinPath(interlockHome, `state/sessions/${sessionName(event)}`);
}

export function sharedStore({ interlockHome }: World): Store {
  return createStore(joinPath(interlockHome, "state/shared"));
}

export function createStore(folder: string): Store {
  const fileOf = (key: string, extension = "json") => joinPath(folder, `${safeName(key)}.${extension}`);

  function read<Value>(key: string, empty: Value): Value {
    const saved = asFields(parseJson(attempt(() => decodeText(Deno.readFileSync(fileOf(key)))) ?? ""));
    return saved.version === STATE_VERSION && sameShape(saved.value, empty) ? saved.value as Value : empty;
  }

  return {
    read,
    update: async (key, empty, change, waitMs) =>
      (await import("./lock.ts")).withLock(fileOf(key), () => {
        const value = change(read(key, empty));
        writeAtomically(fileOf(key), JSON.stringify({ version: STATE_VERSION, value }));
        return value;
      }, waitMs).catch(() => undefined), // swallow-ok: undefined tells the caller that nothing was saved
    claim: (key) => attempt(() => createExclusively(fileOf(key, "claim"))) ?? false,
  };
}

/** A store that reads as the given one does, and saves nothing. With none given, it is empty. */
export function readOnly(store?: Store): Store {
  return {
    read: store?.read ?? ((_, empty) => empty),
    update: () => Promise.resolve(undefined),
    claim: () => false,
  };
}

export function sessionFolders({ files, interlockHome }: World): string[] {
  const folder = joinPath(interlockHome, "state/sessions");
  return files.list(folder).map(({ name }) => joinPath(folder, name));
}

/** Removes the state of sessions that have been quiet for a week. */
export function pruneSessions(world: World): void {
  const { files, now } = world;
  const isOld = (path: string) => Math.abs(now() - (files.stat(path)?.modified ?? now())) > KEEP_MS;
  for (const session of sessionFolders(world)) {
    // Every event leaves a line in `deliveries`, so a folder without it is not Interlock's.
    const isQuiet = isOld(session) && isOld(joinPath(session, "deliveries"));
    if (isQuiet && files.list(session).every((file) => isOld(joinPath(session, file.name)))) {
      attempt(() => Deno.removeSync(session, { recursive: true }));
    }
  }
}

/** An empty value of null or undefined says nothing about the shape. */
function sameShape(value: unknown, empty: unknown): boolean {
  if (empty === null || empty === undefined) return true;
  if (Array.isArray(empty)) return Array.isArray(value);
  if (!isFields(empty)) return typeof value === typeof empty;
  return isFields(value) && Object.keys(empty).every((key) => sameShape(value[key], empty[key]));
}
