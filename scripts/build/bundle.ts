/**
 * Bundles an entry point, with a chunk for each part that loads on first use. `deno bundle` alone would cut the
 * entry's own code into dozens of chunks, which costs every hook a third more, so it only fetches @std here.
 */
import { join } from "@std/path";
import { build } from "rolldown";
import { compileHint, groupByCalls } from "./chunks.ts";
import { ROOT, run } from "./shell.ts";

/** Writes the ES modules that a binary is compiled from. The entry becomes `main.js`. */
export async function writeModules(entry: string, folder: string): Promise<void> {
  await build({
    input: { main: entry },
    external: /^node:/,
    moduleTypes: { ".yaml": "text", ".md": "text" },
    resolve: { mainFields: ["module", "main"] },
    preserveEntrySignatures: "allow-extension",
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    plugins: [
      { name: "std", resolveId: { filter: { id: /^@std\// }, handler: stdResolver(folder) } },
      // A host's plugin is text to be installed, which rolldown would take for a module.
      {
        name: "plugins",
        load: {
          filter: { id: /[\\/]adapters[\\/]\w+[\\/]plugin\.js$/ },
          handler: (path) => ({ code: Deno.readTextFileSync(path), moduleType: "text" }),
        },
      },
    ],
    platform: "browser",
    transform: {
      // The oldest runtime that a binary is compiled with has this V8.
      target: "chrome121",
      // That runtime has no `process`. On Deno 2, a library that looks for it would load the slow Node layer.
      define: { process: "undefined" },
    },
    output: {
      dir: folder,
      format: "esm",
      generatedCode: { symbols: false },
      // V8 keeps a text with any other character at two bytes a character.
      minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
      postBanner: compileHint,
      chunkFileNames: "[name]-[hash].js",
      codeSplitting: { groups: [groupByCalls(entry)] },
    },
  });
}

/**
 * Has Deno make one file of each @std package, whether that is the real one or its stand-in. It does one at a
 * time: the first `deno bundle` downloads esbuild, and fails if another is downloading it too.
 */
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
  let previous = Promise.resolve("");
  return (name) => {
    if (!files.has(name)) files.set(name, previous = previous.then(() => fetchPackage(name)));
    return files.get(name)!;
  };
}
