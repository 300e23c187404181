/** The configuration that holds for a file: the session's, with the files of the packages around that one. */
import { joinPath, parentOf } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { loadConfig } from "./load.ts";
import { PROJECT_FILES } from "./names.ts";
import { withOnly } from "./resolve.ts";
import { foldersBetween, packageSources } from "./sources.ts";
import { type Config, ConfigError, type ConfigSource } from "./types.ts";

export interface ConfigFinder {
  /** For no path, or one outside the project, it is the session's. Throws `ConfigError`. */
  configFor(path: string | undefined): Promise<Config>;
  /** Each that has been given so far, the session's first. */
  found(): Promise<Config[]>;
}

/** Every package's file that git knows of or would add. */
export async function listPackageFiles({ git, project: { top } }: World): Promise<string[]> {
  const names = PROJECT_FILES.map((name) => `*/${name}`);
  const listed = await git.run(["ls-files", "-z", "-co", "--exclude-standard", "--", ...names], { cwd: top });
  return (listed ?? "").split("\0").filter(Boolean).map((name) => joinPath(top, name))
    .filter((path) => foldersBetween(top, parentOf(path)).includes(parentOf(path)));
}

/** The configuration of each package, and what is wrong with those that do not load. */
export async function readPackages(
  config: Config,
  world: World,
): Promise<{ packages: Config[]; broken: string[] }> {
  const { configFor } = configFinder(config, world);
  const [packages, broken]: [Config[], Set<string>] = [[], new Set()];
  for (const path of await listPackageFiles(world)) {
    try {
      packages.push(await configFor(path));
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      broken.add(error.message);
    }
  }
  return { packages, broken: [...broken] };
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
