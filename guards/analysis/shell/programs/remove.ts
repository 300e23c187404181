/** Programs that remove files, or make empty ones. */
import { readArguments } from "../../../shared/getopt.ts";
import { ancestors } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { removePath, writeFile } from "../files.ts";
import { movedTo, pathOf, type Program, type ProgramRun } from "../state.ts";
import { UNKNOWN_STREAM } from "../streams.ts";

export const programs: Record<string, Program> = {
  rm,
  grm: rm,
  srm: rm,
  wipe: rm,
  unlink: rm,
  rimraf: removeTrees,
  "del-cli": removeTrees,
  trash: removeTrees,
  "trash-put": removeTrees,

  /** It only ever removes an empty folder. */
  rmdir(run) {
    for (const word of readArguments(run.args).operands) removePath(run, word, false);
  },

  shred(run) {
    const { operands, has } = readArguments(run.args, { valued: "n s iterations size random-source" });
    for (const word of operands) {
      if (has("u", "remove")) removePath(run, word, false);
      else writeFile(run, word, "overwrite", UNKNOWN_STREAM);
    }
  },

  tar(run) {
    const { operands, has, value } = readArguments(run.args, { valued: "f C file directory exclude" });
    // In `tar czf out.tgz …`, the first two words are the options and the archive.
    const packed = run.args[0]?.startsWith("-") ? operands : operands.slice(2);
    const inner = movedTo(run, value("C", "directory") ?? ".");
    for (const word of has("remove-files") ? packed : []) removePath(inner, word, true);
    return UNKNOWN_STREAM;
  },

  zip(run) {
    const { operands, has } = readArguments(run.args, { valued: "x i P" });
    for (const word of has("m", "move") ? operands.slice(1) : []) removePath(run, word, has("r"));
    return UNKNOWN_STREAM;
  },

  mkdir(run) {
    for (const word of readArguments(run.args, { valued: "m mode" }).operands) makeFolder(run, word);
  },

  touch(run) {
    const { disk } = run.analysis;
    const { operands, has } = readArguments(run.args, { valued: "d r t date reference" });
    for (const path of has("c", "no-create") ? [] : operands.map((word) => disk.real(pathOf(run, word)))) {
      if (!disk.kind(path)) disk.plan(path, { kind: "file" });
    }
  },
};

export function makeFolder(run: ProgramRun, word: string): void {
  const { disk } = run.analysis;
  const path = disk.real(pathOf(run, word));
  for (const folder of isKnown(path) ? ancestors(path) : []) {
    if (disk.kind(folder)) return;
    disk.plan(folder, { kind: "folder" });
  }
}

function rm(run: ProgramRun): void {
  const { operands, has, options } = readArguments(run.args);
  if (has("help", "version")) return;
  // A long option may be shortened.
  const recursive = has("R") || options.some(({ name }) => name !== "" && "recursive".startsWith(name));
  for (const word of operands) removePath(run, word, recursive);
}

/** `rimraf` and the like, which remove recursively and expand quoted wildcards themselves. */
async function removeTrees(run: ProgramRun): Promise<void> {
  const { operands, has } = readArguments(run.args);
  if (has("help", "version", "dry-run")) return;
  const { globWord } = await import("../words/glob.ts");
  const emptying = new Map(run.emptying);
  for (const word of operands.flatMap((operand) => globWord(operand, run, emptying))) {
    removePath({ ...run, emptying }, word, true);
  }
}
