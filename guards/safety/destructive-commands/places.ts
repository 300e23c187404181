/**
 * Sorts paths outside the project into essential ones, such as system folders, and those that are recreated
 * automatically.
 */
import { matchesConfiguredGlob } from "../../shared/configured-globs.ts";
import { isInside, parentOf, relativeTo, resolvePath, samePath } from "../../shared/paths.ts";
import { quote } from "../../shared/text.ts";
import { isInstalled } from "../../analysis/files/disposable.ts";
import { repositoryTop } from "../../analysis/git/repository.ts";
import type { World } from "../../guard.ts";
import type { DestructiveCommandsContext } from "./context.ts";

const SYSTEM_FOLDER = new RegExp(
  "^(?:/private)?/(?:bin|boot|dev|etc|home|lib(?:32|64)?|media|mnt|opt|proc|root|run|sbin|srv|sys|tmp|usr|var|" +
    "Applications|Library|System|Users|Volumes|(?:usr|var)/(?:bin|sbin|lib|local|share|log|www|tmp))$|" +
    "^[A-Z]:/(?:Windows|Users|Program Files[^/]*|ProgramData)$",
  "i",
);
const SOMEONES_HOME = /^(?:[A-Z]:)?\/(?:home|Users)\/[^/]+$/i;
/** Trees that belong to the operating system all the way down. */
const SYSTEM_TREE =
  /^(?:\/private)?\/(?:bin|boot|dev|etc|lib(?:32|64)?|sbin|System|usr(?!\/local\/|\/src\/))\/|^[A-Z]:\/Windows\//i;

const HOME_CACHE = new RegExp(
  "^(?:\\.cache|\\.npm|\\.pnpm-store|\\.local/share/(?:pnpm/store|Trash)|\\.yarn/(?:berry/)?cache|\\.bun/install/cache|" +
    "\\.cargo/(?:registry|git)|\\.gradle/(?:caches|daemon|wrapper)|\\.m2/repository|\\.ivy2/cache|\\.nuget/packages|" +
    "\\.composer/cache|\\.pub-cache|\\.node-gyp|go/pkg|Library/(?:Caches|Developer/Xcode/DerivedData)|" +
    "AppData/Local/(?:npm-cache|pip/cache))(?:/|$)",
  "i",
);
const SYSTEM_CACHE = /^\/var\/(?:lib\/apt\/lists|cache\/[^/]+)(?:\/|$)/;

export function isSystemTree(path: string): boolean {
  return SYSTEM_TREE.test(path);
}

/** What to call a home or system folder, which must never go. Undefined for any other. */
export function vitalName(path: string, { home }: World): string | undefined {
  if (parentOf(path) === path) return "the root of the file system";
  if (samePath(path, home)) return "the home folder";
  if (isInside(path, home)) return `${quote(path)}, which holds the home folder`;
  if (SOMEONES_HOME.test(path)) return `the home folder ${quote(path)}`;
  if (SYSTEM_FOLDER.test(path)) return `the system folder ${quote(path)}`;
}

/** Emptying it can break running programs, but is something that a user may well want. */
export function isTempFolder(path: string, { home }: World): boolean {
  return /^(?:\/private)?(?:\/var)?\/tmp$/.test(path) && !isInside(path, home);
}

/** When the project is one package of a larger repository, git can answer for the other packages too. */
export function inProject(path: string, { project, files, home }: World): string | undefined {
  const relative = project.locate(path)?.relative;
  if (relative !== undefined) return relative;
  const top = repositoryTop(project.root, files);
  return top === undefined || isInside(top, home) ? undefined : relativeTo(top, path);
}

/** The folder that `folder/*` empties. Any other path stays as it is. */
export function withoutWildcard(path: string): string {
  return path.endsWith("/*") ? parentOf(path) : path;
}

/** What file managers leave in every folder, given by name or as the pattern of a search. */
export function isLitter(path: string): boolean {
  return /[/*](?:\.DS_Store|Thumbs\.db)$/.test(path);
}

export function isCache(path: string, { home }: World): boolean {
  const inHome = relativeTo(home, path);
  return HOME_CACHE.test(inHome ?? "") || SYSTEM_CACHE.test(path) || isLitter(path) ||
    isInstalled(`${inHome ?? path}/`) && !/^\/(?:usr|opt)\//.test(path);
}

export function isDisposable(path: string, { options, project, home }: DestructiveCommandsContext): boolean {
  const isFolder = (entry: string) => /^(?:[~/]|[A-Za-z]:)/.test(entry);
  const relative = project.locate(path)?.relative;
  return relative === undefined
    ? options.disposable.some((entry) => isFolder(entry) && isInside(resolvePath(home, entry, home), path))
    : matchesConfiguredGlob(options.disposable, relative);
}
