/**
 * The file effects of `git rm`, `mv` and `apply`, and the output of subcommands that are piped on,
 * such as `ls-files`.
 */
import { readArguments } from "../../../shared/getopt.ts";
import { readGitCall } from "../../git/call.ts";
import { ancestors, joinPath } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { removePath } from "../files.ts";
import { pathOf, type Program, type ProgramRun } from "../state.ts";
import { computed, deferred, literal, type Stream, UNKNOWN_STREAM } from "../streams.ts";

/** The only options that are passed on to the real git. */
const LISTING_OPTION = /^(?:--|-[zcmod]+|--(?:cached|modified|others|deleted|exclude-standard|full-name))$/;
const DIFF_OPTION = /^(?:--|-R|-p|-U\d+|--(?:cached|staged|binary|no-color|no-renames))$/;

export const programs: Record<string, Program> = {
  async git(outer) {
    const { subcommand, args, cwd } = readGitCall(outer.command)!;
    const run = { ...outer, scope: { ...outer.scope, cwd } };
    const given = readArguments(args);
    const dry = given.has("n", "dry-run");

    if (subcommand === "rm" && !dry) {
      for (const pathspec of given.operands) {
        for (const word of await matching(run, pathspec)) {
          if (given.has("cached")) untrack(run, word);
          else removePath(run, word, given.has("r"));
        }
      }
    } else if (subcommand === "mv" && !dry) {
      const { movePath, pairsOf } = await import("./copy.ts");
      for (const [from, to] of pairsOf(run, given)) movePath(run, from, to);
    } else if (subcommand === "apply") await (await import("./patch.ts")).gitApply(run, args);
    return isKnown(cwd) && args.every(isKnown) ? printed(run, subcommand, args) : UNKNOWN_STREAM;
  },
};

function untrack(run: ProgramRun, word: string): void {
  const { effects, disk } = run.analysis;
  const origin = { by: "shell", command: run.command } as const;
  if (isKnown(word)) effects.push({ kind: "untracking", path: disk.entry(pathOf(run, word)), origin });
}

function printed(run: ProgramRun, subcommand: string, args: string[]): Stream {
  const { disk, world: { git } } = run.analysis;
  const { cwd } = run.scope;
  const ask = (words: string[], separator = "\0") =>
    deferred(async () => {
      const output = await git.run(words, { cwd });
      return computed(() => output?.replaceAll(separator, "\n"));
    });

  if (subcommand === "rev-parse" && args.join() === "--show-toplevel") {
    const top = [...ancestors(cwd)].find((folder) => disk.kind(joinPath(folder, ".git")));
    return top === undefined ? UNKNOWN_STREAM : { ...literal(`${top}\n`), supplied: "" };
  }
  if (subcommand === "ls-files" && args.every((arg) => !arg.startsWith("-") || LISTING_OPTION.test(arg))) {
    return ask(["ls-files", "-z", ...args]);
  }
  if (subcommand === "grep") {
    return deferred(async () =>
      await (await import("./grep.ts")).programs.other({ ...run, args: ["-r", ...args] }) ?? UNKNOWN_STREAM
    );
  }
  if (subcommand === "show" && args.length === 1 && /^(?!-)[^:]*:./.test(args[0])) {
    return ask(["cat-file", "blob", args[0]], "\r\n");
  }
  if (
    /^(?:diff|show)$/.test(subcommand) && args.every((arg) => !arg.startsWith("-") || DIFF_OPTION.test(arg))
  ) {
    return ask([subcommand, "--no-ext-diff", "--no-textconv", "--no-color", ...args], "\r\n");
  }
  return UNKNOWN_STREAM;
}

/** In a pathspec, a wildcard matches slashes too. */
async function matching(run: ProgramRun, pathspec: string): Promise<string[]> {
  if (!/[*?[]/.test(pathspec) || !isKnown(pathspec) || run.analysis.disk.kind(pathOf(run, pathspec))) {
    return [pathspec];
  }
  const [{ walk }, { wildcardMatcher }] = await Promise.all([
    import("../words/walk.ts"),
    import("../words/wildcards.ts"),
  ]);
  const folder = pathspec.slice(0, pathspec.lastIndexOf("/", pathspec.search(/[*?[]/)) + 1);
  const matches = wildcardMatcher(pathspec.slice(folder.length));
  return [...walk(run.analysis.disk, pathOf(run, folder), ({ name }) => name !== ".git")]
    .filter(({ kind, relative }) => kind !== "folder" && matches(relative))
    .map(({ relative }) => folder + relative);
}
