/** The pages of the manual that follow from the declarations. */
import type { Subcommand } from "../../dispatch/command.ts";
import { spelling, usage } from "../../dispatch/help.ts";
import type { Guard } from "../../guards/guard.ts";

const HEADER =
  "<!-- deno-fmt-ignore-file -->\n<!-- Written by `scripts/task generate`, from the declarations. -->";

export function guardsPage(declared: { family: string; guard: Guard }[]): string {
  const overview = declared.map(({ family, guard }) => [
    `[${guard.id}](#${guard.id})`,
    family,
    guard.selections.join(", "),
    guard.summary,
  ]);
  return page(
    "# Guards",
    "The `recommended` selection is on by default. [Configuration](configuration.md) has modes, selections and markers.",
    table(["Guard", "Family", "Selections", "What it does"], overview),
    ...declared.flatMap(({ guard }) => guardSection(guard)),
  );
}

function guardSection(
  { id, summary, details, mode, markers, skipByNameOnly, userOnly, options = {} }: Guard,
): string[] {
  const facts = [
    `Default mode: \`${mode}\`.`,
    markers && `Marker: ${markers.map((name) => `\`${name}: <reason>\``).join(" or ")}.`,
    skipByNameOnly && "A skip must name it.",
    userOnly && "Only the user's own configuration can switch it on.",
  ];
  const rows = Object.entries(options).map(([name, option]) => [
    `\`${name}\``,
    `\`${JSON.stringify(option.default).replaceAll('","', '", "')}\``,
    option.userOnly ? `${option.doc} User's configuration only.` : option.doc,
  ]);
  return [
    `## ${id}`,
    [summary, ...facts].filter(Boolean).join(" "),
    details.trim(),
    table(["Option", "Default", "Meaning"], rows),
  ];
}

export function commandsPage(commands: (readonly [string, Subcommand])[]): string {
  const sections = commands.flatMap(([name, command]) => [
    `## ${name}`,
    `\`${usage(name, command)}\``,
    command.details.trim(),
    table(
      ["Flag", "Meaning"],
      Object.entries(command.flags).map(([long, flag]) => [`\`${spelling(long, flag)}\``, flag.doc]),
    ),
  ]);
  return page(
    "# Commands",
    "Apart from `hook`, a command exits 0 when all is well, 1 on findings and 2 when it could not run. " +
      "Each takes `--help`, and honours `NO_COLOR`.",
    table(
      ["Command", "What it does"],
      commands.map(([name, { summary }]) => [`[${name}](#${name})`, summary]),
    ),
    ...sections,
  );
}

function page(...blocks: string[]): string {
  return `${[HEADER, ...blocks].filter(Boolean).join("\n\n")}\n`;
}

function table(heads: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length === 0 ? "" : [heads, heads.map(() => "---"), ...rows].map(line).join("\n");
}
