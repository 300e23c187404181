/** Judges a removal by where it lands. */
import { isInstalled, isReplaceable, isScratch } from "../../analysis/files/disposable.ts";
import { repositoryTop } from "../../analysis/git/repository.ts";
import type { Command, Effect, Finding, Removal } from "../../guard.ts";
import { baseName, isInside, joinPath, parentOf, resolvePath } from "../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import { ask, block } from "../shared/objections.ts";
import { type FileLoss, judgeLoss, onlyCopiesUnder, unpushedHistory } from "../shared/only-copies.ts";
import { atTheFloor, type DestructiveCommandsContext, shown } from "./context.ts";
import { beforeMoves } from "./moves.ts";
import {
  inProject,
  isCache,
  isDisposable,
  isLitter,
  isTempFolder,
  vitalName,
  withoutWildcard,
} from "./places.ts";

const ONLY_YOURS = "Delete only what you made, build output, or a named folder in the temporary folder.";
const WRITE_IT_OUT =
  'Name the folder in the removal itself, and let an empty variable stop it: `"${NAME:?}"/*`.';

export async function judgeRemoval(
  removal: Removal,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  const command = removal.origin.by === "shell" ? removal.origin.command : undefined;
  // git-safety knows what git's own deletions keep, and rmdir takes only empty folders.
  if (command?.program === "git" || command?.program === "rmdir" && !removal.recursive) return;
  const { path, before } = beforeMoves(removal.path, command ?? removal, context);
  const isLink = isKnown(path) && context.files.stat(path, { link: true })?.kind === "link";

  const whole = removal.emptying ?? (isLink ? undefined : path);
  const sweeping = command && judgeVariables(removal, command, context) ||
    whole !== undefined && isKnown(whole) && judgeWholeFolder(whole, removal, context);
  if (sweeping) return sweeping;
  if (!context.isOn("destructive-commands") || isLink || command?.program.startsWith("trash")) return;
  if (!isKnown(path)) return await judgeUnknown(removal, command?.cwd, context);
  if (isDisposable(path, context)) return;

  const relative = inProject(path, context);
  // Seen from WSL or a container, a Windows path looks like a relative one.
  if (relative === undefined || /^[A-Za-z]:(?:\/|$)/.test(relative)) {
    return await judgeOutside(relative ?? path, before, context);
  }
  if (/^\.git(?:\/objects|\/refs)?$/.test(relative) || removal.emptying?.endsWith("/.git")) {
    return askAbout(
      path,
      "This would delete the project's git history, with all that was never pushed.",
      context,
    );
  }
  return await judgeInside(path, relative, removal.recursive, before, context);
}

/** The floor, and the project itself. No option of a project has a say in the first. */
function judgeWholeFolder(
  folder: string,
  { emptying }: Removal,
  context: DestructiveCommandsContext,
): Finding | undefined {
  const doing = emptying === undefined ? "delete" : "delete everything in";
  if (isTempFolder(folder, context)) {
    return askAbout(
      folder,
      `This would ${doing} ${shown(folder, context)}, which other programs use too.`,
      context,
      [],
    );
  }
  const vital = vitalName(folder, context);
  if (vital) return atTheFloor(`This would ${doing} ${vital}.`);
  if (!isInside(folder, context.project.root)) return;
  const name = folder === context.project.root ? "" : `${shown(folder, context)}, which holds `;
  return askAbout(folder, `This would ${doing} ${name}the whole project.`, context);
}

/** A variable that is empty can take a removal further than its path shows. */
function judgeVariables(
  removal: Removal,
  command: Command,
  context: DestructiveCommandsContext,
): Finding | undefined {
  const { path, recursive, emptying, pathIfUnset } = removal;
  if (pathIfUnset && (recursive || emptying !== undefined) && !isTested(path, command, context)) {
    const folder = withoutWildcard(pathIfUnset);
    const vital = vitalName(folder, context);
    const message = `If a variable in ${shown(path, context)} is unset, this deletes ${
      vital ?? "the whole project"
    }.`;
    if (vital) return atTheFloor(message, WRITE_IT_OUT);
    if (isInside(folder, context.project.root)) return block({ message, hint: WRITE_IT_OUT });
  }
  if (emptying === command.cwd && emptying.startsWith(UNKNOWN)) {
    const message = "This empties a folder that cannot be known, and the current one if `cd` goes nowhere.";
    return block({ message, hint: WRITE_IT_OUT });
  }
}

