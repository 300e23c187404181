/** Compiles for this Linux machine with an older Deno, where `denort` cannot be downloaded. */
import { join } from "@std/path";
import { attempt } from "../../guards/shared/values.ts";
import type { Chunks } from "./bundle.ts";
import { ROOT, run } from "./shell.ts";
import { link, Stowage } from "./stowage.ts";
import { profile } from "./tuning/profile.ts";
import { tune } from "./tuning/tune.ts";

/** The newest Deno that needs no `denort`, because it is its own base. */
export const FALLBACK_VERSION = "1.41.0";
const HOME = join(ROOT, ".tools", "fallback");
const DENO = join(HOME, "env", "bin", "deno");
const BASE = join(HOME, "base");

/** `args` are those of `deno compile`, and `folder` is scratch space. */
export async function compileWithFallback(
  chunks: Chunks,
  args: string[],
  folder: string,
): Promise<void> {
  console.error(`denort cannot be downloaded: compiling with Deno ${FALLBACK_VERSION}`);
  if (!attempt(() => Deno.statSync(BASE))) await fetchCompiler();
  const base = join(folder, "base");
  const entry = join(folder, "entry.js");
  Deno.copyFileSync(BASE, base);
  Deno.writeTextFileSync(entry, chunks.size > 1 ? await stowTuned(chunks, base) : chunks.get("main.js")!);
  // On that version, flushing a file to disk is still behind a flag.
  await run(DENO, [...args, "--unstable-fs", entry], { DENORT_BIN: base, DENO_DIR: join(HOME, "cache") });
}

/** That version has no code cache, so each start parses all that it loads. Gives the entry. */
async function stowTuned(chunks: Chunks, base: string): Promise<string> {
  const stowage = new Stowage(base);
  const linked = link(chunks);
  const usages = await profile(linked, DENO, (probed, folder) => {
    const store = Deno.makeTempFileSync({ dir: folder });
    Deno.writeTextFileSync(join(folder, "main.js"), new Stowage(store).entry(probed, store));
  });
  for (const [name, usage] of usages) {
    if (linked.get(name)!.includes('require("node:')) {
      throw new Error(
        `An ordinary call loads ${name}, so it must not import Node's modules, as @std/path here does.`,
      );
    }
    linked.set(name, tune(linked.get(name)!, usage, (text) => stowage.add(text)));
  }
  // Unlike its path, this stays the running file when an upgrade replaces it.
  return stowage.entry(linked, "/proc/self/exe", [...usages.keys()]);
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
