/** The contract of a subcommand. One declaration feeds argument parsing, `--help` and docs/commands.md. */
import type { World } from "../guards/guard.ts";

const REPORT_VERSION = 1;

export interface Flag {
  doc: string;
  /** What its value is called in the help, such as `PATH`. Without one, the flag is a switch. */
  value?: string;
  /** The only values it takes. */
  choices?: readonly string[];
  /** A one-letter alias. */
  short?: string;
}

export type FlagValues<Flags> = {
  [Name in keyof Flags]: Flags[Name] extends { value: string } ? string | undefined : boolean;
};

/** The process that a command runs in. Tests pass their own. */
export interface Terminal {
  cwd: string;
  env: World["env"];
  /** Writes a line to stdout. */
  print(text: string): void;
  /** Writes a line to stderr. */
  warn(text: string): void;
  /** Whether stdout takes colour. */
  colour: boolean;
  /** Puts a yes-or-no question. Undefined when there is no terminal to ask on. */
  confirm(question: string): boolean | undefined;
  /** The guard of a binary that runs just one. */
  only?: string;
}

export interface Subcommand<Flags extends Record<string, Flag> = Record<string, Flag>> {
  /** One line for listings. */
  summary: string;
  /** The operands as the help shows them, such as `[ID…]`. Without it, an operand is an error. */
  operands?: string;
  /** The rest of its help and of its section in docs/commands.md, in Markdown. */
  details: string;
  flags: Flags;
  /** Gives 0 when clean and 1 for findings. A thrown error is printed, and the exit code is 2. */
  run(flags: FlagValues<Flags>, operands: string[], terminal: Terminal): number | Promise<number>;
}

export function defineCommand<const Flags extends Record<string, Flag>>(
  command: Subcommand<Flags>,
): Subcommand {
  return command as unknown as Subcommand;
}

/** What a command prints under `--json`. */
export function jsonReport(report: object): string {
  return JSON.stringify({ version: REPORT_VERSION, ...report }, null, 2);
}
