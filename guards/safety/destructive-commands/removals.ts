/** Judges a removal by where it lands. */
import { repositoryTop } from "../../analysis/git/repository.ts";
import { baseName, isInside, joinPath, relativeTo, resolvePath } from "../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import { isInstalled, isReplaceable, isScratch } from "../../analysis/files/disposable.ts";
import type { Command, Effect, Finding, Move, Removal } from "../../guard.ts";
import { type DestructiveCommandsContext, objection, shown } from "./loss.ts";
import { isCache, isDisposable, isLitter, vitalName, withoutWildcard } from "./places.ts";
import type { RemovalTarget } from "./work.ts";

const ONLY_YOURS =
  "Delete only what you made: files by name, build output, or a named folder in the temporary folder.";
const WRITE_IT_OUT =
  'Name the folder in the removal itself, and let an empty variable stop it: `"${NAME:?}"/*`.';

export async function judgeRemoval(
  removal: Removal,
  command: Command,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  // git-safety knows what git's own deletions keep, and rmdir takes only empty folders.
  if (command.program === "git" || command.program === "rmdir" && !removal.recursive) return;
  const reach = judgeReach(removal, command, context);
  if (reach) return reach;
  if (!isKnown(removal.path)) return judgeUnknown(removal, command, context);

  const path = placeBeforeMoves(removal, context);
  const kind = context.files.stat(path, { link: true })?.kind;
  if (kind === "link" || isDisposable(path, context)) return;
  const vital = vitalName(path, context);
  if (vital) return objection(`This deletes ${vital}.`, ONLY_YOURS);
  if (command.program.startsWith("trash")) return;

  const relative = inProject(path, context);
  if (relative === undefined) return judgeOutside(path, removal, context);
  // Seen from WSL or a container, a Windows path looks like a relative one.
  if (/^[A-Za-z]:(?:\/|$)/.test(relative)) return judgeOutside(relative, removal, context);
  if (relative === ".git" || removal.emptying?.endsWith("/.git")) {
    return objection("This deletes .git, which holds the project's history.");
  }
  if (kind === undefined || isInstalled(`${relative}/`)) return;
  const target = kind === "folder" ? folderAtRisk(removal, relative) : fileAtRisk(removal, relative, command);
  return target && await (await import("./work.ts")).judgeWork(target, command, context);
}

/** A wildcard, or a variable that is empty, can take a removal further than its path shows. */
function judgeReach(
  removal: Removal,
  command: Command,
  context: DestructiveCommandsContext,
): Finding | undefined {
  const { path, recursive, emptying, pathIfUnset } = removal;
  const ifUnset = pathIfUnset && vitalName(withoutWildcard(pathIfUnset), context);
  if (ifUnset && (recursive || emptying !== undefined) && !isTested(path, command, context)) {
    return objection(
      `If a variable in ${shown(path, context)} is unset, this deletes ${ifUnset}.`,
      WRITE_IT_OUT,
    );
  }
  if (emptying === undefined) return;
  const emptied = isKnown(emptying) && vitalName(emptying, context);
  if (emptied) return objection(`This deletes everything in ${emptied}.`, ONLY_YOURS);
  if (emptying === command.cwd && emptying.startsWith(UNKNOWN)) {
    return objection(
      "This empties a folder that cannot be known, and the current one if `cd` goes nowhere.",
      WRITE_IT_OUT,
    );
  }
}

function folderAtRisk({ path, recursive }: Removal, relative: string): RemovalTarget | undefined {
  const looksReplaceable = isReplaceable(`${relative}/`);
  // Package managers keep clones among the dependencies.
  if (!recursive || looksReplaceable && baseName(path) === ".git") return;
  return { path, isFolder: true, isSweep: true, looksReplaceable };
}

function fileAtRisk(
  { path, emptying }: Removal,
  relative: string,
  command: Command,
): RemovalTarget | undefined {
  const isSweep = emptying !== undefined || isSearch(command);
  if (isReplaceable(relative) || !isSweep && isNamed(path, command)) return;
  return { path, isFolder: false, isSweep, looksReplaceable: false };
}

/** When the project is one package of a larger repository, git can answer for the other packages too. */
function inProject(path: string, { project, files, home }: DestructiveCommandsContext): string | undefined {
  const relative = project.locate(path)?.relative;
  if (relative !== undefined) return relative;
  const top = repositoryTop(project.root, files);
  return top === undefined || isInside(top, home) ? undefined : relativeTo(top, path);
}

function judgeOutside(
  path: string,
  removal: Removal,
  context: DestructiveCommandsContext,
): Finding | undefined {
  if (context.host.isScratchpad(path, context)) return;
  if (isScratch(path, context) || isCache(path, context) || isMadeByThisLine(path, removal, context)) return;
  return objection(`This deletes ${shown(path, context)}, which is outside the project.`, ONLY_YOURS);
}

/** A path with an unknown part lies under the folder that its known start names. */
function judgeUnknown(
  removal: Removal,
  command: Command,
  context: DestructiveCommandsContext,
): Finding | undefined {
  const { path } = removal;
  const start = path.slice(0, path.indexOf(UNKNOWN));
  const sample = `${start}*`;
  if (start === "" || start === joinPath(command.cwd, "") || inProject(sample, context)) return;
  return isLitter(path) || isDisposable(sample, context) ? undefined : judgeOutside(sample, removal, context);
}

/** An earlier `[ -n "$DIR" ]` or `[ -d "$DIR" ]` has already dealt with an empty variable. */
function isTested(path: string, command: Command, { effects }: DestructiveCommandsContext): boolean {
  const variableIn = (word: string) => /\0\$\{?(\w+)/.exec(word)?.[1];
  const name = variableIn(path);
  return name !== undefined &&
    effects.slice(0, effects.indexOf(command)).some((effect) =>
      effect.kind === "command" && ["test", "[", "[["].includes(effect.program) &&
      effect.args.map(variableIn).includes(name)
    );
}

/** A file that a person typed the name of, rather than one that a wildcard or a search turned up. */
function isNamed(path: string, { text }: Command): boolean {
  return !/[*?]/.test(text) || text.includes(baseName(path));
}

function isSearch({ program, wrappers }: Command): boolean {
  return [program, ...wrappers].some((name) => ["find", "fd", "xargs", "rsync"].includes(name));
}

/** A search can bring many thousands of removals, so a line's moves are picked out once. */
const movesOf = memoizeWeak((effects: readonly Effect[]): Move[] =>
  effects.filter((effect) => effect.kind === "move")
);

/** Moving a folder somewhere harmless and deleting it there loses the same as deleting it. */
function placeBeforeMoves(removal: Removal, { effects }: DestructiveCommandsContext): string {
  const { path } = removal;
  const move = movesOf(effects).findLast((move) =>
    isInside(move.to, path) && effects.indexOf(move) < effects.indexOf(removal)
  );
  return move && isKnown(move.from) ? resolvePath(move.from, relativeTo(move.to, path)!) : path;
}

/** Whether the path does not exist yet and the same command line creates it, as in `mkdir x && rm -r x`. */
function isMadeByThisLine(
  path: string,
  removal: Removal,
  { effects, files, home }: DestructiveCommandsContext,
): boolean {
  if (files.stat(path) !== undefined) return false;
  const makesIt = ({ program, args, cwd }: Command) =>
    (program === "mkdir" || args[0] === "clone") && args.some((arg) => resolvePath(cwd, arg, home) === path);
  return effects.slice(0, effects.indexOf(removal)).some((effect) =>
    effect.kind === "change" && effect.path === path || effect.kind === "command" && makesIt(effect)
  );
}
