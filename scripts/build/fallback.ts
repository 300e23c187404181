/** Compiles for this Linux machine with an older Deno, where `denort` cannot be downloaded. */
import { join } from "@std/path";
import { attempt } from "../../guards/analysis/values.ts";
import { ROOT, run } from "./shell.ts";

/** The newest Deno that needs no `denort`, because it is its own base. */
export const FALLBACK_VERSION = "1.41.0";
const HOME = join(ROOT, ".tools", "fallback");
const DENO = join(HOME, "env", "bin", "deno");
const BASE = join(HOME, "base");

/** `chunks` are CommonJS, by file name. `args` are those of `deno compile`, and `folder` is scratch space. */
export async function compileWithFallback(
  chunks: Map<string, string>,
  args: string[],
  folder: string,
): Promise<void> {
  console.error(`denort cannot be downloaded: compiling with Deno ${FALLBACK_VERSION}`);
  if (!attempt(() => Deno.statSync(BASE))) await fetchCompiler();
  const base = join(folder, "base");
  const entry = join(folder, "entry.js");
  Deno.copyFileSync(BASE, base);
  Deno.writeTextFileSync(entry, chunks.size > 1 ? stow(chunks, base) : chunks.get("main.js")!);
  // On that version, flushing a file to disk is still behind a flag.
  await run(DENO, [...args, "--unstable-fs", entry], { DENORT_BIN: base, DENO_DIR: join(HOME, "cache") });
}

/**
 * That version reads and hashes every embedded module at each start, which costs a hook a tenth of its time.
 * So the chunks are appended to the base instead. Gives the entry, which reads each one when it is required.
 */
function stow(chunks: Map<string, string>, base: string): string {
  const places: Record<string, [start: number, length: number]> = {};
  for (const [name, code] of chunks) {
    const bytes = new TextEncoder().encode(`(function (exports, require) {${code}\n})`);
    places[`./${name}`] = [Deno.statSync(base).size, bytes.length];
    Deno.writeFileSync(base, bytes, { append: true });
  }
  return `import * as path from "node:path";
import * as url from "node:url";
const places = ${JSON.stringify(places)};
const loaded = { "node:path": path, "node:url": url };
// Unlike its path, this stays the running file when an upgrade replaces it.
const binary = Deno.openSync("/proc/self/exe");
function require(name) {
  if (loaded[name]) return loaded[name];
  const [start, length] = places[name];
  const bytes = new Uint8Array(length);
  binary.seekSync(start, Deno.SeekMode.Start);
  for (let done = 0; done < length;) done += binary.readSync(bytes.subarray(done));
  (0, eval)(new TextDecoder().decode(bytes))(loaded[name] = {}, require);
  return loaded[name];
}
require("./main.js");
`;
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
