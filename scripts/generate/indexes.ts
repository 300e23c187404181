/** The indexes through which the binary finds guards, examples and commands without loading them all. */
import { join, toFileUrl } from "@std/path";
import { attempt } from "../../guards/shared/values.ts";
import type { EffectKind, Guard, RegistryEntry } from "../../guards/guard.ts";

/** In the order in which their guards run and are listed. */
const FAMILIES = ["integrity", "safety", "honesty", "agents", "rules", "nudges"];

const HEADER = "// deno-fmt-ignore-file\n// Written by `scripts/task generate`.\n";

export async function indexes(root: string): Promise<Record<string, string>> {
  const guards = await declaredGuards(root);
  const examples = namesIn(join(root, "examples"), ".yaml");
  const commands = namesIn(join(root, "dispatch/commands"), ".ts");
  return {
    "guards/registry.ts": lines(
      'import type { Guard, RegistryEntry } from "./guard.ts";\n',
      "/** Every guard, by id. Each start reads this, and JSON is read much faster than code. */",
      "export const REGISTRY: Record<string, RegistryEntry> = JSON.parse(`{",
      guards.map(({ guard }) => `  "${guard.id}": ${JSON.stringify(entryOf(guard))}`).join(",\n"),
      "}`);\n",
      "/** Dispatch loads a guard only when it is on and an effect concerns it. */",
      "export const LOADERS: Record<string, () => Promise<{ default: Guard }>> = {",
      ...guards.map(({ family, guard: { id } }) => `  "${id}": () => import("./${family}/${id}.ts"),`),
      "};",
    ),
    "examples/index.ts": lines(
      ...examples.map((id) => `import ${identifier(id)} from "./${id}.yaml" with { type: "text" };`),
      "\n/** The text of each guard's examples, embedded in the binary. */",
      "export const EXAMPLES: Record<string, string> = {",
      ...examples.map((id) => `  "${id}": ${identifier(id)},`),
      "};",
    ),
    "dispatch/subcommands.ts": lines(
      'import type { Subcommand } from "./command.ts";\n',
      "export const SUBCOMMANDS: Record<string, () => Promise<{ default: Subcommand }>> = {",
      ...commands.map((name) => `  ${name}: () => import("./commands/${name}.ts"),`),
      "};",
    ),
  };
}

/** Each file that stands directly in a family's folder is one guard. */
export async function declaredGuards(root: string): Promise<{ family: string; guard: Guard }[]> {
  const found = [];
  for (const family of FAMILIES) {
    for (const name of namesIn(join(root, "guards", family), ".ts")) {
      const file = `guards/${family}/${name}.ts`;
      const guard: Guard | undefined = (await import(toFileUrl(join(root, file)).href)).default;
      if (guard?.id !== name) throw new Error(`${file} must export, by default, a guard whose id is ${name}`);
      found.push({ family, guard });
    }
  }
  return found;
}

function entryOf(
  { mode, selections, userOnly, needsOptions, armedBy, judgesDiffs, hasFloor, on }: Guard,
): RegistryEntry {
  return {
    mode,
    selections,
    userOnly,
    needsOptions,
    armedBy,
    judgesDiffs,
    hasFloor,
    listens: Object.keys(on) as EffectKind[],
  };
}

function namesIn(folder: string, extension: string): string[] {
  const names = attempt(() => [...Deno.readDirSync(folder)].map(({ name }) => name)) ?? [];
  return names.filter((name) => name.endsWith(extension)).map((name) => name.slice(0, -extension.length))
    .sort();
}

function identifier(id: string): string {
  return id.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

function lines(...parts: string[]): string {
  return `${HEADER}${parts.join("\n")}\n`;
}
