/** The installer's record of what it wired. It tells a deliberate uninstall from a damaged settings file. */
import { joinPath } from "../../guards/shared/paths.ts";
import { asFields, asList, attempt, isFields, parseJson } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import type { Installed } from "../wiring.ts";

const FORMAT = 1;

export interface Install extends Installed {
  host: string;
  /** The installer created the settings file, so the uninstaller may delete it once it is empty. */
  created: boolean;
  /** The guards that were on in each project where `install` ran. One user-scope file serves them all. */
  projects: Record<string, string[]>;
}

export function recordPath({ interlockHome }: World): string {
  return joinPath(interlockHome, "installs.json");
}

/** A record that is missing, corrupt or of another format reads as empty. */
export function readInstalls(world: World): Install[] {
  const record = asFields(parseJson(attempt(() => world.files.read(recordPath(world))) ?? ""));
  return record.version === FORMAT ? asList(record.installs).filter(isInstall) : [];
}

export function recordText(installs: Install[]): string {
  return `${JSON.stringify({ version: FORMAT, installs }, null, 2)}\n`;
}

function isInstall(value: unknown): value is Install {
  const { host, path, scope, entries, projects } = asFields(value);
  return [host, path, scope].every((field) => typeof field === "string") &&
    isFields(projects) && Object.values(projects).every(Array.isArray) &&
    Array.isArray(entries) && entries.every(isEntry);
}

function isEntry(value: unknown): boolean {
  const { event, handler, position } = asFields(value);
  return typeof event === "string" && isFields(handler) && Array.isArray(position);
}
