/** What a recorded call tells of the disk: how it found the files, and how it left them. */
import { applyHunks } from "../../guards/analysis/edits/patch/hunks.ts";
import { readSections } from "../../guards/analysis/edits/patch/sections.ts";
import { type GitCall, readGitCall } from "../../guards/analysis/git/call.ts";
import { isPredictable } from "../../guards/analysis/situation/ownership/activity.ts";
import type { Call, CallResult, EditAction, Effect, World } from "../../guards/guard.ts";
import { resolvePath } from "../../guards/shared/paths.ts";
import { isKnown, normalizeText } from "../../guards/shared/text.ts";
import type { PastDisk } from "./disk.ts";

const CAT = /^cat +(["']?)([\w./~@][\w./@+-]*)\1\s*$/;

/** Before a call is judged. A text that the call's edit does not fit was not the text of that time. */
export function noteFilesFound(
  { action }: Call,
  result: CallResult | undefined,
  disk: PastDisk,
  world: World,
): void {
  const pathOf = (path: string) => world.files.real(resolvePath(world.cwd, path, world.home));
  if (action.kind === "shell") {
    const shown = CAT.exec(action.script)?.[2];
    if (shown && !action.cwd && result?.status === "ok" && !result.cut) {
      disk.show(pathOf(shown), normalizeText(result.output));
    }
  } else if (result?.status === "failed") return;
  else if (action.kind === "patch") {
    for (const { verb, path, hunks } of readSections(action.text)) {
      const text = disk.textOf(pathOf(path));
      const fits = typeof text === "string" && applyHunks(text, hunks, world) !== undefined;
      if (verb === "Add" ? !disk.stat(pathOf(path)) : !fits) {
        disk.show(pathOf(path), verb === "Add" ? null : undefined);
      }
    }
  } else if ("path" in action) {
    const path = pathOf(action.path);
    if (result?.original !== undefined) disk.show(path, result.original && normalizeText(result.original));
    else if (action.kind === "edit" && !editFits(action, disk.textOf(path))) disk.show(path, undefined);
    else if (action.kind === "read" && result?.status === "ok" && !disk.stat(path)) {
      disk.show(path, undefined);
    }
  }
}

function editFits({ replacements: [first] }: EditAction, text: string | null | undefined): boolean {
  return text !== undefined && (text ?? "").includes(normalizeText(first?.old ?? ""));
}

/** The files that a call writes, and of which nothing says whether they were there. */
export function unseenTargets(effects: readonly Effect[], disk: PastDisk, { project }: World): string[] {
  return effects.filter((effect) => effect.kind === "change").filter(({ path, how }) => {
    if (!isKnown(path) || disk.hasSeen(path)) return false;
    const isNew = how === "overwrite" && (project.placeOf(path) === "temp" || disk.isIgnored(path) === false);
    return !isNew;
  }).map(({ path }) => path);
}

/** After a call is judged. */
export function noteFilesLeft(
  { action }: Call,
  result: CallResult | undefined,
  effects: readonly Effect[],
  disk: PastDisk,
): void {
  if (!result || result.status === "refused" || result.status === "failed" && action.kind !== "shell") return;
  const commands = effects.filter((effect) => effect.kind === "command");
  disk.apply(effects, result.status !== "failed" && result.status !== "interrupted");
  disk.hasRunPrograms ||= !commands.every(isPredictable) || action.kind === "spawn";
  for (const call of commands.flatMap((command) => readGitCall(command) ?? [])) {
    for (const path of rewrittenBy(call, disk.top)) disk.forgetChanges(path);
  }
}

/** Where git replaces uncommitted text. A change of branch carries that along. */
function rewrittenBy({ subcommand, flags, cwd }: GitCall, top: string): string[] {
  const isStashing = subcommand === "stash" && !/^(?:list|show|drop|clear)$/.test(flags.operands[0]);
  if (isStashing || subcommand === "clean" || subcommand === "reset" && flags.has("hard")) return [top];
  const restores = subcommand === "restore" && (flags.has("worktree") || !flags.has("staged"));
  return restores || subcommand === "checkout" ? flags.operands.map((path) => resolvePath(cwd, path)) : [];
}
