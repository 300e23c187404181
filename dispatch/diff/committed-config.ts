/** Interlock's configuration files as a commit, or the index, has them. */
import {
  ancestors,
  baseName,
  isInside,
  joinPath,
  parentOf,
  relativeTo,
  resolvePath,
} from "../../guards/shared/paths.ts";
import type { Files, World } from "../../guards/guard.ts";
import { parseLayer } from "../config/layer.ts";
import { gitText, readVersions } from "./blobs.ts";

/** Stands for the index, where a commit is asked for. */
export const INDEX = ":0";

const OWN_FILE = /^\.interlock[.-]/;
const PERSONAL_FILE = /^\.interlock\.local\./;
const [LINK, SUBMODULE] = ["120000", "160000"];
const MAX_LINKS = 40;

export interface CommittedFile {
  /** The file that holds the text, which is another where this one is a link. */
  target: string;
  /** Undefined for a link that leads to no text. */
  text: string | undefined;
}

/** By absolute path, for the top and every package. */
export type CommittedConfig = Map<string, CommittedFile>;

export async function readCommittedConfig(commit: string, world: World): Promise<CommittedConfig> {
  const { root } = world.project;
  const modes = await listModes(commit, world);
  const read = async (path: string) => {
    const name = `${commit}:${relativeTo(root, path)}`;
    return (await readVersions(world, root, [name])).get(name) ?? undefined;
  };

  async function follow(path: string, linksLeft: number): Promise<CommittedFile> {
    const entry = [...ancestors(path)].find((place) => modes.has(place));
    // What lies outside the repository, or in a submodule, is beyond the change's reach.
    if (!entry || modes.get(entry) === SUBMODULE) {
      const isElsewhere = entry !== undefined || relativeTo(root, path) === undefined;
      return { target: path, text: isElsewhere ? world.files.read(path) : undefined };
    }
    if (modes.get(entry) !== LINK) return { target: path, text: await read(path) };
    if (linksLeft === 0) return { target: path, text: undefined };
    const destination = resolvePath(parentOf(entry), await read(entry) ?? "");
    return await follow(destination + path.slice(entry.length), linksLeft - 1);
  }

  const config: CommittedConfig = new Map();
  for (const path of modes.keys()) {
    const name = baseName(path);
    if (OWN_FILE.test(name) && !PERSONAL_FILE.test(name)) config.set(path, await follow(path, MAX_LINKS));
  }
  return config;
}

/** A file that does not load would fail even the change that mends it, so the change's own stands in for it. */
export async function withMended(base: CommittedConfig, changed: CommittedConfig): Promise<CommittedConfig> {
  const mended = new Map(base);
  for (const [path, { text = "" }] of base) {
    const own = changed.get(path);
    if (
      own?.text === text || await parseLayer({ scope: "project", path, text }).then(() => true, () => false)
    ) continue;
    if (own) mended.set(path, own);
    else mended.delete(path);
  }
  return mended;
}

/** The same world, in which the project's configuration files are these and no others. */
export function withConfig(config: CommittedConfig, world: World): World {
  const { files, project } = world;
  const isGoverned = (path: string) => OWN_FILE.test(baseName(path)) && isInside(project.root, path);
  const view: Files = {
    ...files,
    read: (path) => isGoverned(path) ? config.get(path)?.text : files.read(path),
    real: (path) => isGoverned(path) ? config.get(path)?.target ?? path : files.real(path),
    stat(path, options) {
      if (!isGoverned(path)) return files.stat(path, options);
      const { target = path, text } = config.get(path) ?? {};
      const kind = options?.link && target !== path ? "link" : text !== undefined && "file";
      return kind ? { kind, size: text?.length ?? 0, modified: 0, hardLinks: 1 } : undefined;
    },
  };
  return { ...world, files: view };
}

/** Git's mode for each file, by absolute path. A repository with no commit yet has none. */
async function listModes(commit: string, world: World): Promise<Map<string, string>> {
  const { root } = world.project;
  if (commit === "HEAD" && !await world.git.run(["rev-parse", "--verify", "--quiet", commit])) {
    return new Map();
  }
  const list = commit === INDEX ? ["ls-files", "--stage", "-z"] : ["ls-tree", "-r", "-z", commit];
  const records = (await gitText(world, root, list)).matchAll(/(\d+) [^\t]*\t([^\0]*)\0/g);
  return new Map([...records].map(([, mode, name]) => [joinPath(root, name), mode]));
}
