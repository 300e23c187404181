/** Finds and reads the configuration files. A file that has not changed is not parsed again. */
import { loadGlobMatcher } from "../../guards/shared/configured-globs.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { decodeText, fingerprint } from "../../guards/shared/text.ts";
import { asFields, attempt, isFields, parseJson } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { writeAtomically } from "../storage.ts";
import { VERSION } from "../version.ts";
import { createWorld, type WorldOptions } from "../world/world.ts";
import { EXTENSIONS, PROJECT_FILES } from "./names.ts";
import { resolveConfig } from "./resolve.ts";
import { type Config, ConfigError, type ConfigSource, type Layer } from "./types.ts";

/** The world and the configuration as a command sees them. It writes nothing. Throws `ConfigError`. */
export async function openProject(options: WorldOptions): Promise<{ world: World; config: Config }> {
  const bare = createWorld(options);
  const config = await loadConfig(bare);
  return { world: { ...bare, settings: config.settings }, config };
}

/** Throws `ConfigError`. Only hooks use the cache: nothing else is in a hurry. */
export async function loadConfig(
  world: World,
  { sources = findSources(world), cached = false }: { sources?: ConfigSource[]; cached?: boolean } = {},
): Promise<Config> {
  const layers = [];
  for (const source of sources) layers.push(await (cached ? cachedLayer(source, world) : parse(source)));
  if (layers.some(setsList)) await loadGlobMatcher();
  return resolveConfig(layers, sources, world);
}

/** Globs come only in lists. */
function setsList({ values, guards }: Layer): boolean {
  const options = Object.values(guards).flatMap(({ options }) => Object.values(options));
  return [...Object.values(values), ...options].some(Array.isArray);
}

export function findSources({ files, interlockHome, project }: World): ConfigSource[] {
  const candidates = [
    ...EXTENSIONS.map((extension) => ["user", joinPath(interlockHome, `config.${extension}`)] as const),
    ...PROJECT_FILES.map((name) => ["project", joinPath(project.root, name)] as const),
  ];
  return candidates.filter(([, path]) => files.stat(path)).map(([scope, path]) => {
    const text = files.read(path);
    if (text === undefined) throw new ConfigError(path, undefined, "cannot be read as a file");
    return { scope, path, text };
  });
}

async function parse(source: ConfigSource): Promise<Layer> {
  return await (await import("./layer.ts")).parseLayer(source);
}

/** The cache holds the very text it was made from, so it can be wrong only if someone forges it. */
async function cachedLayer(source: ConfigSource, world: World): Promise<Layer> {
  const file = joinPath(world.interlockHome, `cache/config-${fingerprint(source.path)}.json`);
  const key = [VERSION, Object.keys(REGISTRY).length, source.scope, source.path, source.text].join("\n");
  const saved = asFields(parseJson(attempt(() => decodeText(Deno.readFileSync(file))) ?? ""));
  if (saved.version === 1 && saved.key === key && isFields(saved.layer)) {
    return saved.layer as unknown as Layer;
  }

  const layer = await parse(source);
  attempt(() => writeAtomically(file, JSON.stringify({ version: 1, key, layer })));
  return layer;
}
