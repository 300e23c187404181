/** Finds the program that an entry runs, as the host would. */
import { invocationOf } from "../../adapters/settings/entries.ts";
import type { HookEntry } from "../../adapters/wiring.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { isRunnable } from "./binary.ts";

const WINDOWS = Deno.build.os === "windows";

/** An absolute path, where there need not be a file. A bare name that is not on the PATH stays as it is. */
export function programOf({ handler }: HookEntry, { env, home, project }: World): string {
  // The exec form has no shell, so it expands neither `~` nor the shell's variables.
  const inShell = !Array.isArray(handler.args);
  const expand = (text: string, variable: string) => {
    if (variable.endsWith("_PROJECT_DIR")) return project.root;
    return inShell ? env[variable] ?? "" : text;
  };
  const written = (invocationOf(handler)?.program ?? "").replace(/\$\{?(\w+)\}?/g, expand);
  const name = WINDOWS && !/\.exe$/i.test(written) ? `${written}.exe` : written;
  if (/[\\/]/.test(name)) return resolvePath(project.root, name, inShell ? home : undefined);
  const folders = (env.PATH ?? env.Path ?? "").split(WINDOWS ? ";" : ":");
  return folders.map((folder) => resolvePath(project.root, `${folder || "."}/${name}`)).find(isRunnable) ??
    name;
}
