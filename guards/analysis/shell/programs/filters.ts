/** Predicts the output of small read-only programs, for when it is piped to a command or redirected to a file. */
import { type Arguments, readArguments } from "../../../shared/getopt.ts";
import { baseName, joinPath, parentOf } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { attempt } from "../../../shared/values.ts";
import { filtered } from "../editing/edit.ts";
import { writeFile } from "../files.ts";
import { pathOf, type Program, type ProgramRun } from "../state.ts";
import { computed, joinLines, linesOf, type Stream, UNKNOWN_STREAM } from "../streams.ts";
import { tempFolder } from "../words/parameters.ts";

export const programs: Record<string, Program> = {
  head: slice,
  tail: slice,
  sort(run) {
    const target = readArguments(run.args, { valued: "o k t output" }).value("o", "output");
    if (target !== undefined) return writeFile(run, target, "overwrite", UNKNOWN_STREAM);
    return byLines(run, "ruz", (lines, { has }) => {
      const sorted = (has("u") ? [...new Set(lines)] : lines).sort();
      return has("r") ? sorted.reverse() : sorted;
    });
  },
  uniq: (run) => byLines(run, "", (lines) => lines.filter((line, index) => line !== lines[index - 1])),
  tac: (run) => byLines(run, "", (lines) => lines.reverse()),
  dirname: ({ args }) =>
    printWords(args, (word) => trimmed(word).includes("/") ? parentOf(trimmed(word)) : "."),
  realpath,
  which: ({ args }) => printWords(args, (name) => `/usr/bin/${name}`),
  readlink: (run) => /^-[fem]$/.test(run.args[0] ?? "") ? realpath(run) : UNKNOWN_STREAM,

  basename({ args: [word = "", suffix = ""] }) {
    const name = baseName(trimmed(word));
    return printWords(
      [word],
      () => name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name,
    );
  },

  /** Handles only the replacement of one character, and the deletion of carriage returns. */
  tr(run) {
    if (run.args.join(" ") === "-d \\r") return run.stdin;
    const [from, to] = run.args.map((arg) => arg.replace(/^\\(?:n|0+)$/, "\n"));
    const simple = run.args.length === 2 && from.length === 1 && to.length === 1;
    return simple ? filtered(run, [], (text) => text.replaceAll(from, () => to)) : UNKNOWN_STREAM;
  },

  base64(run) {
    const { operands, has } = readArguments(run.args);
    if (!has("d", "D", "decode")) return UNKNOWN_STREAM;
    return filtered(run, operands, (text) => {
      const bytes = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
      return attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    });
  },

  ls(run) {
    const { disk } = run.analysis;
    const { operands, options, has } = readArguments(run.args);
    if (options.some(({ name }) => !/^[1aAdtrS]$/.test(name)) || !operands.every(isKnown)) {
      return UNKNOWN_STREAM;
    }
    const names = (operands.length > 0 ? operands : ["."]).flatMap((word) => {
      const kind = disk.kind(pathOf(run, word));
      // As in `find`, a place outside the project stands for whatever it may hold.
      if (!kind && !run.analysis.world.project.locate(pathOf(run, word))) return [word];
      if (kind !== "folder" || has("d")) return kind ? [word] : [];
      return disk.list(pathOf(run, word)).map(({ name }) => name).filter((name) =>
        has("a", "A") || name[0] !== "."
      );
    });
    return computed(() => joinLines(names));
  },

  mktemp(run) {
    const { disk } = run.analysis;
    const { operands: [template], has, value } = readArguments(run.args, { valued: "p suffix" });
    const folder = value("p", "tmpdir") ??
      (template === undefined || has("t", "tmpdir") ? tempFolder(run) : undefined);
    const name = (template ?? "tmp.").replace(/X{3,20}|$/, `XXXXXX${disk.touched}`) + (value("suffix") ?? "");
    const word = folder === undefined ? name : joinPath(folder, name);
    disk.plan(disk.real(pathOf(run, word)), { kind: has("d", "directory") ? "folder" : "file" });
    return computed(() => `${word}\n`);
  },
};

/** Applies `change` to the input lines. An option that is not among `letters` makes the output unknown. */
function byLines(
  run: ProgramRun,
  letters: string,
  change: (lines: string[], given: Arguments) => string[],
): Stream {
  const given = readArguments(run.args);
  if (given.options.some(({ name }) => !letters.includes(name))) return UNKNOWN_STREAM;
  return filtered(run, given.operands, (text) => joinLines(change(linesOf(text), given)));
}

function slice(run: ProgramRun): Stream {
  const args = run.args.map((arg, index) => index === 0 ? arg.replace(/^-(?=\d)/, "-n") : arg);
  const { operands, options, value } = readArguments(args, { valued: "n lines" });
  const count = value("n", "lines") ?? "10";
  const known = options.every(({ name }) => name === "n" || name === "lines") && /^[-+]?\d+$/.test(count);
  if (!known || operands.length > 1) return UNKNOWN_STREAM;
  return filtered(run, operands, (text) => {
    const lines = linesOf(text);
    if (run.command.program === "head") return joinLines(lines.slice(0, Number(count)));
    return joinLines(
      lines.slice(Math.max(count[0] === "+" ? Number(count) - 1 : lines.length - Math.abs(Number(count)), 0)),
    );
  });
}

function realpath(run: ProgramRun): Stream {
  return printWords(readArguments(run.args).operands, (word) => run.analysis.disk.real(pathOf(run, word)));
}

function printWords(words: string[], change: (word: string) => string): Stream {
  return computed(() => words.every(isKnown) ? joinLines(words.map(change)) : undefined);
}

function trimmed(word: string): string {
  return word.replace(/(?<=.)\/$/, "");
}
