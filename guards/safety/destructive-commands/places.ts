/** Which places outside a project nobody can do without, and which fill again by themselves. */
import { isInside, parentOf, relativeTo, samePath } from "../../analysis/paths.ts";
import type { World } from "../../guard.ts";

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
const DISK =
  /^\/dev\/(?:[shv]d[a-z]|xvd[a-z]|nvme\d|mmcblk\d|r?disk|md\d|dm-\d|loop\d|mapper\/|k?mem$)|^\/+(?:\.\/)?PhysicalDrive\d/i;

const HOME_CACHE = new RegExp(
  "^(?:\\.cache|\\.npm|\\.pnpm-store|\\.local/share/(?:pnpm/store|Trash)|\\.yarn/(?:berry/)?cache|\\.bun/install/cache|" +
    "\\.cargo/(?:registry|git)|\\.gradle/(?:caches|daemon|wrapper)|\\.m2/repository|\\.ivy2/cache|\\.nuget/packages|" +
    "\\.composer/cache|\\.pub-cache|\\.node-gyp|go/pkg|Library/(?:Caches|Developer/Xcode/DerivedData)|" +
    "AppData/Local/(?:npm-cache|pip/cache))(?:/|$)",
  "i",
);
const SYSTEM_CACHE = /^\/var\/(?:lib\/apt\/lists|cache\/[^/]+)(?:\/|$)/;
const INSTALLED = /\/(?:node_modules|__pycache__|\.venv|\.(?:pytest|mypy|ruff)_cache)(?:\/|$)|\/\.DS_Store$/;

export function isDisk(path: string): boolean {
  return DISK.test(path);
}

export function isSystemTree(path: string): boolean {
  return SYSTEM_TREE.test(path);
}

/** What to call a folder that must never go, or undefined for any other. */
export function vitalName(path: string, { home, project }: World): string | undefined {
  if (parentOf(path) === path) return "the root of the file system";
  if (samePath(path, home)) return "the home folder";
  if (samePath(path, project.root)) return "the whole project";
  if (isInside(path, home)) return "a folder that holds the home folder";
  if (isInside(path, project.root)) return "a folder that holds the whole project";
  if (SOMEONES_HOME.test(path)) return "a home folder";
  if (SYSTEM_FOLDER.test(path)) return "a system folder";
}

export function isCache(path: string, { home }: World): boolean {
  const inHome = relativeTo(home, path);
  return HOME_CACHE.test(inHome ?? "") || SYSTEM_CACHE.test(path) ||
    INSTALLED.test(inHome === undefined ? path : `/${inHome}`) && !/^\/(?:usr|opt)\//.test(path);
}
