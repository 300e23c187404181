/** Finds the configuration files, in the order in which they are laid over each other. */
import { isDerived, isFixture } from "../../guards/analysis/files/classify.ts";
import { ancestors, extensionOf, isInside, joinPath, relativeTo } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { EXTENSIONS, LOCAL_FILE, PROJECT_FILES, USER_FILES } from "./names.ts";
import { ConfigError, type ConfigSource } from "./types.ts";

/** Those that hold where the session started. Throws `ConfigError`. */
export function findSources(world: World): ConfigSource[] {
  const { top, start } = world.project;
  return [
    ...readSources("user", world.interlockHome, USER_FILES, world),
    ...readSources("project", top, PROJECT_FILES, world),
    ...foldersBetween(top, start).flatMap((folder) => packageSources(folder, world)),
    ...readSources("local", top, [LOCAL_FILE], world),
  ];
}

/** Those that can be packages, outermost first. What vendored code and sample projects hold is not policy. */
export function foldersBetween(top: string, folder: string): string[] {
  return [...ancestors(folder)].reverse().filter((candidate) => {
    const relative = relativeTo(top, candidate);
    return relative && !isDerived(`${relative}/`) && !isFixture(`${relative}/`);
  });
}

export function packageSources(folder: string, world: World): ConfigSource[] {
  return readSources("package", folder, PROJECT_FILES, world)
    .map((source) => ({ ...source, prefix: world.project.locate(folder)?.relative }));
}

function readSources(
  scope: ConfigSource["scope"],
  folder: string,
  names: string[],
  { files, project }: World,
): ConfigSource[] {
  return names.flatMap((name): ConfigSource | [] => {
    const path = joinPath(folder, name);
    const entry = files.stat(path, { link: true });
    if (!entry) return [];
    if (entry.kind === "link" && !files.stat(path)) return { scope, path, text: "", link: "dangling" };
    const text = files.read(path);
    if (text === undefined) throw new ConfigError(path, undefined, "cannot be read as a file");
    if (entry.kind !== "link" || scope === "user") return { scope, path, text };
    const target = files.real(path);
    const isOwn = isInside(project.top, target) && EXTENSIONS.includes(extensionOf(target));
    return { scope, path, text, link: isOwn ? undefined : "foreign" };
  });
}
