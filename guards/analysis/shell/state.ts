/** The state of the shell evaluator, and helpers that derive one frame from another. */
import type { Channel, Command, Effect, Script, World } from "../../guard.ts";
import { LimitError, LIMITS } from "../../shared/limits.ts";
import { joinPath, resolvePath } from "../../shared/paths.ts";
import { isKnown, UNKNOWN } from "../../shared/text.ts";
import type { Disk } from "./disk.ts";
import type { Stream } from "./streams.ts";
import type { Node } from "./syntax/tree.ts";

/** No system takes a longer path, and the work on one grows faster than its length. */
const MAX_PATH = 4096;

export interface ShellWorld extends World {
  /** Whether to look into a script on the disk when it is run. By default, none is looked into. */
  isOwnScript?(path: string): Promise<boolean>;
}

/** The state that all parts of one command line share. */
export interface Analysis {
  world: ShellWorld;
  script: Script;
  effects: Effect[];
  disk: Disk;
  /** The placeholders (see `unknown`) of variables that neither the script nor the environment sets. */
  unset: Set<string>;
  /** What each `<(…)` would print, by the path that stands for it. */
  pipes: Map<string, Stream>;
  /** A program ran whose effects are not known, so a missing folder may exist by now. */
  ranUnknown: boolean;
}

/** One shell process. A subshell works on a copy. */
export interface ShellScope {
  cwd: string;
  /** Where `popd` returns to. */
  folders: string[];
  /** A plain variable is a list of one. `@` holds the positional parameters. */
  variables: Map<string, string[]>;
  exported: Set<string>;
  functions: Map<string, Node>;
  /** The letters given to `set`. */
  flags: string;
  /** Whether the last command succeeded, in the few cases where that is certain. */
  succeeded?: boolean;
}

/**
 * The way back into the evaluator, for code that runs other commands: `sudo`, `sh -c`, a loop, `$(…)`.
 * The evaluator imports that code, so it is handed these functions instead of importing them.
 * Each one records the effects, and returns what would be printed.
 */
export interface Evaluator {
  evaluateText(text: string, frame: Frame): Promise<Stream>;
  evaluate(node: Node, frame: Frame): Promise<Stream>;
  /** `words` is the program and its arguments, already expanded. */
  invoke(words: string[], invocation: Invocation): Promise<Stream>;
}

/** The context in which one part of the command line is evaluated. */
export interface Frame extends Evaluator {
  analysis: Analysis;
  scope: ShellScope;
  stdin: Stream;
  inputs: string[];
  pipe?: Channel;
  output: Channel;
  wrappers: string[];
  followedBy: Command["followedBy"];
  depth: number;
}

/** A simple command whose words are expanded. */
export interface Invocation extends Frame {
  env: Record<string, string>;
  text: string;
  /** For each word that came from selecting everything in a folder, that folder. */
  emptying: ReadonlyMap<string, string>;
}

/** What the handler of a program is called with. */
export interface ProgramRun extends Invocation {
  args: string[];
  command: Command;
}

/** Records the file effects of a program, and returns its output. Returning nothing means no output. */
export type Program = (run: ProgramRun) => Stream | void | Promise<Stream | void>;

export function newScope(cwd: string): ShellScope {
  return { cwd, folders: [], variables: new Map(), exported: new Set(), functions: new Map(), flags: "" };
}

/** A copy of the frame for a subshell, whose `cd` and assignments do not affect its parent. */
export function forked<Place extends Frame>(frame: Place): Place {
  const { variables, exported, functions } = frame.scope;
  const copies = {
    variables: new Map(variables),
    exported: new Set(exported),
    functions: new Map(functions),
  };
  return { ...frame, scope: { ...frame.scope, ...copies } };
}

/** A copy of the frame for a nested command, run by `wrapper` if one is given. Throws past the nesting limit. */
export function deeper<Place extends Frame>(frame: Place, wrapper?: string): Place {
  if (frame.depth >= LIMITS.nesting) throw tooDeep();
  return {
    ...frame,
    depth: frame.depth + 1,
    wrappers: wrapper ? [...frame.wrappers, wrapper] : frame.wrappers,
  };
}

/** A copy of the frame with another working folder. */
export function movedTo<Place extends Frame>(frame: Place, folder: string): Place {
  return { ...frame, scope: { ...frame.scope, cwd: pathOf(frame, folder) } };
}

export function tooDeep(): LimitError {
  return new LimitError(
    `The command nests shells, functions or substitutions more than ${LIMITS.nesting} deep. Write it more simply.`,
  );
}

/** A placeholder for a value that is only known at run time: `UNKNOWN`, then its source text, such as `$(date)`. */
export function unknown(source: string): string {
  return UNKNOWN + source.slice(0, 200).replace(/\s+/g, " ");
}

/** Replaces the placeholder of each unset variable. With `() => ""`, the word `$OUT/build` becomes `/build`. */
export function replaceUnset(
  { analysis }: Frame,
  text: string,
  replacement: (source: string) => string,
): string {
  const variable = /\0(\$\{\w+\}|\$(?:env:)?\w+|%\w+%)/gi;
  return text.replace(variable, (part, source) => analysis.unset.has(part) ? replacement(source) : part);
}

/** The absolute path that a word names. One that starts with an unknown part could be anywhere, and stays as it is. */
export function pathOf({ scope: { cwd } }: Frame, word: string): string {
  const unknownAt = word.indexOf(UNKNOWN);
  if (unknownAt === 0) return word.slice(0, MAX_PATH);
  const split = unknownAt < 0 ? word.length : word.lastIndexOf("/", unknownAt) + 1;
  const head = word.slice(0, split);
  const tail = word.slice(split);
  const folder = isKnown(cwd) || /^(?:[\\/]|[A-Za-z]:)/.test(head)
    ? resolvePath(cwd, head)
    : [cwd, ...head.split("/").filter((name) => name !== "" && name !== ".")].join("/");
  return (tail === "" ? folder : joinPath(folder, tail)).slice(0, MAX_PATH);
}
