/** Programs that copy, move and link files. */
import { type Arguments, readArguments } from "../../../shared/getopt.ts";
import { baseName, isInside, joinPath, parentOf } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { isFileName, openFile, removePath, writeFile } from "../files.ts";
import { movedTo, pathOf, type Program, type ProgramRun } from "../state.ts";
import { settle } from "../streams.ts";
import { walk } from "../words/walk.ts";

const VALUED = "t S target-directory suffix";

/** Copying a folder records a change for every file that it overwrites, and for at most this many new ones. */
const MAX_NEW_FILES = 200;

export const programs: Record<string, Program> = {
  cp: (run) => copyAll(run, readArguments(run.args, { valued: VALUED })),

  install(run) {
    const given = readArguments(run.args, { valued: `${VALUED} m o g mode owner group` });
    if (!given.has("d", "directory")) return copyAll(run, given);
  },

  mv(run) {
    for (const [from, to] of pairsOf(run, readArguments(run.args, { valued: VALUED }))) {
      movePath(run, from, to);
    }
  },

  ln(run) {
    const { disk } = run.analysis;
    const given = readArguments(run.args, { valued: VALUED });
    if (given.operands.length === 1) given.operands.push(".");
    if (given.has("n", "h")) given.options.splice(0, Infinity, ...given.options.map(asNoFolder));
    for (const [from, to] of pairsOf(run, given)) {
      if (disk.kind(to) && !given.has("f", "force")) continue;
      const relative = given.has("s", "symbolic") && !given.has("r", "relative");
      const target = disk.real(pathOf(relative ? movedTo(run, parentOf(to)) : run, from));
      if (disk.kind(to) !== "folder") writeFile(run, to, "overwrite", disk.open(target));
      disk.plan(disk.entry(to), { kind: "link", target });
    }
  },

  async rsync(run) {
    const given = readArguments(run.args, {
      valued: "e f rsh filter exclude include exclude-from files-from chmod",
    });
    const target = given.operands.at(-1);
    if (given.has("n", "dry-run", "list-only") || given.operands.length < 2 || isRemote(target!)) return;
    for (const from of given.operands.slice(0, -1)) {
      const intoFolder = target!.endsWith("/") ||
        [from, target!].some((word) => kindOf(run, word) === "folder");
      const to = pathOf(
        run,
        intoFolder && !/(?:^|\/)\.?$/.test(from) ? joinPath(target!, baseName(from)) : target!,
      );
      const { wildcardMatcher } = await import("../words/wildcards.ts");
      const excluded = given.values("exclude").map((pattern) =>
        wildcardMatcher(pattern.replace(/^\/|\/$/g, ""))
      );
      const skips = (relative: string) =>
        excluded.some((matches) => matches(relative) || matches(baseName(relative)));
      if (given.options.some(({ name }) => /^del(?:ete|$)/.test(name))) removeExtras(run, from, to, skips);
      if (!isRemote(from)) await copyPath(run, from, to, skips);
      if (given.has("remove-source-files") && !isRemote(from)) removePath(run, from, true);
    }
  },

  /** What it does on this machine. `sync`, `copy` and `move` treat a folder as `rsync` does one with a final slash. */
  async rclone(run) {
    const given = readArguments(run.args, { valued: "config transfers checkers log-file log-level exclude" });
    const [verb, from, target] = given.operands;
    // With a filter or a backup folder, what goes is not known.
    const isPartial = given.options.some(({ name }) =>
      /^(?:filter|include|files-from|backup-dir|min-|max-)/.test(name)
    );
    if (given.has("n", "dry-run") || isPartial || from === undefined) return;
    if (verb === "deletefile" && !isRemote(from)) return removePath(run, from, false);
    if (!/^(?:sync|copy|move)$/.test(verb) || target === undefined || isRemote(target)) return;
    const args = [
      ...verb === "sync" ? ["--delete"] : [],
      ...given.values("exclude").map((pattern) => `--exclude=${pattern.replace(/\/\*\*$/, "")}`),
      kindOf(run, from) === "file" ? from : joinPath(from, ""),
      joinPath(target, ""),
    ];
    await programs.rsync({ ...run, args });
  },

  /** `robocopy FROM TO /MIR` is Windows's `rsync --delete`. Git Bash doubles the slash of a switch. */
  async robocopy(run) {
    const [from, target, ...rest] = run.args;
    const switches = rest.map((arg) => arg.replace(/^\/\//, "/").toUpperCase());
    if (target === undefined || switches.includes("/L")) return;
    const [to, excluded] = [
      pathOf(run, target),
      rest.slice(switches.findIndex((arg) => /^\/X[DF]$/.test(arg)) + 1),
    ];
    const skips = (relative: string) => excluded.includes(baseName(relative));
    if (switches.includes("/MIR") || switches.includes("/PURGE")) removeExtras(run, from, to, skips);
    // Names before the first switch narrow the copy to those files.
    if (switches[0]?.startsWith("/") ?? true) await copyPath(run, from, to, skips);
  },
};

/** `to` is the new path itself, not the folder that it goes into. */
export function movePath(run: ProgramRun, word: string, to: string): void {
  if (!isFileName(run, to)) return removePath(run, word, true);
  const { disk, effects, world: { project } } = run.analysis;
  const from = disk.entry(pathOf(run, word));
  const target = disk.entry(to);
  if (from === target) return;
  effects.push({ kind: "move", from, to: target, origin: { by: "shell", command: run.command } });

  // A move is also a write if it replaces a file, or brings in text that is new or from outside the project.
  const arrives = disk.lastChange(from) || project.locate(target) && !project.locate(from);
  if (disk.kind(from) !== "folder" && (disk.kind(target) === "file" || arrives)) {
    writeFile(run, target, "overwrite", disk.open(from));
  } else disk.plan(target, { kind: "copy", of: from });
  disk.plan(from, { kind: "gone" });
}

/** `to` is the new path itself, not the folder that it goes into. */
export async function copyPath(
  run: ProgramRun,
  word: string,
  to: string,
  skips = (_relative: string) => false,
): Promise<void> {
  const { disk, world: { project } } = run.analysis;
  const from = pathOf(run, word);
  if (disk.kind(from) !== "folder") return writeFile(run, to, "overwrite", await settle(openFile(run, word)));

  const existed = disk.kind(to) !== undefined;
  const worthListing = isKnown(to) && project.placeOf(to) !== "temp" && !isInside(from, to);
  let added = 0;
  for (const { kind, relative } of worthListing ? walk(disk, from, ({ relative }) => !skips(relative)) : []) {
    const target = joinPath(to, relative);
    if (kind === "file" && !skips(relative) && (existed && disk.kind(target) || ++added <= MAX_NEW_FILES)) {
      writeFile(run, target, "overwrite", disk.open(joinPath(from, relative)));
    } else if (!existed && added > MAX_NEW_FILES) break;
  }
  if (!existed) disk.plan(disk.real(to), { kind: "copy", of: disk.real(from) });
}

/** Pairs sources with destinations: `cp a b dir` gives `a → dir/a` and `b → dir/b`. Leaves out what `-n` skips. */
export function pairsOf(run: ProgramRun, { operands, has, value }: Arguments): [from: string, to: string][] {
  const folder = value("t", "target-directory");
  const target = folder ?? operands.at(-1);
  if (target === undefined || has("help", "version")) return [];
  const sources = folder === undefined ? operands.slice(0, -1) : operands;
  const intoFolder = !has("T", "no-target-directory") &&
    (folder !== undefined || sources.length > 1 || kindOf(run, target) === "folder" ||
      target.endsWith("/") && kindOf(run, sources[0] ?? "") !== "folder");
  return sources
    .map((from): [string, string] => {
      const name = baseName(from.replace(/\/$/, ""));
      return [from, pathOf(run, intoFolder ? joinPath(target, name) : target)];
    })
    .filter(([, to]) =>
      !(has("n", "no-clobber") || value("update") === "none") || !run.analysis.disk.kind(to)
    );
}

async function copyAll(run: ProgramRun, given: Arguments): Promise<void> {
  for (const [from, to] of pairsOf(run, given)) await copyPath(run, from, to);
}

/** What `rsync --delete` removes: all that the target holds and the source lacks. */
function removeExtras(run: ProgramRun, word: string, to: string, skips: (relative: string) => boolean): void {
  const { disk, world: { project } } = run.analysis;
  const from = pathOf(run, word);
  const comparable = !isRemote(word) && isKnown(from) && isKnown(to) && project.locate(to) !== undefined;
  if (!comparable) return removePath({ ...run, emptying: new Map([[to, to]]) }, to, true);

  const inSource = ({ relative }: { relative: string }) => disk.kind(joinPath(from, relative)) !== undefined;
  const extras = [...walk(disk, to, inSource)].filter((entry) => !inSource(entry) && !skips(entry.relative));
  for (const { relative } of extras) removePath(run, joinPath(to, relative), true);
}

/** For `ln`, `-n` means that a link to a folder is replaced, not entered. */
function asNoFolder(option: Arguments["options"][number]): Arguments["options"][number] {
  return option.name === "n" || option.name === "h" ? { name: "T" } : option;
}

function kindOf(run: ProgramRun, word: string): string | undefined {
  return run.analysis.disk.kind(pathOf(run, word));
}

function isRemote(word: string): boolean {
  return /^[^/]{2,}:/.test(word);
}
