/** Programs that run shell text: `sh -c`, a shell that is fed a script, `eval`, `source` and `trap`. */
import { readArguments } from "../../../shared/getopt.ts";
import { UNKNOWN } from "../../../shared/text.ts";
import { isNewScript, openFile } from "../files.ts";
import { deeper, forked, newScope, type Program, type ProgramRun, replaceUnset } from "../state.ts";
import { settle, type Stream, UNKNOWN_STREAM } from "../streams.ts";

export const programs: Record<string, Program> = {
  eval: (run) => follow(run.args.join(" "), run),
  source,
  ".": source,

  async trap(run) {
    const [action, signal] = readArguments(run.args).operands;
    if (signal !== undefined && action !== "-") await follow(action, forked(run));
  },

  /** Any shell. */
  async other(run) {
    const args = run.args.map((arg) => arg.replace(/^\+(?=[a-zA-Z]+$)/, "-"));
    const { operands, has, options } = readArguments(args, { valued: "o O rcfile init-file", ordered: true });
    const flags = options.map(({ name }) => name.length === 1 ? name : "").join("");
    if (has("n", "version", "help")) return notFollowed(run);
    if (has("c") && operands.length > 0) return runInShell(operands[0], run, operands.slice(1), flags);

    const [file, ...rest] = has("s") || operands.length === 0 ? ["-", ...operands] : operands;
    const text = await scriptAt(run, file);
    if (text === undefined) return notFollowed(run);
    return runInShell(text, file === "-" ? { ...run, stdin: UNKNOWN_STREAM } : run, [file, ...rest], flags);
  },
};

/** Follows a script in a new shell, which inherits the exported variables only. `args` starts at `$0`. */
export function runInShell(text: string, run: ProgramRun, args: string[] = [], flags = ""): Promise<Stream> {
  const scope = { ...newScope(run.scope.cwd), flags };
  for (const [name, value] of Object.entries(run.env)) {
    scope.variables.set(name, [value]);
    scope.exported.add(name);
  }
  if (args.length > 0) scope.variables.set("0", [args[0]]);
  scope.variables.set("@", args.slice(1));
  return follow(text, { ...run, scope });
}

/** The text of a script that is piped in, or that the agent wrote. The project's own are not looked into. */
export async function scriptAt(run: ProgramRun, word: string): Promise<string | undefined> {
  const piped = word === "-" || word === "/dev/stdin" || run.analysis.pipes.has(word);
  if (!piped && !await isNewScript(run, word)) return undefined;
  const stream = await settle(openFile(run, word));
  const text = stream.read() === UNKNOWN ? stream.supplied : stream.read();
  return text === "" ? undefined : text;
}

/** Follows a script that the agent wrote, and runs by its path. */
export async function runNewScript(run: ProgramRun): Promise<Stream | undefined> {
  const { invoked } = run.command;
  const text = await scriptAt(run, invoked);
  if (text === undefined) return undefined;
  const interpreter = /^#! *(?:\S*\/env +)?(\S+)/.exec(text)?.[1] ??
    (/\.ps1$/i.test(invoked) ? "pwsh" : "sh");
  return run.invoke([interpreter, invoked, ...run.args], deeper(run));
}

async function source(run: ProgramRun): Promise<Stream> {
  const text = await scriptAt(run, run.args[0] ?? "");
  return text === undefined ? notFollowed(run) : follow(text, run);
}

function follow(text: string, run: ProgramRun): Promise<Stream> {
  // An unset variable is just as unset when its text is read again.
  const script = replaceUnset(run, text, (source) => source);
  return run.evaluateText(script, deeper(run, run.command.program));
}

/** For a shell whose script cannot be read: records the shell itself as a command with unknown effects. */
export function notFollowed({ analysis, command }: ProgramRun): Stream {
  analysis.effects.push(command);
  analysis.ranUnknown = true;
  return UNKNOWN_STREAM;
}
