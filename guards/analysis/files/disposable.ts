/** Tells from a path's name whether a tool can recreate it, or whether it may be the only copy. */
import type { World } from "../../guard.ts";
import { isDerived } from "./classify.ts";
import { managerOf } from "./lock-files.ts";
import { ancestors, baseName, isInside, parentOf, samePath } from "../../shared/paths.ts";

const LEFTOVER_FOLDER = new RegExp(
  "(?:^|/)(?:\\.te?mp|htmlcov|test-results|playwright-report|storybook-static|_build|_site|Pods|DerivedData|" +
    "bower_components|bin/(?:Debug|Release)|cmake-build-[^/]*|[^/]*\\.egg-info|\\.(?:turbo|svelte-kit|angular|astro|" +
    "output|vite|nyc_output|hypothesis|nox|eggs|terraform|dart_tool|docusaurus|expo|build|ipynb_checkpoints))/",
);
/** `tmp/` and `logs/` are disposable, except inside a source tree, where they may be packages. */
const SCRATCH_FOLDER = /^(?!(?:.*\/)?(?:src|lib|app|pkg|internal)\/)(?:.*\/)?(?:te?mp|logs)\//;
const INSTALLED = /(?:^|\/)(?:node_modules|__pycache__|\.venv|\.next|\.(?:pytest|mypy|ruff)_cache)\//;
const LEFTOVER_FILE =
  /(?:\.(?:log|tmp|bak|orig|rej|sw[op]|py[co]|o|obj|class|pid|out|prof|tsbuildinfo|DS_Store|coverage|eslintcache)|~|Thumbs\.db)$/;
/** Folders of output that projects also use for what they write or patch by hand. */
const MIXED_FOLDER = /(?:^|\/)(?:build|out|vendor|third_party)\//;
/** What these names hold is a tool's product when git is told to ignore it, and may be source when it is not. */
const IGNORED_OUTPUT = new RegExp(
  "(?:^|/)(?:bin|gen|_*generated_*|_?deps|[\\w.-]*caches?|[\\w.-]*reports?|(?:[\\w.-]*[_-])?(?:build|dist)|bundles?|" +
    "obj|target|coverage|TestResults|storage/framework|" +
    "staticfiles|elm-stuff|zig-out|dist-newstyle|bazel-[^/]*|Carthage|\\.(?:cxx|stack-work|yarn|pnpm-store|bundle))/|" +
    "\\.(?:[cm]?js|map|d\\.[cm]?ts|css|html|[jw]ar|dll|so|dylib|exe|a|lib|pdb|wasm|node|whl|gem|nupkg|apk|aab|ipa|vsix|" +
    "beam|hi|mo|aux|toc|test|lcov|profraw|lock|cache|sock|snap|stamp)$|(?:^|/)(?:coverage|junit|lcov)[^/]*$",
);
const LOCAL_ONLY = /^\.env(?:\.|$)|\.(?:pem|key|p12|jks|keystore|tfstate|tfvars|sqlite3?|db)$/;

/** Build output, dependencies, caches, logs and the like. Give a path from the root, a folder with its slash. */
export function isReplaceable(relative: string): boolean {
  return isDerived(relative) ||
    [LEFTOVER_FOLDER, SCRATCH_FOLDER, LEFTOVER_FILE].some((name) => name.test(relative)) ||
    managerOf(relative) !== undefined;
}

/** Installed packages and caches, which nobody edits or commits. Give a folder with its slash. */
export function isInstalled(path: string): boolean {
  return INSTALLED.test(path);
}

/** Of the files that git tracks, those whose changes come from a tool. A tracked `build/` often holds scripts. */
export function isRegenerated(relative: string): boolean {
  return managerOf(relative) !== undefined || isDerived(relative) && !MIXED_FOLDER.test(relative) ||
    /(?:^|\/)(?:dist|bin\/(?:Debug|Release))\/|\.tsbuildinfo$/.test(relative) || isInstalled(relative);
}

/** Of the files that git ignores, those that come from a tool. Give a folder with its slash. */
export function isIgnoredOutput(relative: string): boolean {
  return IGNORED_OUTPUT.test(relative) && !isLocalOnly(relative);
}

/** Settings, keys and data that git is told to ignore although nothing could make them again. */
export function isLocalOnly(path: string): boolean {
  const name = baseName(path);
  return LOCAL_ONLY.test(name) && !/(?:^|[._-])test/i.test(name);
}

/**
 * Whether a path is something named inside the temporary folder.
 * When the project itself lies deep in that folder, what stands beside it or above it is not scratch.
 */
export function isScratch(path: string, { project, home, env }: World): boolean {
  const isTemp = (place: string) => project.placeOf(place) === "temp";
  if (!isTemp(path) || !isTemp(parentOf(path)) || isInside(path, project.root) || isInside(path, home)) {
    return false;
  }

  const beside = parentOf(project.root);
  if (!isInside(beside, path) || !isTemp(parentOf(beside))) return true;
  const declared = env.TMPDIR?.replace(/\/$/, "") ?? "";
  return [...ancestors(parentOf(path))].some((folder) => samePath(folder, declared));
}
