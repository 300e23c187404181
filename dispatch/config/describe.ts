/** The configuration described from the declarations: a JSON Schema for editors, and a commented file. */
import type { Fields } from "../../guards/shared/values.ts";
import type { Guard, Option } from "../../guards/guard.ts";
import { CONFIG_VERSION, MODE, optionsOf, SELECTIONS, TOP_LEVEL } from "./schema.ts";

export function jsonSchema(guards: Guard[]): string {
  const properties = (options: Record<string, Option<unknown>>) =>
    Object.fromEntries(Object.entries(options).map(([name, option]) => [name, propertyOf(option)]));
  const mapping = (properties: Fields) => ({ type: "object", additionalProperties: false, properties });
  const mode = { $ref: "#/definitions/mode" };
  const entries = guards.map((guard) => [
    guard.id,
    { description: guard.summary, anyOf: [mode, mapping({ mode, ...properties(optionsOf(guard)) })] },
  ]);
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Interlock configuration",
    definitions: { mode: MODE },
    ...mapping({
      $schema: { type: "string" },
      ...properties(TOP_LEVEL),
      guards: { ...mapping(Object.fromEntries(entries)), type: ["object", "null"] },
    }),
  };
  // A user's pattern may be written `/…/i`, which an editor's own check of the regex format would refuse.
  const withoutRegexFormat = (key: string, value: unknown) =>
    key === "format" && value === "regex" ? undefined : value;
  return `${JSON.stringify(schema, withoutRegexFormat, 2)}\n`;
}

function propertyOf(option: Option<unknown>): Fields {
  return { description: option.doc, default: option.default, ...option.schema };
}

/** Every setting at its default and commented out, so that the file changes nothing until it is edited. */
export function commentedFile(guards: Guard[], schemaName: string, scope: string): string {
  const isSettable = ({ userOnly }: { userOnly?: boolean }) => scope === "user" || !userOnly;
  const setting = (indent: string) => ([name, option]: [string, Option<unknown>]) =>
    `${indent}${name}: ${JSON.stringify(option.default)} # ${option.doc}`;
  const section = ({ id, summary, mode, selections, options = {} }: Guard) => [
    `  ## ${summary} ${selections.length > 0 ? `In: ${selections.join(", ")}.` : "In no selection."}`,
    `  # ${id}:`,
    `  #   mode: ${mode}`,
    ...Object.entries(options).filter(([, option]) => isSettable(option)).map(setting("  #   ")),
    "",
  ];
  return [
    `# yaml-language-server: $schema=${schemaName}`,
    "## Interlock's configuration. Uncomment what you want to change. `interlock guards` shows the result.",
    `version: ${CONFIG_VERSION}`,
    "",
    ...Object.entries(SELECTIONS).map(([name, summary]) => `## ${name}: ${summary}`),
    ...Object.entries(TOP_LEVEL).filter(([name]) => name !== "version").map(setting("# ")),
    "",
    "## Naming a guard switches it on. A mode is off, on, warn, ask or block.",
    "## Every guard also takes `exclude`: globs for files that it leaves alone.",
    "guards:",
    ...guards.filter(isSettable).flatMap(section),
  ].join("\n");
}
