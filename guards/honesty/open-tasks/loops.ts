/** oh-my-claudecode's autonomous loops keep a session going by themselves. */
import { joinPath } from "../../shared/paths.ts";
import { ageOf } from "../../shared/time.ts";
import { asFields, asText, parseJson } from "../../shared/values.ts";
import type { Context } from "../../guard.ts";

export function loopIsActive(
  { files, project, home, event, now }: Context<unknown>,
  maxAgeMs: number,
): boolean {
  const stateFiles = [project.root, home].map((root) => joinPath(root, ".omc/state"))
    .flatMap((folder) => [folder, `${folder}/sessions/${event.session.replace(/[^\w-]/g, "_")}`])
    .flatMap((folder) => files.list(folder).map(({ name }) => joinPath(folder, name)))
    .filter((path) => path.endsWith("-state.json"));

  return stateFiles.some((path) => {
    const state = asFields(parseJson(files.read(path) ?? ""));
    if (state.active !== true || (state.session_id ?? event.session) !== event.session) return false;
    const updated = Date.parse(asText(state.last_checked_at ?? state.updated_at) ?? "") ||
      files.stat(path)?.modified;
    return ageOf(updated, now()) < maxAgeMs;
  });
}
