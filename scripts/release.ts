/**
 * Writes an archive for each target, and SHA256SUMS, to dist/release. With `--publishable` it starts from an
 * empty folder, and refuses the stand-ins and the fallback runtime.
 */
import { join, relative } from "@std/path";
import { attempt } from "../guards/shared/values.ts";
import { build, chooseBinaries, fileName, forEachBinary, runScript, TARGETS } from "./build/binaries.ts";
import { archivePath, pack, writeChecksums } from "./build/package.ts";
import { ROOT } from "./build/shell.ts";

const FOLDER = join(ROOT, "dist", "release");
const BUNDLED_STD = ["@std/cli/parse-args", "@std/jsonc", "@std/path", "@std/yaml"];

await runScript(async (args) => {
  const { binaries, given } = chooseBinaries(args, TARGETS, ["publishable"]);
  const strict = given.includes("publishable");
  const substitutes = new Set<string>();
  const noteSubstitute = (what: string) => {
    if (strict) throw new Error(`A publishable release cannot hold ${what}.`);
    substitutes.add(what);
  };

  if (BUNDLED_STD.some((name) => import.meta.resolve(name).startsWith("file:"))) {
    noteSubstitute("the @std stand-ins in place of the real @std");
  }
  if (strict) attempt(() => Deno.removeSync(FOLDER, { recursive: true }));
  Deno.mkdirSync(FOLDER, { recursive: true });
  // An earlier run's archive must not pass for one that this run fails to build.
  for (const binary of binaries) attempt(() => Deno.removeSync(archivePath(binary, FOLDER)));

  const failed = await forEachBinary(binaries, async (binary) => {
    const scratch = Deno.makeTempDirSync({ prefix: "interlock-release-" });
    try {
      const program = join(scratch, fileName(binary));
      const runtime = await build(binary, program);
      if (runtime !== Deno.version.deno) noteSubstitute(`the fallback runtime, Deno ${runtime}`);
      console.error(`Wrote ${relative(ROOT, await pack(binary, program, FOLDER))}`);
    } finally {
      Deno.removeSync(scratch, { recursive: true });
    }
  });

  console.error(`Wrote ${relative(ROOT, writeChecksums(FOLDER))}`);
  for (const what of substitutes) console.error(`NOT FOR PUBLISHING: this build holds ${what}.`);
  if (failed.length > 0) throw new Error(`The release is incomplete. Not built: ${failed.join(", ")}`);
});
