/** Tells a script that the session wrote, which is judged as if it were typed, from one of the project's own. */
import type { Situation, World } from "../../guard.ts";
import { LIMITS } from "../../shared/limits.ts";

/** An older file is not looked up in the session's record, so that running a project's script stays cheap. */
const MAX_AGE_MS = 24 * 60 * 60 * 1000;
const SCRIPT_NAME = /\.(?:(?:ba|z|k)?sh|ps1)$|\/[^./]+$/i;

/** A committed script stays the project's, even when the session has edited it. */
export async function isOwnScript(path: string, situation: Situation, world: World): Promise<boolean> {
  const file = SCRIPT_NAME.test(path) ? world.files.stat(path) : undefined;
  if (file?.kind !== "file" || file.size > LIMITS.commandChars || world.now() - file.modified > MAX_AGE_MS) {
    return false;
  }
  return await (await situation.ownership()).wrote(path) &&
    typeof await world.git.committed(path) !== "string" &&
    !world.files.read(path)?.includes("\0");
}
