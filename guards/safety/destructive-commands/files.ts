/** Judges removals, moves and writes by where they land. */
import { matchesGlob } from "../../analysis/globs.ts";
import { isInside, joinPath, parentOf, relativeTo, resolvePath } from "../../analysis/paths.ts";
import { isKnown, quote, UNKNOWN } from "../../analysis/text.ts";
import { isReplaceable, isScratch } from "../../analysis/worth.ts";
import type { Command, FileChange, Finding, Move, Removal } from "../../guard.ts";
import { objection, type Scene } from "./loss.ts";
import { isCache, isDisk, vitalName } from "./places.ts";

const ONLY_YOURS =
  "Delete only what you made: files by name, build output, or a named folder in the temporary folder.";
const ACCOUNTS_AND_KEYS =
  /^(?:\/private)?\/etc\/(?:passwd|shadow|group|sudoers|fstab)$|^\/boot\/|\/\.ssh\/id_[^/.]+$/;

export async function judgeRemoval(
  removal: Removal,
  command: Command,
  scene: Scene,
): Promise<Finding | undefined> {
  // git-safety knows what git's own deletions keep, and rmdir takes only empty folders.
  if (command.program === "git" || command.program === "rmdir" && !removal.recursive) return;
  const { path, emptying, pathIfUnset } = removal;

  const ifUnset = pathIfUnset && vitalName(pathIfUnset.replace(/(?<=.)\/\*$|(?<=^\/)\*$/, ""), scene);
  if (ifUnset && (removal.recursive || emptying !== undefined)) {
    return objection(
      `If a variable in ${shown(path, scene)} is unset, this deletes ${ifUnset}.`,
      'Write the path out, or make the shell stop on an empty variable: `"${NAME:?}"`.',
    );
  }
  const emptied = emptying !== undefined && isKnown(emptying) && vitalName(emptying, scene);
  if (emptied) return objection(`This deletes everything in ${named(emptying, emptied, scene)}.`, ONLY_YOURS);
  if (!isKnown(path)) return judgeUnknown(path, command, scene);

  const found = placeBeforeMoves(path, removal, scene);
  if (isDisposable(found, scene)) return;
  const kind = scene.files.stat(found, { link: true })?.kind;
  if (kind === "link") return;
  const vital = vitalName(found, scene);
  if (vital) return objection(`This deletes ${named(found, vital, scene)}.`, ONLY_YOURS);

  if (command.program.startsWith("trash")) return;

  const relative = scene.project.locate(found)?.relative;
  if (relative === undefined) return judgeOutside(found, scene);
  if (relative === ".git") return objection("This deletes .git, which holds the project's history.");
  if (kind === undefined || isReplaceable(kind === "folder" ? `${relative}/` : relative)) return;
  if (kind === "folder" ? !removal.recursive : isNamed(removal, command)) return;
  const { judgeWork } = await import("./work.ts");
  return await judgeWork({ ...removal, path }, kind === "folder", command, scene);
}

function judgeOutside(path: string, scene: Scene): Finding | undefined {
  if (isScratch(path, scene) || isCache(path, scene) || isMadeByThisLine(path, scene)) return;
  return objection(`This deletes ${shown(path, scene)}, which is outside the project.`, ONLY_YOURS);
}

/** A path with an unknown part lies under the folder that its known start names. */
function judgeUnknown(path: string, command: Command, scene: Scene): Finding | undefined {
  const start = path.slice(0, path.indexOf(UNKNOWN));
  if (start === "" || start === joinPath(command.cwd, "") || scene.project.locate(`${start}x`)) return;
  const sample = `${start}*`;
  return isDisposable(sample, scene) ? undefined : judgeOutside(sample, scene);
}

/** A file that a person typed the name of, rather than one that a wildcard or a search turned up. */
function isNamed({ path, emptying }: Removal, command: Command): boolean {
  if (emptying !== undefined || isSearch(command)) return false;
  return !/[*?]/.test(command.text) || command.text.includes(path.slice(parentOf(path).length + 1));
}

export function isSearch({ program, wrappers }: Command): boolean {
  return [program, ...wrappers].some((name) => ["find", "fd", "xargs", "rsync"].includes(name));
}

/** Moving a folder somewhere harmless and deleting it there loses the same as deleting it. */
function placeBeforeMoves(path: string, removal: Removal, { effects }: Scene): string {
  const moves = effects.filter((effect) => effect.kind === "move");
  const move = moves.findLast((move) =>
    isInside(move.to, path) && effects.indexOf(move) < effects.indexOf(removal)
  );
  return move && isKnown(move.from) ? resolvePath(move.from, relativeTo(move.to, path)!) : path;
}

function isMadeByThisLine(path: string, { effects, files, home }: Scene): boolean {
  if (files.stat(path) !== undefined) return false;
  return effects.some((effect) =>
    effect.kind === "change" && effect.path === path ||
    effect.kind === "command" && effect.program === "mkdir" &&
      effect.args.some((arg) => resolvePath(effect.cwd, arg, home) === path) &&
      !effects.slice(0, effects.indexOf(effect)).some((earlier) =>
        earlier.kind === "removal" && earlier.path === path
      )
  );
}

export function isDisposable(path: string, { options, project, home }: Scene): boolean {
  const isFolder = (entry: string) => /^(?:[~/]|[A-Za-z]:)/.test(entry);
  const relative = project.locate(path)?.relative;
  return relative === undefined
    ? options.disposable.some((entry) => isFolder(entry) && isInside(resolvePath(home, entry, home), path))
    : matchesGlob(options.disposable, relative);
}

export function judgeMove({ from, to }: Move, scene: Scene): Finding | undefined {
  if (to === "/dev/null") return objection(`Moving ${shown(from, scene)} to /dev/null destroys it.`);
  const vital = isKnown(from) && vitalName(from, scene);
  return vital ? objection(`This moves ${named(from, vital, scene)} away.`) : undefined;
}

export function judgeWrite(change: FileChange, scene: Scene): Finding | undefined {
  const { path, spelled, how, existed } = change;
  if (isDisk(spelled) || isDisk(path)) {
    return objection(`This writes over the device ${quote(spelled)}.`, "Write to an image file instead.");
  }
  if (how !== "overwrite" || !existed || isDisposable(path, scene)) return;
  if (ACCOUNTS_AND_KEYS.test(path)) {
    return objection(`This replaces ${shown(path, scene)}, which cannot be made again.`);
  }

  const file = scene.files.stat(path);
  const isKept = file?.kind === "file" && file.size > 0 && !isCache(path, scene) &&
    !/\.(?:log|out|pid)$/.test(path);
  if (isKept && change.after === "") {
    return objection(`This empties ${shown(path, scene)}, which is outside the project.`);
  }
}

function named(path: string, name: string, scene: Scene): string {
  return /^the /.test(name) ? name : `${shown(path, scene)}, ${name}`;
}

function shown(path: string, { project }: Scene): string {
  return quote(project.show(path));
}
