/** What grep and ripgrep print: matching lines, or with `-l` the names of files. */
import { type Arguments, readArguments } from "../../../shared/getopt.ts";
import { baseName, joinPath } from "../../../shared/paths.ts";
import { escapeRegExp, isKnown } from "../../../shared/text.ts";
import { once } from "../../../shared/memoize.ts";
import { attempt } from "../../../shared/values.ts";
import { filtered } from "../editing/edit.ts";
import { Regex, type Syntax } from "../editing/regex.ts";
import { pathOf, type Program, type ProgramRun, unknown } from "../state.ts";
import { computed, joinLines, knownText, linesOf, UNKNOWN_STREAM } from "../streams.ts";
import { walk } from "../words/walk.ts";
import { wildcardMatcher } from "../words/wildcards.ts";

const VALUED = "e f m A B C g t T regexp file max-count include exclude exclude-dir glob type";
/** The options that leave the selected lines as they are. */
const SELECTS_LINES =
  /^(?:[eEFPGivwxhsa]|regexp|invert-match|ignore-case|fixed-strings|extended-regexp|colou?r)$/;
/** A bigger file is not searched, and is taken not to be listed: it is data, not source. */
const MAX_SEARCHED_BYTES = 2_000_000;

export const programs: Record<string, Program> = {
  other(run) {
    const given = readArguments(run.args, { valued: VALUED });
    const patterns = given.has("e", "regexp", "f", "file")
      ? given.values("e", "regexp")
      : given.operands.splice(0, 1);
    const matches = once(() => matcherOf(run.command.program, patterns, given));
    const selected = (line: string) => matches()(line) !== given.has("v", "invert-match");

    if (given.has("l", "L", "files-with-matches", "files-without-match")) {
      const wanted = !given.has("L", "files-without-match");
      const exact = patterns.length > 0 && patterns.every(isKnown);
      return computed(() =>
        joinLines(
          candidates(run, given).filter((word) => {
            const { disk, world } = run.analysis;
            if (!isKnown(word) || !exact) return true;
            if ((world.files.stat(pathOf(run, word))?.size ?? 0) > MAX_SEARCHED_BYTES) return false;
            world.checkDeadline();
            const text = knownText(disk.open(pathOf(run, word)));
            // When in doubt, a file is listed.
            return text !== undefined && attempt(() => linesOf(text).some(selected)) !== !wanted;
          }),
        )
      );
    }
    const plain = given.options.every(({ name }) => SELECTS_LINES.test(name)) && given.operands.length <= 1;
    return plain
      ? filtered(run, given.operands, (text) => joinLines(linesOf(text).filter(selected)))
      : UNKNOWN_STREAM;
  },
};

export function syntaxOf(program: string, has: Arguments["has"]): Syntax {
  if (program === "rg" || has("P")) return "perl";
  return program === "egrep" || has("E", "extended-regexp") ? "extended" : "basic";
}

export function matcherOf(
  program: string,
  patterns: string[],
  { has }: Arguments,
): (line: string) => boolean {
  const fixed = program === "fgrep" || has("F", "fixed-strings");
  const flags = has("i", "ignore-case") ? "i" : "";
  const syntax = fixed ? "perl" : syntaxOf(program, has);
  const [open, close] = syntax === "basic" ? ["\\(", "\\)"] : ["(", ")"];
  const tests = patterns.flatMap((pattern) => pattern.split("\n")).map((pattern) => {
    if (!has("w", "x") && !flags && (fixed || /^[\w -]*$/.test(pattern))) {
      return (line: string) => line.includes(pattern);
    }
    let source = fixed ? escapeRegExp(pattern) : pattern;
    if (has("x")) source = `^${open}${source}${close}$`;
    else if (has("w")) source = `\\b${open}${source}${close}\\b`;
    const regex = new Regex(source, syntax, flags);
    return (line: string) => regex.find(line) !== undefined;
  });
  return (line) => tests.some((test) => test(line));
}

function candidates(run: ProgramRun, { operands, has, values }: Arguments): string[] {
  const { disk, world: { project } } = run.analysis;
  const ripgrep = run.command.program === "rg";
  const globs = values("g", "glob");
  const anyOf = (patterns: string[]) => {
    const matchers = patterns.map(wildcardMatcher);
    return (relative: string) => matchers.some((matches) => matches(baseName(relative)) || matches(relative));
  };
  const includes = [...values("include"), ...globs.filter((glob) => !glob.startsWith("!"))];
  const included = anyOf(includes.length > 0 ? includes : ["*"]);
  const negated = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const excluded = anyOf([ripgrep ? ".*" : ".git", ...values("exclude", "exclude-dir"), ...negated]);

  return (operands.length > 0 ? operands : ["."]).flatMap((word) => {
    const path = pathOf(run, word);
    if (disk.kind(path) !== "folder") return [word];
    if (!ripgrep && !has("r", "R", "recursive")) return [];
    if (!project.locate(disk.real(path))) return [joinPath(word, unknown("*"))];
    return [...walk(disk, path, ({ relative }) => !excluded(relative))]
      .filter(({ kind, relative }) => kind === "file" && included(relative) && !excluded(relative))
      .map(({ relative }) => joinPath(word, relative));
  });
}
