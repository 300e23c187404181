/** Where the project is, and what belongs to it. Worked out from the disk, without starting git. */
import { readPointer, repositoryTop } from "../../guards/analysis/git/repository.ts";
import {
  ancestors,
  isInside,
  joinPath,
  parentOf,
  relativeTo,
  resolvePath,
} from "../../guards/shared/paths.ts";
import { once } from "../../guards/shared/memoize.ts";
import type { Files, Project, World } from "../../guards/guard.ts";
import { PROJECT_FILES } from "../config/names.ts";

const TEMP_FOLDERS = [
  "/tmp",
  "/var/tmp",
  "/private/tmp",
  "/private/var/tmp",
  "/private/var/folders",
  "/dev/shm",
];
const TEMP_VARIABLES = ["TMPDIR", "TEMP", "TMP"];

/** The folders with a configuration file, from where work starts up to the repository's top. */
export function configuredFolders(start: string, top: string, files: Files): string[] {
  if (start === top) return [];
  return [...ancestors(start)].filter((folder) =>
    isInside(top, folder) && PROJECT_FILES.some((name) => files.stat(joinPath(folder, name)))
  );
}

/** `trees` are the folders that belong to it, outermost last, beside its linked worktrees. */
export function createProject(
  { root, start }: Pick<Project, "root" | "start">,
  trees: string[],
  { files, env, home }: Pick<World, "files" | "env" | "home">,
): Project {
  const roots = once(() => [...trees, ...otherWorktrees(root, files)]);
  const temps = once(() => [
    ...TEMP_FOLDERS,
    // Git Bash has a /tmp, which on the disk reads as a folder of the current drive.
    ...Deno.build.os === "windows" ? [files.real("/tmp")] : [],
    ...TEMP_VARIABLES.flatMap((name) => env[name] ? [files.real(resolvePath(root, env[name]))] : []),
  ]);

  function locate(path: string): ReturnType<Project["locate"]> {
    const holder = deepest(roots(), path);
    return holder === undefined ? undefined : { root: holder, relative: relativeTo(holder, path)! };
  }

  return {
    root,
    top: trees.at(-1)!,
    start,
    locate,
    placeOf(path) {
      const holder = deepest([...roots(), home, ...temps()], path);
      if (holder === undefined) return "elsewhere";
      if (roots().includes(holder)) return "project";
      return holder === home ? "home" : "temp";
    },
    show(path) {
      const inProject = relativeTo(root, path);
      if (inProject !== undefined) return inProject || ".";
      const isBeside = trees.some((tree) => isInside(tree, path));
      const above = [...ancestors(root)];
      const steps = isBeside ? above.findIndex((folder) => isInside(folder, path)) : 0;
      if (steps > 0) return "../".repeat(steps) + relativeTo(above[steps], path);
      const inHome = relativeTo(home, path);
      if (inHome === undefined) return path;
      return inHome ? `~/${inHome}` : "~";
    },
  };
}

function deepest(folders: string[], path: string): string | undefined {
  return folders.filter((folder) => isInside(folder, path)).sort((a, b) => b.length - a.length)[0];
}

function otherWorktrees(root: string, files: Files): string[] {
  const top = repositoryTop(root, files);
  if (top === undefined) return [];
  const pointer = (folder: string, name: string) => {
    const target = readPointer(folder, name, files);
    return target && files.real(target);
  };
  const own = pointer(top, ".git");
  const common = own ? pointer(own, "commondir") ?? own : joinPath(top, ".git");
  const linked = files.list(joinPath(common, "worktrees"))
    .flatMap(({ name }) => pointer(joinPath(common, `worktrees/${name}`), "gitdir") ?? []);
  const trees = [common, ...linked].filter((path) => path.endsWith("/.git")).map(parentOf);
  return trees.filter((tree) => tree !== top);
}
