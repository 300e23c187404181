/** Tells which paths are a host's live settings, whatever name they are reached by. */
import {
  ancestors,
  baseName,
  comparable,
  joinPath,
  parentOf,
  relativeTo,
  resolvePath,
  samePath,
} from "../../guards/shared/paths.ts";
import { once } from "../../guards/shared/memoize.ts";
import type { World } from "../../guards/guard.ts";
import { HOSTS, projectFolder, userFolder } from "../hosts.ts";
import { loadHost, type WiredHost } from "../settings/places.ts";
import { readInstalls } from "../settings/record.ts";

export interface SettingsFile {
  host: WiredHost;
  /** The path by which the host reads it. */
  path: string;
  /** Its path within the folder through which it was found, if it was. */
  within?: string;
}

/** Settings under such a folder are material for a test or a reader, and no session runs on them. */
const SAMPLE_FOLDER =
  /(?:^|\/)(?:_*fixtures?_*|testdata|tests?|examples?|samples?|templates?|docs?|node_modules)\//i;

/** A settings file, its own folder such as `hooks`, and the host's folder. */
const MAX_DEPTH = 3;

export interface SettingsFinder {
  /** The settings file at a path, or all those in the settings folder at that path. */
  at(path: string): Promise<SettingsFile[]>;
}

export function settingsFinder(world: World): SettingsFinder {
  const { files, project } = world;
  const homes = Object.entries(HOSTS).flatMap(([name, host]) =>
    [userFolder(host, world), projectFolder(host, project.root)].map((folder) => ({ name, folder }))
  );
  const folders = once(() => homes.map(({ name, folder }) => ({ name, real: files.real(folder) })));
  const elsewhere = once(() => filesElsewhere(homes, world));

  /** The host whose settings folder this is: the user's, this project's, or any other project's. */
  function ownerOf(folder: string): string | undefined {
    const known = folders().find(({ real }) => samePath(real, folder));
    if (known) return known.name;
    const named = Object.keys(HOSTS).find((name) =>
      samePath(projectFolder(HOSTS[name], parentOf(folder)), folder)
    );
    if (!named || project.placeOf(folder) === "temp") return undefined;
    return SAMPLE_FOLDER.test(project.locate(folder)?.relative ?? "") ? undefined : named;
  }

  /** The settings files at or under a path, in a host's folder that is that path or lies just above it. */
  async function filesAt(path: string): Promise<SettingsFile[]> {
    for (const folder of [...ancestors(path)].slice(0, MAX_DEPTH)) {
      // dsh also reads a patch file in each of its profiles.
      const owner = ownerOf(baseName(parentOf(folder)) === "profiles" ? parentOf(parentOf(folder)) : folder);
      if (!owner) continue;
      const host = await loadHost(owner);
      return [...namesOf(host)].map((name) => joinPath(folder, name)).flatMap((file) => {
        const within = relativeTo(path, file);
        return within === undefined ? [] : within ? { host, path: file, within } : { host, path };
      });
    }
    return [];
  }

  return {
    async at(path) {
      const found = await filesAt(path);
      const other = found.length > 0 ? undefined : elsewhere().get(comparable(path));
      if (!other) return found;
      const host = await loadHost(other.name);
      return other.linked && !namesOf(host).has(baseName(other.path)) ? [] : [{ host, path: other.path }];
    },
  };
}

function namesOf({ wiring }: WiredHost): Set<string> {
  return new Set([...Object.values(wiring.files), ...wiring.switches.files]);
}

/** By real path: the targets of links in settings folders, files named at install, and the running plugin's. */
function filesElsewhere(
  homes: { name: string; folder: string }[],
  world: World,
): Map<string, { name: string; path: string; linked: boolean }> {
  const { files, env } = world;
  const links = homes.flatMap(({ name, folder }) =>
    files.list(folder).filter(({ kind }) => kind === "link")
      .map((link) => ({ name, path: joinPath(folder, link.name), linked: true }))
  );
  const plugins = Object.entries(HOSTS).flatMap(([host, { pluginVariable = "" }]) =>
    env[pluginVariable]
      ? { host, path: resolvePath(world.project.root, `${env[pluginVariable]}/hooks/hooks.json`) }
      : []
  );
  const named = [...readInstalls(world), ...plugins]
    .filter(({ host }) => Object.hasOwn(HOSTS, host))
    .map(({ host, path }) => ({ name: host, path, linked: false }));
  return new Map([...links, ...named].map((file) => [comparable(files.real(file.path)), file]));
}
