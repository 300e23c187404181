/** Which of the files under a folder a search passes over. */
import type { Command, World } from "../../guard.ts";
import { baseName, relativeTo, resolvePath } from "../../shared/paths.ts";
import { readSearch } from "./operands.ts";
import { nameOf, SEARCHERS } from "./programs.ts";

export interface SearchScope {
  folder: string;
  /** As in a .gitignore: a file has to match one, if there are any, and none that starts with `!`. */
  globs: string[];
  skipsHidden: boolean;
  skipsIgnored: boolean;
}

export async function isSearched(path: string, selection: SearchScope, { git }: World): Promise<boolean> {
  const { matchesGlob } = await import("../../shared/globs.ts");
  const relative = relativeTo(selection.folder, path) ?? baseName(path);
  const wanted = selection.globs.filter((glob) => !glob.startsWith("!"));
  const unwanted = selection.globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  if (matchesGlob(unwanted, relative)) return false;
  // A glob that names a file brings it back, hidden or ignored.
  if (wanted.length > 0) return matchesGlob(wanted, relative);
  if (selection.skipsHidden && /(?:^|\/)\./.test(relative)) return false;
  return !selection.skipsIgnored || !await git.isIgnored(path);
}

/** Of the files that a command may read, those that it names, or that its search does reach. */
export async function withoutSkipped<Found extends { path: string }>(
  files: Found[],
  command: Command,
  world: World,
): Promise<Found[]> {
  if (files.length === 0 || !SEARCHERS.has(nameOf(command))) return files;
  const { given: { has, values, options }, operands } = readSearch(command);
  const roots = (operands.length > 0 ? operands : ["."]).map((word) =>
    resolvePath(command.cwd, word, world.home)
  );
  const skips = /^(?:rg|ag)$/.test(command.program);
  const unrestricted = options.filter(({ name }) => name === "u" || name === "unrestricted").length;
  const globs = [
    ...values("include", "g", "glob", "iglob"),
    ...values("t", "type").map((type) => `*.${type}`),
    ...values("exclude", "exclude-dir").map((glob) => `!${glob}`),
  ];
  const reached = [];
  for (const file of files) {
    const folder = roots.find((root) => relativeTo(root, file.path));
    const selection = {
      folder: folder ?? "",
      globs,
      skipsHidden: skips && unrestricted < 2 && !has("hidden", "."),
      skipsIgnored: skips && unrestricted < 1 && !has("no-ignore", "no-ignore-vcs"),
    };
    if (!folder || roots.includes(file.path) || await isSearched(file.path, selection, world)) {
      reached.push(file);
    }
  }
  return reached;
}
