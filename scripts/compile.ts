/** Builds dist/interlock, or dist/interlock-ID with `--guard`. Another platform's go in dist/<target>/. */
import { join } from "@std/path";
import { build, chooseBinaries, fileName, forEachBinary, runScript } from "./build/binaries.ts";
import { ROOT } from "./build/shell.ts";

await runScript(async (args) => {
  const { binaries } = chooseBinaries(args, [Deno.build.target]);
  const failed = await forEachBinary(binaries, async (binary) => {
    const folder = binary.target === Deno.build.target ? "" : binary.target;
    const output = join(ROOT, "dist", folder, fileName(binary));
    console.error(`Compiled ${output} with Deno ${await build(binary, output)}`);
  });
  if (failed.length > 0) throw new Error(`Not built: ${failed.join(", ")}`);
});
