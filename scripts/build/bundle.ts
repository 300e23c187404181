/**
 * Bundles an entry point, with a chunk for each part that loads on first use. `deno bundle` alone would cut the
 * entry's own code into dozens of chunks, which costs every hook a third more, so it only fetches @std here.
 */
import { join } from "@std/path";
import { build, type CodeSplittingGroup } from "rolldown";
import { ROOT, run } from "./shell.ts";
import { profile } from "./tuning/profile.ts";
import { tune } from "./tuning/tune.ts";

/** What every command, and every edit, goes on to load is one chunk each, with all that it imports. */
const GROUPS: CodeSplittingGroup[] = [
  { name: "start", tags: ["$initial"] },
  { name: "command", test: /[\\/](?:shell[\\/]analyse|git-safety)\.ts$/ },
  {
    name: "edit",
    test:
      /[\\/](?:tool-changes|secrets|swallowed-errors|type-only-stubs|test-(?:config|mutation|tampering))\.ts$/,
  },
];

/** The code of each chunk, by its file name. `main.js` is the entry's. */
export type Chunks = Map<string, string>;

/** Writes the ES modules that a release is compiled from. */
export async function writeModules(entry: string, folder: string): Promise<void> {
  const chunks = await bundle(entry, folder, "esm");
  const usages = chunks.size > 1 ? await profile(chunks, Deno.execPath(), writeChunks) : [];
  for (const [name, usage] of usages) chunks.set(name, tune(chunks.get(name)!, usage));
  writeChunks(chunks, folder);
}

function writeChunks(chunks: Chunks, folder: string): void {
  for (const [name, code] of chunks) Deno.writeTextFileSync(join(folder, name), code);
}

/** `folder` is scratch space. */
export async function bundle(
  entry: string,
  folder: string,
  format: "esm" | "cjs",
): Promise<Chunks> {
  const { output } = await build({
    input: { main: entry },
    write: false,
    external: /^node:/,
    moduleTypes: { ".yaml": "text", ".md": "text" },
    resolve: { mainFields: ["module", "main"] },
    preserveEntrySignatures: "allow-extension",
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    plugins: [{ name: "std", resolveId: { filter: { id: /^@std\// }, handler: stdResolver(folder) } }],
    // The oldest runtime that a binary is compiled with has this V8.
    transform: { target: "chrome121" },
    output: {
      format,
      strict: true,
      generatedCode: { symbols: false },
      dynamicImportInCjs: false,
      minify: true,
      chunkFileNames: "[name]-[hash].js",
      codeSplitting: { groups: GROUPS },
    },
  });
  return new Map(output.flatMap((file) => file.type === "chunk" ? [[file.fileName, file.code]] : []));
}

/** Has Deno make one file of each @std package, whether that is the real one or its stand-in. */
function stdResolver(folder: string): (name: string) => Promise<string> {
  const files = new Map<string, Promise<string>>();
  async function fetchPackage(name: string): Promise<string> {
    const stem = join(folder, name.replace(/\W/g, "_"));
    Deno.writeTextFileSync(`${stem}.ts`, `export * from "${name}";\n`);
    await run(Deno.execPath(), [
      "bundle",
      "--quiet",
      "--config",
      join(ROOT, "deno.json"),
      "-o",
      `${stem}.js`,
      `${stem}.ts`,
    ]);
    return `${stem}.js`;
  }
  return (name) => files.get(name) ?? files.set(name, fetchPackage(name)).get(name)!;
}
