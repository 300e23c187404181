/** The configuration that holds for a file: the session's, with the files of the packages around that one. */
import { parentOf } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { loadConfig } from "./load.ts";
import { withOnly } from "./resolve.ts";
import { foldersBetween, packageSources } from "./sources.ts";
import type { Config, ConfigSource } from "./types.ts";

export interface ConfigFinder {
  /** For no path, or one outside the project, it is the session's. Throws `ConfigError`. */
  configFor(path: string | undefined): Promise<Config>;
  /** Each that has been given so far, the session's first. */
  found(): Promise<Config[]>;
}

/** It looks at each folder once, through `world.files`. */
export function configFinder(session: Config, world: World): ConfigFinder {
  const { project } = world;
  const ofScope = (...scopes: string[]) => session.sources.filter(({ scope }) => scopes.includes(scope));
  const keyOf = (packages: ConfigSource[]) => packages.map(({ path }) => path).join("\0");
  const configs = new Map([[keyOf(ofScope("package")), Promise.resolve(session)]]);
  const byFolder = new Map<string, ConfigSource[]>();

  function sourcesIn(folder: string): ConfigSource[] {
    if (!byFolder.has(folder)) {
      const loaded = ofScope("package").filter(({ path }) => parentOf(path) === folder);
      byFolder.set(folder, loaded.length > 0 ? loaded : packageSources(folder, world));
    }
    return byFolder.get(folder)!;
  }

  async function load(packages: ConfigSource[]): Promise<Config> {
    const sources = [...ofScope("user", "project"), ...packages, ...ofScope("local")];
    const config = await loadConfig(world, { sources, cached: session.cached });
    return session.only ? withOnly(config, session.only) : config;
  }

  return {
    async configFor(path) {
      const holder = path && project.locate(path)?.root;
      if (!holder) return session;
      const top = holder === project.root ? project.top : holder;
      const packages = foldersBetween(top, parentOf(path)).flatMap(sourcesIn);
      const key = keyOf(packages);
      if (!configs.has(key)) configs.set(key, load(packages));
      return await configs.get(key)!;
    },
    found: () => Promise.all(configs.values()),
  };
}
