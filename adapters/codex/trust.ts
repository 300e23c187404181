/** Codex runs a handler only once the user has trusted it, which it notes in the user's config.toml. */
import { type TomlValue, tomlValues } from "../../guards/analysis/settings/toml.ts";
import { isInside, joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { asFields, parseJson } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { findEntries } from "../settings/entries.ts";
import { sameFile } from "../settings/places.ts";
import type { HookEntry, Installed, Problem } from "../wiring.ts";

/** A key of `hooks.state` is a hooks file, then a handler's place in it. */
const STATE_KEY = /^(.+):([a-z_]+:\d+:\d+)$/;

export const TRUST_THE_HOOKS = "Start Codex, type /hooks, and trust Interlock's entries.";

/** The hash itself is Codex's own, so an entry that changed after it was trusted is not noticed here. */
export function missingTrust({ path, scope, entries }: Installed, world: World): Problem[] {
  const text = world.files.read(joinPath(userFolder(HOSTS.codex, world), "config.toml"));
  const config = tomlValues(text ?? "") ?? [];
  const trusted = config.flatMap((setting) => {
    const state = handlerState(setting, world);
    return state?.field === "trusted_hash" && sameFile(state.file, path, world) ? [state.place] : [];
  });
  const untrusted = entries.filter((entry) => !trusted.includes(placeOf(entry))).map(({ event }) => event);

  const problems: Problem[] = [];
  if (scope === "project" && !config.some((setting) => trustsProject(setting, world))) {
    problems.push({
      what: "Codex ignores the hooks of a project that you have not trusted",
      cure: "Start Codex in the project and trust the folder when it asks.",
    });
  }
  if (untrusted.length > 0) {
    problems.push({
      what: `Codex skips these hooks until you trust them: ${untrusted.join(", ")}`,
      cure: TRUST_THE_HOOKS,
    });
  }
  return problems;
}

export function trustsProject({ key: [table, folder, field], value }: TomlValue, world: World): boolean {
  return table === "projects" && field === "trust_level" && value === "trusted" &&
    isInside(world.files.real(resolvePath(world.home, folder)), world.project.root);
}

/** For a setting that concerns one of Interlock's handlers: that handler's event, and the setting's name. */
export function ourHandlerState(
  setting: TomlValue,
  world: World,
): { event: string; field: string } | undefined {
  const state = handlerState(setting, world);
  if (!state) return undefined;
  const entries = findEntries(asFields(parseJson(world.files.read(state.file) ?? "")));
  const entry = entries.find((entry) => placeOf(entry) === state.place);
  return entry && { event: entry.event, field: state.field };
}

function handlerState(
  { key: [table, section, key = "", field] }: TomlValue,
  world: World,
): { file: string; place: string; field: string } | undefined {
  if (table !== "hooks" || section !== "state") return undefined;
  const [, file, place] = STATE_KEY.exec(key) ?? [];
  return file ? { file: resolvePath(world.home, file), place, field } : undefined;
}

function placeOf({ event, position }: HookEntry): string {
  return [event.replace(/\B[A-Z]/g, "_$&").toLowerCase(), ...position].join(":");
}
