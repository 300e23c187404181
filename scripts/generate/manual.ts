/** Generates the reference pages of the manual from the guards, their examples and the subcommands. */
import type { Row } from "../../adapters/examples.ts";
import type { Subcommand } from "../../dispatch/command.ts";
import {
  type Answer,
  type Example,
  isViolation,
  readExamples,
  type Step,
  type Tree,
} from "../../dispatch/examples/format.ts";
import { spelling, usage } from "../../dispatch/help.ts";
import { EXAMPLES } from "../../examples/index.ts";
import type { Guard } from "../../guards/guard.ts";

const HEADER =
  "<!-- deno-fmt-ignore-file -->\n<!-- Written by `scripts/task generate`, from the declarations. -->";

export function guardsPage(declared: { guard: Guard }[]): string {
  const guards = declared.map(({ guard }) => guard);
  const recommended = guards.filter(isRecommended);
  const optional = guards.filter((guard) => !isRecommended(guard));
  const link = (id: string) => `[${id}](#${id})`;
  return page(
    "# Guards",
    "[Grades and consent](consent.md) explains block, ask, note and log, and how to approve what a guard refuses. " +
      "A guard takes a [marker](consent.md#markers) only where its section names one. " +
      "The two examples under each guard are among those that `interlock prove` runs.",
    "These are on by default:",
    table(["Guard", "What it does"], recommended.map(({ id, summary }) => [link(id), summary])),
    "These are off until your [configuration](configuration.md) names them, or extends a selection that has them. " +
      "The [glossary](glossary.md) defines terms such as coordinator and integrator.",
    table(
      ["Guard", "Selections", "What it does"],
      optional.map(({ id, selections, summary }) => [link(id), selections.join(", "), summary]),
    ),
    ...[...recommended, ...optional].flatMap(guardSection),
  );
}

function isRecommended({ selections }: Guard): boolean {
  return selections.includes("recommended");
}

function guardSection(guard: Guard): string[] {
  const { id, summary, details, mode, markers, skipByNameOnly, userOnly, options = {} } = guard;
  const facts = [
    !isRecommended(guard) && "Off by default.",
    userOnly && "Only your own configuration can switch it on.",
    mode === "warn" && "Its mode is `warn`.",
    markers && `Marker: ${markers.map((name) => `\`${name}: <reason>\``).join(" or ")}.`,
    skipByNameOnly && "`interlock skip all` leaves it on.",
  ];
  const rows = Object.entries(options).map(([name, option]) => [
    `\`${name}\``,
    `\`${JSON.stringify(option.default).replaceAll('","', '", "')}\``,
    option.userOnly ? `${option.doc} Only in your own file.` : option.doc,
  ]);
  return [
    `## ${id}`,
    [summary, ...facts].filter(Boolean).join(" "),
    details.trim(),
    ...exampleBlocks(id),
    table(["Option", "Default", "Meaning"], rows),
  ];
}

const OUTCOMES: Record<Answer, string> = {
  block: "Blocked",
  ask: "Asks the user",
  advice: "Advises the agent",
  note: "Tells the user",
  excused: "Passes",
  log: "Passes",
  pass: "Passes",
};

/** The guard's first violation and its first near miss, each as a caption and a code block. */
function exampleBlocks(id: string): string[] {
  const examples = readExamples(id, EXAMPLES[id]);
  const shown = [examples.find(isViolation), examples.find((example) => !isViolation(example))];
  return shown.flatMap((example) => {
    if (!example) return [];
    const answer = example.steps.map(({ expect }) => expect).findLast((expect) =>
      expect && expect !== "pass"
    );
    const outcome = !answer && isViolation(example) ? "Recorded" : OUTCOMES[answer ?? "pass"];
    const lines = [...setUpLines(example), ...example.steps.flatMap((step) => stepLines(step, example))];
    return [`**${outcome}:** ${example.name}.`, `\`\`\`text\n${spellPlaceholders(lines.join("\n"))}\n\`\`\``];
  });
}

/** Placeholders are described and never filled, so that the page holds nothing like a credential. */
function spellPlaceholders(text: string): string {
  return text
    .replace(/\{\{random (\d+)[^}]*\}\}/g, "<$1 random characters>")
    .replaceAll("{{root}}/", "")
    .replace(/\{\{(\w+)\}\}/g, "<$1>");
}

function setUpLines({ options = {}, env = {}, uncommitted = {}, endpoint }: Example): string[] {
  const paths = Object.keys(uncommitted);
  return [
    ...Object.entries(options).map(([name, value]) => `Option ${name}: ${inline(value)}`),
    ...Object.entries(env).map(([name, value]) => `Environment: ${name}=${value}`),
    ...paths.length > 0 ? [`Uncommitted: ${paths.join(", ")}`] : [],
    ...endpoint ? [`The endpoint answers: ${inline(endpoint)}`] : [],
  ];
}

function stepLines(step: Step, { files, uncommitted }: Example): string[] {
  const [first, ...rest] = eventLines(step, { ...files, ...uncommitted });
  return [
    ...Object.entries(step.disk ?? {}).flatMap(([path, text]) =>
      typeof text === "string" ? [`A program writes ${path}`, ...prefixed("  ", text)] : []
    ),
    ...(step.git ?? []).map((args) => `$ git ${args.join(" ")}`),
    ...(step.transcript ?? []).flatMap(transcriptLines),
    `${step.subagent ? "(subagent) " : ""}${step.times ? `(${step.times} times) ` : ""}${first}`,
    ...rest,
    ...step.failed ? prefixed("  ", step.failed) : [],
  ];
}

function eventLines(step: Step, files: Tree): string[] {
  const { bash, powershell, edit, write, read, tool, prompt, stop, event } = step;
  if (bash) return `$ ${bash}`.trimEnd().split("\n");
  if (powershell) return `PS> ${powershell}`.trimEnd().split("\n");
  if (edit) return editLines(edit, files[edit.path]);
  if (write) return [`Write ${write.path}`, ...prefixed("  ", write.content)];
  if (read) return [`Read ${read}`];
  if (tool) return [`${tool.name} ${inline(tool.input ?? {})}`];
  if (prompt) return [`User: ${prompt}`];
  if (stop) return `Final message: ${stop}`.trimEnd().split("\n");
  return [`Event: ${event}`];
}

/** An edit as a diff of the whole lines that it touches. */
function editLines(edit: NonNullable<Step["edit"]>, file: Tree[string] | undefined): string[] {
  const [before = "", after = ""] = typeof file === "string" && file.includes(edit.old)
    ? file.split(edit.old)
    : [];
  const inItsLines = (text: string) => before.split("\n").at(-1) + text + after.split("\n")[0];
  return [
    `Edit ${edit.path}`,
    ...prefixed("- ", inItsLines(edit.old)),
    ...prefixed("+ ", inItsLines(edit.new)),
  ];
}

function transcriptLines(row: Row): string[] {
  if ("prompt" in row) return [`User: ${row.prompt}`];
  if ("say" in row) return [`Agent: ${row.say}`];
  if ("row" in row) return [];
  const { tool, input = {}, output } = row;
  const call = tool === "Bash" ? `$ ${input.command}` : `${tool} ${input.file_path ?? inline(input)}`;
  return [call, ...output ? prefixed("  ", output) : []];
}

function prefixed(prefix: string, text: string): string[] {
  return text.trimEnd().split("\n").map((line) => (prefix + line).trimEnd());
}

/** JSON on one line, with a space after each colon and comma. */
function inline(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, " ");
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
