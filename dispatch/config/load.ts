/** Loads the configuration files. A file that has not changed is not parsed again. */
import { loadGlobMatcher } from "../../guards/shared/configured-globs.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { decodeText, fingerprint } from "../../guards/shared/text.ts";
import { asFields, attempt, isFields, parseJson } from "../../guards/shared/values.ts";
import type { World } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { writeAtomically } from "../storage.ts";
import { VERSION } from "../version.ts";
import { createWorld, type WorldOptions } from "../world/world.ts";
import { resolveConfig } from "./resolve.ts";
import { findSources } from "./sources.ts";
import type { Config, ConfigSource, Layer } from "./types.ts";

export { findSources };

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
  return { ...resolveConfig(layers, sources, world), cached };
}

/** Globs come only in lists. */
function setsList({ values, guards }: Layer): boolean {
  const options = Object.values(guards).flatMap((
    { options, exclude },
  ) => [exclude, ...Object.values(options)]);
  return [...Object.values(values), ...options].some(Array.isArray);
}

async function parse(source: ConfigSource): Promise<Layer> {
  return await (await import("./layer.ts")).parseLayer(source);
}

/** The cache holds the very text it was made from, so it can be wrong only if someone forges it. */
async function cachedLayer(source: ConfigSource, world: World): Promise<Layer> {
  const file = joinPath(world.interlockHome, `cache/config-${fingerprint(source.path)}.json`);
  const key = [VERSION, Object.keys(REGISTRY).length, JSON.stringify(source)].join("\n");
  const saved = asFields(parseJson(attempt(() => decodeText(Deno.readFileSync(file))) ?? ""));
  if (saved.version === 1 && saved.key === key && isFields(saved.layer)) {
    return saved.layer as unknown as Layer;
  }

  const layer = await parse(source);
  attempt(() => writeAtomically(file, JSON.stringify({ version: 1, key, layer })));
  return layer;
}