async function judgeInside(
  path: string,
  relative: string,
  recursive: boolean,
  before: Effect,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  const { files, project, situation } = context;
  const kind = files.stat(path)?.kind;
  const isFolder = kind === "folder";
  if (!kind || isFolder && !recursive || isInstalled(`${relative}/`)) return;

  const isHistory = baseName(path) === ".git";
  const top = repositoryTop(path, files);
  // Git may track scripts in a `build` folder. It has no say in a file, or in a clone among the dependencies.
  const looksReplaceable = isReplaceable(isFolder ? `${relative.replace(/\.git$/, "")}/` : relative);
  if (looksReplaceable && (!isFolder || top !== repositoryTop(project.locate(path)?.root ?? path, files))) {
    return;
  }

  const known = isHistory
    ? await unpushedHistory(parentOf(path), context)
    : await onlyCopiesUnder(path, before, context);
  const lost = known ?? (await situation.recoverability()).looseFiles(path);
  return await judgeLoss({
    ...deleting(path, before, context),
    files: lost.filter((file) => !isDisposable(file.path, context)),
    // Where there is no git, every file is an only copy, and removing one is ordinary work.
    isDeliberate: known === undefined && !isFolder,
  }, context);
}

async function judgeOutside(
  path: string,
  before: Effect,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  const { host, situation } = context;
  if (host.isScratchpad(path, context) || isScratch(path, context) || isCache(path, context)) return;
  if (isMadeByThisLine(path, before, context)) return;

  const files = (await situation.recoverability()).looseFiles(path);
  const ownership = await situation.ownership();
  const isOwn = files.length === 0 &&
    (context.files.stat(path) ? await ownership.ofFile(path) !== "user" : await ownership.wrote(path));
  const loss = await judgeLoss({
    ...deleting(path, before, context),
    files,
  }, context);
  if (isOwn || files.length > 0 && loss?.kind !== "objection") return loss;
  return askAbout(path, `This would delete ${shown(path, context)}, which is outside the project.`, context);
}

/** A path with an unknown part lies under the folder that its known start names. */
async function judgeUnknown(
  removal: Removal,
  cwd: string | undefined,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  const start = removal.path.slice(0, removal.path.indexOf(UNKNOWN));
  const sample = `${start}*`;
  if (start === "" || start === joinPath(cwd ?? "", "") || inProject(sample, context)) return;
  if (!isLitter(removal.path) && !isDisposable(sample, context)) {
    return await judgeOutside(sample, removal, context);
  }
}

function deleting(path: string, by: Effect, context: DestructiveCommandsContext): Omit<FileLoss, "files"> {
  const name = shown(path, context);
  return {
    by,
    sweeps: path,
    describe: (names) => `This would delete ${name}${names === name ? "" : `, and with it ${names}`}`,
    act: { verb: "delete", targets: [path] },
    hint: "Remove only the files that you made, by name.",
  };
}

function askAbout(
  path: string,
  message: string,
  context: DestructiveCommandsContext,
  loses = [path],
): Finding {
  return ask({
    message,
    hint: ONLY_YOURS,
    subject: `delete ${path}`,
    act: { verb: "delete", targets: [path] },
    loses: loses.filter((one) => context.files.stat(one)),
  });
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

/** Whether the path does not exist yet and the same command line creates it, as in `mkdir x && rm -r x`. */
function isMadeByThisLine(
  path: string,
  before: Effect,
  { effects, files, home }: DestructiveCommandsContext,
): boolean {
  if (files.stat(path) !== undefined) return false;
  const makesIt = ({ program, args, cwd }: Command) =>
    (program === "mkdir" || program === "touch" || args[0] === "clone") &&
    args.some((arg) => resolvePath(cwd, arg, home) === path);
  return effects.slice(0, effects.indexOf(before)).some((effect) =>
    effect.kind === "change" && effect.path === path || effect.kind === "command" && makesIt(effect)
  );
}
