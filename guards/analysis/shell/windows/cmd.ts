/** Follows a line for cmd.exe. */
import { baseName, joinPath, parentOf } from "../../../shared/paths.ts";
import { openFile, removePath, writeFile } from "../files.ts";
import { commandOf } from "../command.ts";
import { copyPath, movePath } from "../programs/copy.ts";
import { type Invocation, pathOf, type ProgramRun } from "../state.ts";
import { concatenate, literal, settle, SILENT, type Stream, UNKNOWN_STREAM } from "../streams.ts";
import { walk } from "../words/walk.ts";
import { wildcardMatcher } from "../words/wildcards.ts";
import { asWord, environmentValue, matchPaths } from "./paths.ts";

const TOKEN = /&&|\|\||\d?>>?(?:&\d)?|[&|\n()]|(?:"[^"]*"?|\^.|[^\s"&|>()^]+)+/g;
const BUILT_IN = /^(?:rd|rmdir|del|erase|move|copy|ren|rename|cd|chdir|echo|type|rem)$/;

export async function evaluateCmd(line: string, place: Invocation): Promise<Stream> {
  const expand = (token: string) =>
    token.replace(
      /\^(.)|"|%(\w+)%/g,
      (source, escaped, name) => escaped ?? (name ? environmentValue(name, source, place) : ""),
    );
  let words: string[] = [];
  let output = UNKNOWN_STREAM;
  let { stdin } = place;
  const tokens = [...line.match(TOKEN) ?? [], "\n"];
  const targets: { word: string; arrows: string }[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (/^\d?>>?$/.test(token) && at + 2 < tokens.length) {
      targets.push({ arrows: token, word: expand(tokens[++at]) });
    } else if (!/^(?:&&?|\|\|?|[\n()])$/.test(token)) {
      if (!/^\d?>/.test(token)) words.push(expand(token));
    } else if (words.length > 0) {
      const separator = at < tokens.length - 1 ? ";" : place.followedBy;
      const followedBy = token === "&&" || token === "||" || token === "|" ? token : separator;
      const here = { ...place, stdin, followedBy };
      output = await runCommand(withoutCondition(words), here);
      for (const { word, arrows } of targets.splice(0).filter(({ word }) => !/^nul$/i.test(word))) {
        const content = arrows.startsWith("2") ? UNKNOWN_STREAM : await settle(output);
        writeFile(
          { ...here, command: commandOf(words, here) },
          asWord(word, here),
          arrows.endsWith(">>") ? "append" : "overwrite",
          content,
        );
      }
      words = [];
      stdin = token === "|" ? output : place.stdin;
    }
  }
  return output;
}

/** `if [not] exist x command`, and `call command`. */
function withoutCondition(words: string[]): string[] {
  const condition = /^(?:if (?:not )?(?:exist|defined|errorlevel) |call |else )/i.exec(words.join(" "))?.[0];
  return condition ? words.slice(condition.split(" ").length - (/^if/i.test(condition) ? 0 : 1)) : words;
}

async function runCommand([written, ...args]: string[], place: Invocation): Promise<Stream> {
  if (written === undefined) return SILENT;
  const [name, ...attached] = written.replace(/^@/, "").toLowerCase().split(/(?=\/[a-z](?:\/|$))/);
  place.analysis.disk.spend(1);
  if (!BUILT_IN.test(name)) return place.invoke([written, ...args], place);

  const command = commandOf([name, ...attached, ...args], place);
  place.analysis.effects.push(command);
  const isSwitch = (arg: string) => /^(?:\/\/?-?[a-z](?::\S*)?)+$/i.test(arg);
  const recursive = command.args.some((arg) => isSwitch(arg) && /\/s/i.test(arg));
  const operands = args.filter((arg) => !isSwitch(arg));
  const emptying = new Map<string, string>();
  const run: ProgramRun = { ...place, command, args, emptying };
  const last = asWord(operands[1] ?? ".", run);

  if (name === "echo") return literal(`${args.join(" ")}\n`);
  if (name === "type") {
    return concatenate(
      operands.map((path) => /^nul$/i.test(path) ? SILENT : openFile(run, asWord(path, run))),
    );
  }
  if (name === "cd" || name === "chdir") run.scope.cwd = pathOf(run, asWord(operands.join(" "), run));
  else if (name === "rd" || name === "rmdir") {
    for (const path of operands) removePath(run, asWord(path, run), recursive);
  } else if (name === "del" || name === "erase") {
    for (const path of operands) {
      for (const word of deleted(path, recursive, run, emptying)) removePath(run, word, false);
    }
  } else if (name !== "rem") {
    for (const word of matchPaths(operands.slice(0, 1), run)) {
      const target = name.startsWith("ren") ? joinPath(parentOf(pathOf(run, word)), last) : pathOf(run, last);
      const to = run.analysis.disk.kind(target) === "folder" ? joinPath(target, baseName(word)) : target;
      await (name === "copy" ? copyPath : movePath)(run, word, to);
    }
  }
  return SILENT;
}

/** `del` takes a folder for the files in it, and with `/s` looks for the same names in every folder below. */
function deleted(path: string, recursive: boolean, run: ProgramRun, emptying: Map<string, string>): string[] {
  const { disk, world: { project } } = run.analysis;
  const named = pathOf(run, asWord(path, run));
  const pattern = disk.kind(named) === "folder" ? joinPath(named, "*") : named;
  const folder = parentOf(pattern);
  const direct = matchPaths([pattern], run, emptying).filter((word) => disk.kind(word) !== "folder");
  if (!recursive || !project.locate(folder)) return direct;
  const matches = wildcardMatcher(baseName(pattern));
  const below = [...walk(disk, folder)].filter(({ kind, name, depth }) =>
    depth > 1 && kind !== "folder" && matches(name)
  );
  return [...direct, ...below.map(({ relative }) => joinPath(folder, relative))];
}
