/** The texts of `--help`, made from the commands' declarations. */
import type { Flag, Subcommand } from "./command.ts";
import { SUBCOMMANDS } from "./subcommands.ts";
import { table } from "./table.ts";

export async function overview(): Promise<string> {
  const rows = await Promise.all(
    Object.entries(SUBCOMMANDS).map(async ([name, load]) => [`  ${name}`, (await load()).default.summary]),
  );
  return [
    "Interlock stops a coding agent from faking progress, destroying work or claiming what the record does not show.",
    "Usage: interlock COMMAND [--help]",
    table(rows),
    "Exit codes: 0 clean, 1 findings, 2 could not run.",
  ].join("\n\n");
}

export function commandHelp(name: string, command: Subcommand): string {
  const flags = Object.entries(command.flags).map(([long, flag]) => [`  ${spelling(long, flag)}`, flag.doc]);
  return [`Usage: ${usage(name, command)}`, command.summary, table(flags), command.details.trim()]
    .filter(Boolean).join("\n\n");
}

export function usage(name: string, { operands, flags }: Subcommand): string {
  return ["interlock", name, operands, Object.keys(flags).length > 0 && "[FLAGS]"].filter(Boolean).join(" ");
}

export function spelling(long: string, { short, value, choices }: Flag): string {
  return `${short ? `-${short}, ` : ""}--${long}${value ? ` ${choices?.join("|") ?? value}` : ""}`;
}
