/** Compiles for this Linux machine with an older Deno, where `denort` cannot be downloaded. */
import { join } from "@std/path";
import { attempt } from "../../guards/shared/values.ts";
import { ROOT, run } from "./shell.ts";

/** The newest Deno that needs no `denort`, because it is its own base. */
export const FALLBACK_VERSION = "1.41.0";
const HOME = join(ROOT, ".tools", "fallback");
const DENO = join(HOME, "env", "bin", "deno");
const BASE = join(HOME, "base");

/** `args` are those of `deno compile`, and `main` is the bundle's entry. */
export async function compileWithFallback(args: string[], main: string): Promise<void> {
  console.error(`denort cannot be downloaded: compiling with Deno ${FALLBACK_VERSION}`);
  if (!attempt(() => Deno.statSync(BASE))) await fetchCompiler();
  // On that version, flushing a file to disk and the hint in chunks.ts are still behind flags.
  const flags = args.map((arg) => arg.startsWith("--v8-flags=") ? `${arg},--compile-hints-magic` : arg);
  await run(DENO, [...flags, "--unstable-fs", main], { DENORT_BIN: BASE, DENO_DIR: join(HOME, "cache") });
}

async function fetchCompiler(): Promise<void> {
  if (!attempt(() => new Deno.Command("micromamba", { args: ["--version"] }).outputSync())) {
    throw new Error(
      `Install micromamba and put it on PATH, so that Deno ${FALLBACK_VERSION} can be fetched.`,
    );
  }
  const places = ["--root-prefix", join(HOME, "mamba"), "--prefix", join(HOME, "env")];
  const wanted = ["-c", "conda-forge", `deno=${FALLBACK_VERSION}`];
  await run("micromamba", ["create", "--quiet", "--yes", ...places, ...wanted]);
  // Stripping saves 40 MB, and is not worth failing over.
  await run("strip", ["-o", `${BASE}.draft`, DENO]).catch(() => Deno.copyFile(DENO, `${BASE}.draft`));
  Deno.renameSync(`${BASE}.draft`, BASE);
}
