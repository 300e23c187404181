/** The files that a command would read. */
import type { Command, World } from "../../guard.ts";
import { type Arguments, readArguments } from "../../shared/getopt.ts";
import { parentOf, resolvePath } from "../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import { storesUnder } from "./candidates.ts";
import { impliedFiles, isReader, nameOf, publishes, SEARCHERS, uploads } from "./programs.ts";

const SEARCH_VALUED = "e f m A B C g t T regexp file max-count include exclude exclude-dir glob iglob type " +
  "context after-context before-context";
/** The file after one of these is used, as a key to sign in with is, and is not sent. */
const USED_FILE = /^(?:-[iEK]|--(?:key|cert|cacert|config|netrc-file|exclude(?:-from)?|ssl-key))$/;

export interface SearchCommand {
  given: Arguments;
  patterns: string[];
  /** Files and folders. */
  operands: string[];
}

export function readSearch(command: Command): SearchCommand {
  const isWindows = /^(?:select-string|sls|findstr)$/.test(nameOf(command));
  const args = isWindows ? asGrep(command.args) : command.args;
  const given = readArguments(args, { valued: SEARCH_VALUED });
  const operands = [...given.operands];
  const patterns = given.has("e", "regexp", "f", "file")
    ? given.values("e", "regexp")
    : operands.splice(0, 1);
  return { given, patterns, operands };
}

/** `-Path .env -Pattern KEY` as `-iP .env -e KEY`. */
function asGrep(args: string[]): string[] {
  const options: Record<string, string> = { "-pattern": "-e", "-quiet": "-q", "-notmatch": "-v" };
  return ["-iP", ...args.flatMap((arg) => /^-|^\/\w$/.test(arg) ? options[arg.toLowerCase()] ?? [] : arg)];
}

/** Its input files included. For a search through a folder, only the credential stores in it. */
export function filesRead(command: Command, world: World): string[] {
  const name = nameOf(command);
  const resolve = (word: string) => resolvePath(command.cwd, word, world.home);
  const paths = wordsRead(command, name).map(resolve).flatMap((path) => {
    if (!isKnown(path)) return foundByName(path, world);
    const recurses = SEARCHERS.has(name) && isRecursive(command) || name === "tar";
    return recurses && world.files.stat(path)?.kind === "folder" ? storesUnder(path, world) : path;
  });
  return [...command.inputs, ...paths];
}

function wordsRead(command: Command, name: string): string[] {
  const { args, pipe, inputs } = command;
  if (SEARCHERS.has(name)) {
    const { operands } = readSearch(command);
    return operands.length === 0 && !pipe && inputs.length === 0 ? ["."] : operands;
  }
  if (isReader(command) || name === "source" || name === ".") {
    const words = args.includes("--") ? args : args.filter((arg) => !/^-\w+$/.test(arg));
    return words.map((word) => word.replace(/^if=/, ""));
  }
  if (uploads(command) || publishes(command) && name !== "git") {
    // `@.env`, `file=@.env;type=text/plain`, `--post-file=.env`
    return args.filter((_, at) => !USED_FILE.test(args[at - 1]))
      .map((arg) => /^(?:[^@<]*[@<](?=[^:]*$)|--(?:post|body|upload)-file=)([^;]*)/.exec(arg)?.[1] ?? arg)
      .filter((word) => word.length < 500);
  }
  return impliedFiles(command);
}

function isRecursive(command: Command): boolean {
  return /^(?:rg|ag|ack)$/.test(command.program) ||
    readSearch(command).given.has("r", "R", "recursive", "dereference-recursive");
}

/** `find . -name '.env*' -exec cat {} +` is not carried out, and leaves the path `./` and an unknown `*.env*`. */
function foundByName(path: string, world: World): string[] {
  const [folder, pattern] = path.split(`${UNKNOWN}*`);
  const part = pattern?.replaceAll("*", "");
  if (!part || !isKnown(folder)) return [];
  return storesUnder(parentOf(`${folder}x`), world).filter((store) =>
    pattern.endsWith("*") ? store.includes(part) : store.endsWith(part)
  );
}
