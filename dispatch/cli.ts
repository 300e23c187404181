/** The command line of everything but a hook run. */
import { parseArgs } from "@std/cli/parse-args";
import { printable, quote } from "../guards/shared/text.ts";
import { lookUp, messageOf } from "../guards/shared/values.ts";
import type { Subcommand, Terminal } from "./command.ts";
import { commandHelp, overview } from "./help.ts";
import { redactOutput } from "./redact.ts";
import { SUBCOMMANDS } from "./subcommands.ts";
import { didYouMean } from "./suggest.ts";
import { VERSION } from "./version.ts";

export const VERSION_WORDS = ["--version", "-V", "version"];

// deno-lint-ignore no-control-regex
const CONTROL = /\x1b\[([012]|3[123])m|[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;

/** Gives the exit code: 0 clean, 1 findings, 2 could not run. */
export async function runCommand(args: string[], bare: Terminal): Promise<number> {
  // A path or a file's text may hold codes that a terminal would obey.
  const safe = (text: string) =>
    redactOutput(text).replace(CONTROL, (code, colour?: string) => colour && bare.colour ? code : "");
  const terminal: Terminal = {
    ...bare,
    print: (text) => bare.print(safe(text)),
    warn: (text) => bare.warn(safe(text)),
  };
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    terminal.warn(`interlock: ${printable(messageOf(error))}`);
    return 2;
  }
}

async function dispatch([name = "help", ...rest]: string[], terminal: Terminal): Promise<number> {
  if (VERSION_WORDS.includes(name)) return say(`interlock ${VERSION}`, terminal);
  if (["--help", "-h", "help"].includes(name)) {
    return rest.length > 0 ? await dispatch([rest[0], "--help"], terminal) : say(await overview(), terminal);
  }

  const load = lookUp(SUBCOMMANDS, name);
  if (!load) {
    throw new Error(
      `there is no command "${quote(name)}".${didYouMean(name, Object.keys(SUBCOMMANDS))} See --help.`,
    );
  }
  const command = (await load()).default;
  const { flags, operands } = readArguments(name, rest, command);
  if (flags.help) return say(commandHelp(name, command), terminal);
  return await command.run(flags, operands, terminal);
}

/** Prints a text that is the whole answer, and gives the exit code for that. */
export function say(text: string, terminal: Terminal): number {
  terminal.print(text);
  return 0;
}

function readArguments(
  name: string,
  args: string[],
  command: Subcommand,
): { flags: Parameters<Subcommand["run"]>[0]; operands: string[] } {
  const declared = Object.entries({ ...command.flags, help: { doc: "", short: "h" } } as Subcommand["flags"]);
  const usage = (problem: string) => new Error(`${problem} See \`interlock ${name} --help\`.`);
  const { _: operands, ...given } = parseArgs(args, {
    string: ["_", ...declared.filter(([, flag]) => flag.value).map(([long]) => long)],
    boolean: declared.filter(([, flag]) => !flag.value).map(([long]) => long),
    alias: Object.fromEntries(declared.flatMap(([long, { short }]) => short ? [[short, long]] : [])),
    unknown(arg: string): boolean {
      if (!/^-./.test(arg)) return true;
      const quoted = command.operands?.startsWith("'") ? " Put the whole command in quotes." : "";
      const hint = didYouMean(arg, declared.map(([long]) => `--${long}`)) || quoted;
      throw usage(`${name} has no flag ${quote(arg)}.${hint}`);
    },
  });
  if (operands.length > 0 && !command.operands) throw usage(`${name} takes no "${quote(`${operands[0]}`)}".`);

  const flags = declared.map(([long, { value, choices }]) => {
    const last = [(given as Record<string, unknown>)[long]].flat().at(-1);
    if (last === "") throw usage(`--${long} needs a ${value}.`);
    if (choices && last !== undefined && !choices.includes(`${last}`)) {
      throw usage(`--${long} takes ${choices.join(", ")}, not "${quote(`${last}`)}".`);
    }
    return [long, last];
  });
  return { flags: Object.fromEntries(flags), operands: operands.map(String) };
}
