/** A refusal by its code, with the narrowest setting that stops each of its findings from recurring. */
import { escapeGlob } from "../../guards/shared/globs.ts";
import { joinPath, parentOf, relativeTo } from "../../guards/shared/paths.ts";
import { isKnown, printable } from "../../guards/shared/text.ts";
import type { Mode, World } from "../../guards/guard.ts";
import { openProject } from "../config/load.ts";
import { LOCAL_FILE, PROJECT_FILES } from "../config/names.ts";
import { configFinder } from "../config/packages.ts";
import type { Config } from "../config/types.ts";
import { findRefusal, type Refusal } from "../consent/refusals.ts";
import { createStore, sessionFolders } from "../state.ts";

export interface RefusalReport extends Omit<Refusal, "at"> {
  time: string;
  /** What to add to each file, under `guards`. */
  settings: { file: string; guards: Record<string, GuardEntry> }[];
}

interface GuardEntry {
  mode?: Mode;
  exclude?: string[];
}

/** Codes are short, so of several the latest in this project is meant, or else the latest of all. */
export function lookUpRefusal(code: string, world: World): Refusal | undefined {
  const all = sessionFolders(world).flatMap((folder) => findRefusal(code, createStore(folder)) ?? [])
    .sort((a, b) => b.at - a.at);
  return all.find(({ root }) => world.project.locate(root)) ?? all[0];
}

export async function explainRefusal({ at, ...refusal }: Refusal, env: World["env"]): Promise<RefusalReport> {
  const { world, config } = await openProject({ cwd: refusal.root, projectDir: refusal.root, env });
  const { configFor } = configFinder(config, world);
  const byFile = new Map<string, Record<string, GuardEntry>>();
  for (const { guard, path } of refusal.findings) {
    const { file, mode, glob } = exceptionFor(guard, path, await configFor(path), world);
    const { [guard]: earlier = {}, ...others } = byFile.get(file) ?? {};
    const exclude = glob ? [...new Set([...earlier.exclude ?? [], glob])] : earlier.exclude;
    const entry = { mode: earlier.mode === "warn" ? earlier.mode : mode, exclude };
    byFile.set(file, { ...others, [guard]: entry });
  }
  const settings = [...byFile].map(([file, guards]) => ({ file, guards }));
  return { ...refusal, time: new Date(at).toISOString(), settings };
}

/**
 * A file is excluded in the layer that has the guard on, as naming it in any other could switch it on for more
 * files or people. With no file to exclude, the guard is made to warn, for this person and project alone.
 */
function exceptionFor(
  guard: string,
  path: string | undefined,
  { layers }: Config,
  { project }: World,
): { file: string; mode?: Mode; glob?: string } {
  const local = joinPath(project.top, LOCAL_FILE);
  const relative = path && isKnown(path) && project.locate(path)?.relative;
  if (!relative) return { file: local, mode: "warn" };

  const layer = layers.findLast(({ guards }) => guards[guard]) ?? layers.findLast((one) => one.extends) ??
    layers.findLast(({ scope }) => scope === "project");
  const globOf = (name: string) => `/${escapeGlob(name)}`;
  if (!layer) return { file: joinPath(project.top, PROJECT_FILES[0]), glob: globOf(relative) };
  if (layer.scope === "user") return { file: local, glob: globOf(relative) };
  const { mode = "on" } = layer.guards[guard] ?? {};
  return {
    file: layer.path,
    mode: mode === "on" ? undefined : mode,
    glob: globOf(layer.scope === "package" && relativeTo(parentOf(layer.path), path) || relative),
  };
}

export function refusalAsText({ code, time, root, findings, settings }: RefusalReport): string {
  const found = findings.map(({ guard, grade, path, line, message, hint }) => {
    const place = path && `${relativeTo(root, path) || path}${line ? `:${line}` : ""}`;
    const heading = [grade ? `${guard} (${grade})` : guard, place].filter(Boolean).join(" at ");
    return [heading, message, hint ?? []].flat().join("\n  ");
  });
  return printable([
    `Refusal ${code}, at ${time} in ${root}`,
    ...found,
    `To let it through in that session, reply \`allow ${code}\` there.`,
    ...settings.map(({ file, guards }) =>
      `To stop it recurring, add this to ${file}, keeping what is there:\n\n${asSetting(file, guards)}`
    ),
    ...settings.some(({ file }) => file.endsWith(LOCAL_FILE))
      ? ["`interlock init --scope local` creates the personal file, and has git ignore it."]
      : [],
  ].join("\n\n"));
}

function asSetting(file: string, guards: Record<string, GuardEntry>): string {
  if (file.endsWith(".jsonc")) return JSON.stringify({ guards }, null, 2);
  const lines = Object.entries(guards).flatMap(([id, { mode, exclude }]) => [
    `  ${id}:`,
    ...mode ? [`    mode: ${mode}`] : [],
    ...exclude ? [`    exclude: ${JSON.stringify(exclude)}`] : [],
  ]);
  return ["guards:", ...lines].join("\n");
}
