/** Bundles an entry point and compiles it to a binary. */
import { join } from "@std/path";
import { run } from "./shell.ts";

/** V8's fallback to its linear regex engine stays off: any long text sets it off, at 1 KB of memory a character. */
export const V8_FLAGS = "--v8-flags=" + [
  // A hook is over before optimising its code pays, unless its input is large.
  "--no-sparkplug",
  "--no-ignition-reo",
  "--regexp-tier-up-ticks=50",
  "--no-regexp-peephole-optimization",
  "--no-regexp-optimization",
  // Collecting garbage sooner keeps the memory of a long replay flat. An ordinary hook collects none.
  "--max-semi-space-size=4",
  "--heap-growing-percent=30",
].join(",");

/** No foreign code and no system information. The network is for speculation-judge alone. */
export const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env", "--allow-run", "--allow-net"];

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
    // The bundler is native code, which a script that builds nothing must not need.
    const { writeModules } = await import("./bundle.ts");
    await writeModules(entry, folder);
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
    const main = join(folder, "main.js");
    try {
      // The code cache is a file in the shared temp folder, which the binary would run whoever wrote it.
      await run(Deno.execPath(), [...args, "--no-code-cache", "--target", target, main]);
      return Deno.version.deno;
    } catch (error) {
      if (target !== Deno.build.target || Deno.build.os !== "linux" || !/denort/.test(`${error}`)) {
        throw error;
      }
      const { compileWithFallback, FALLBACK_VERSION } = await import("./fallback.ts");
      await compileWithFallback(args, main);
      Deno.chmodSync(output, 0o755);
      return FALLBACK_VERSION;
    }
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
