/** Judges a write that replaces the only copy of a file. It starts git only when much of the file would go. */
import { readableSides } from "../../analysis/edits/changes.ts";
import { isReplaceable, isScratch } from "../../analysis/files/disposable.ts";
import { repositoryTop } from "../../analysis/git/repository.ts";
import { earlierCalls } from "../../analysis/situation/earlier-calls.ts";
import type { Command, FileChange, Finding, UnsavedFile } from "../../guard.ts";
import { baseName, isInside, resolvePath } from "../../shared/paths.ts";
import { judgeLoss } from "../shared/only-copies.ts";
import type { DestructiveCommandsContext } from "./context.ts";
import { missingLines } from "./lines.ts";
import { beforeMoves } from "./moves.ts";
import { isCache, isDisposable } from "./places.ts";

/** An inline script that reads a file and then writes one is taken to edit it. */
const READS = /read|load|parse|get_contents/i;
const INTERPRETER = /^(?:python|pypy|py$|node|bun|deno|tsx|ruby|perl|php|awk)/;

export async function judgeOverwrite(
  change: FileChange,
  context: DestructiveCommandsContext,
): Promise<Finding | undefined> {
  const command = change.origin.by === "shell" ? change.origin.command : undefined;
  const { path, before } = beforeMoves(change.path, command ?? change, context);
  if (isDisposable(path, context) || isScratch(path, context) || isCache(path, context)) return;
  if (context.host.isScratchpad(path, context) || command && isRevision(change, command, context)) return;

  const top = repositoryTop(path, context.files);
  const recoverability = await context.situation.recoverability();
  // A home folder that is a repository is too large to ask git about.
  const unsaved = top === undefined || isInside(top, context.home)
    ? undefined
    : await recoverability.unsavedWork(path, before);
  const [file] = unsaved
    ? [...unsaved.under(path), ...unsaved.ignoredUnder(path)]
    : recoverability.looseFiles(path);
  if (!file) return;
  const lost = await linesOnlyIn(file, change, context);
  if (lost?.length === 0) return;

  const isEmptied = command !== undefined && readsWhatItEmpties(command, path, context);
  return await judgeLoss({
    files: [file],
    by: before,
    describe: (name) =>
      isEmptied
        ? `The shell would empty ${name} before ${command.program} reads it`
        : `This would overwrite ${name}`,
    act: { verb: "overwrite" },
    hint: isEmptied
      ? "Write to another file, then move that into place."
      : "Add to the file or edit it, or write to a new one.",
    isDeliberate: !isEmptied && await isDeliberate(change, lost, command, context),
  }, context);
}

/** The lines that neither the new text nor git would have. Undefined when the new text is not known. */
async function linesOnlyIn(
  file: UnsavedFile,
  change: FileChange,
  { files, git }: DestructiveCommandsContext,
): Promise<string[] | undefined> {
  const { before, after } = readableSides(change, files);
  if (after === undefined) return undefined;
  const committed = file.state === "modified" ? await git.committed(file.path) : undefined;
  return missingLines(before, `${after}\n${committed ?? ""}`);
}

/** The new text is made from the old, as in `sort a > tmp && mv tmp a`. git-safety judges `git show`. */
function isRevision(
  { path, after, source }: FileChange,
  command: Command,
  context: DestructiveCommandsContext,
): boolean {
  if (command.program === "git" && command.args.includes("show")) return true;
  if (readsWhatItEmpties(command, path, context)) return false;
  if (after === undefined && INTERPRETER.test(command.program)) return READS.test(command.script.text);
  const earlier = context.effects.slice(0, context.effects.indexOf(command));
  const isDerived = source === undefined
    ? after === undefined || command.program === "sponge"
    : earlier.some((effect) => effect.kind === "change" && effect.path === source);
  return isDerived && earlier.some((effect) => effect.kind === "command" && names(effect, path));
}

/** `sort a > a`, or `cat a | sort > a`. */
function readsWhatItEmpties(
  command: Command,
  path: string,
  { effects }: DestructiveCommandsContext,
): boolean {
  const { output } = command;
  if (output.kind !== "file" || output.path !== path) return false;
  const feeds = (reader: Command): boolean =>
    names(reader, path) ||
    effects.some((one) => one.kind === "command" && one.output === reader.pipe && feeds(one));
  return feeds(command);
}

function names({ args, inputs, cwd }: Command, path: string): boolean {
  return inputs.includes(path) || args.some((arg) => resolvePath(cwd, arg) === path);
}

/** Putting a backup back, writing a program's output again, or rewriting what the agent has read. */
async function isDeliberate(
  change: FileChange,
  lost: string[] | undefined,
  command: Command | undefined,
  context: DestructiveCommandsContext,
): Promise<boolean> {
  const { path, source } = change;
  if (source !== undefined) return isScratch(source, context) || isReplaceable(baseName(source));
  if (lost === undefined) {
    return context.project.locate(path) !== undefined && !(command && writesNoise(command));
  }
  if (change.after!.length < change.before.length / 4) return false;

  const outputs = (await earlierCalls(["read", "shell"], context)).map(({ result }) => result.output);
  const samples = [lost[0], lost[lost.length >> 1], lost.at(-1)!];
  return samples.every((line) => outputs.some((output) => output.includes(line)));
}

function writesNoise({ program, args }: Command): boolean {
  return program === "shred" || args.some((arg) => /^(?:if=)?\/dev\/(?:zero|u?random)$/.test(arg));
}
