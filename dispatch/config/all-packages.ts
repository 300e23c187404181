/** Finds every package of the repository that has a configuration file, for the commands that report on them. */
import { joinPath, parentOf } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { PROJECT_FILES } from "./names.ts";
import { configFinder } from "./packages.ts";
import { foldersBetween } from "./sources.ts";
import { type Config, ConfigError } from "./types.ts";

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
