/** Bundles an entry point and compiles it to a binary. */
import { join } from "@std/path";
import { attempt } from "../../guards/analysis/values.ts";
import { ROOT, run } from "./shell.ts";

/** The newest Deno that needs no downloaded `denort`, because it is its own base. */
const FALLBACK_VERSION = "1.41.0";
const FALLBACK = join(ROOT, ".tools", "fallback");

/** V8's fallback to its linear regex engine stays off: any long text sets it off, at 1 KB of memory a character. */
const V8_FLAGS = "--v8-flags=" + [
  // A hook is over before compiling to machine code pays, unless its input is large.
  "--no-sparkplug",
  "--regexp-tier-up-ticks=50",
  "--no-regexp-peephole-optimization",
].join(",");

/** No foreign code and no system information. The network is for speculation-judge alone. */
const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env", "--allow-run", "--allow-net"];

export interface Build {
  entry: string;
  output: string;
  /** A Deno target triple. The default is this machine's. */
  target?: string;
}

/** Throws when the binary cannot be built. Gives the version of Deno inside it. */
export async function compile({ entry, output, target = Deno.build.target }: Build): Promise<string> {
  const folder = Deno.makeTempDirSync({ prefix: "interlock-build-" });
  try {
    const bundle = await (await import("./bundle.ts")).bundle(entry, folder);
    const args = [
      "compile",
      "--quiet",
      "--no-check",
      "--no-config",
      "--no-npm",
      // Anything less, and Deno refuses paths on network shares and in WSL.
      ...target.includes("windows") ? ["--allow-all"] : PERMISSIONS,
      V8_FLAGS,
      "-o",
      output,
    ];
    try {
      await run(Deno.execPath(), [...args, "--target", target, bundle]);
      return Deno.version.deno;
    } catch (error) {
      if (target !== Deno.build.target || Deno.build.os !== "linux" || !/denort/.test(`${error}`)) {
        throw error;
      }
      // On that version, flushing a file to disk is still behind a flag.
      await run(await fallbackCompiler(), [...args, "--unstable-fs", bundle], {
        DENORT_BIN: join(FALLBACK, "base"),
        DENO_DIR: join(FALLBACK, "cache"),
      });
      Deno.chmodSync(output, 0o755);
      return FALLBACK_VERSION;
    }
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

async function fallbackCompiler(): Promise<string> {
  console.error(`denort cannot be downloaded: compiling with Deno ${FALLBACK_VERSION}`);
  const deno = join(FALLBACK, "env", "bin", "deno");
  const base = join(FALLBACK, "base");
  if (attempt(() => Deno.statSync(base))) return deno;
  if (!attempt(() => new Deno.Command("micromamba", { args: ["--version"] }).outputSync())) {
    throw new Error(
      `Install micromamba and put it on PATH, so that Deno ${FALLBACK_VERSION} can be fetched.`,
    );
  }
  const prefix = ["--root-prefix", join(FALLBACK, "mamba"), "--prefix", join(FALLBACK, "env")];
  await run("micromamba", [
    "create",
    "--quiet",
    "--yes",
    ...prefix,
    "-c",
    "conda-forge",
    `deno=${FALLBACK_VERSION}`,
  ]);
  // Stripping saves 40 MB, and is not worth failing over.
  await run("strip", ["-o", `${base}.draft`, deno]).catch(() => Deno.copyFile(deno, `${base}.draft`));
  Deno.renameSync(`${base}.draft`, base);
  return deno;
}
