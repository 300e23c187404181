/** Tells which paths are a host's live settings, whatever name they are reached by. */
import {
  baseName,
  comparable,
  joinPath,
  parentOf,
  resolvePath,
  samePath,
} from "../../guards/shared/paths.ts";
import { once } from "../../guards/shared/memoize.ts";
import type { World } from "../../guards/guard.ts";
import { HOSTS, userFolder } from "../hosts.ts";
import { loadHost, type WiredHost } from "../settings/places.ts";
import { readInstalls } from "../settings/record.ts";

export interface SettingsFile {
  host: WiredHost;
  /** The path by which the host reads it. */
  path: string;
  /** Its name, when it was found through the folder that holds it. */
  within?: string;
}

/** Settings under such a folder are material for a test or a reader, and no session runs on them. */
const SAMPLE_FOLDER =
  /(?:^|\/)(?:_*fixtures?_*|testdata|tests?|examples?|samples?|templates?|docs?|node_modules)\//i;

export interface SettingsFinder {
  /** The settings file at a path, or all those in the settings folder at that path. */
  at(path: string): Promise<SettingsFile[]>;
}

export function settingsFinder(world: World): SettingsFinder {
  const { files, project } = world;
  const homes = Object.entries(HOSTS).flatMap(([name, host]) =>
    [userFolder(host, world), joinPath(project.root, host.folder)].map((folder) => ({ name, folder }))
  );
  const folders = once(() => homes.map(({ name, folder }) => ({ name, real: files.real(folder) })));
  const elsewhere = once(() => filesElsewhere(homes, world));

  /** The host whose settings folder this is: the user's, this project's, or any other project's. */
  function ownerOf(folder: string): string | undefined {
    const known = folders().find(({ real }) => samePath(real, folder));
    if (known) return known.name;
    const named = Object.keys(HOSTS).find((name) => samePath(HOSTS[name].folder, baseName(folder)));
    if (!named || project.placeOf(folder) === "temp") return undefined;
    return SAMPLE_FOLDER.test(project.locate(folder)?.relative ?? "") ? undefined : named;
  }

  async function filesIn(folder: string, owner: string | undefined): Promise<SettingsFile[]> {
    if (!owner) return [];
    const host = await loadHost(owner);
    return [...namesOf(host)].map((within) => ({ host, path: joinPath(folder, within), within }));
  }

  return {
    async at(path) {
      const folder = parentOf(path);
      // dsh also reads a patch file in each of its profiles.
      const holder = baseName(parentOf(folder)) === "profiles" ? parentOf(parentOf(folder)) : folder;
      const beside = await filesIn(folder, ownerOf(holder));
      const own = beside.find((file) => samePath(file.path, path));
      if (own) return [{ host: own.host, path }];

      const other = elsewhere().get(comparable(path));
      if (!other) return filesIn(path, ownerOf(path));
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
  const plugin = env.CLAUDE_PLUGIN_ROOT &&
    resolvePath(world.project.root, `${env.CLAUDE_PLUGIN_ROOT}/hooks/hooks.json`);
  const named = [...readInstalls(world), ...plugin ? [{ host: "claude", path: plugin }] : []]
    .filter(({ host }) => Object.hasOwn(HOSTS, host))
    .map(({ host, path }) => ({ name: host, path, linked: false }));
  return new Map([...links, ...named].map((file) => [comparable(files.real(file.path)), file]));
}
