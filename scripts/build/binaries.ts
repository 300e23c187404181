/** The binaries that can be built, and the flags with which `compile` and `release` choose among them. */
import { parseArgs } from "@std/cli/parse-args";
import { dirname, join } from "@std/path";
import { didYouMean } from "../../dispatch/suggest.ts";
import { messageOf } from "../../guards/shared/values.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { ROOT } from "./shell.ts";
import { compile } from "./toolchain.ts";

export const TARGETS = [
  "x86_64-unknown-linux-gnu",
  "aarch64-unknown-linux-gnu",
  "x86_64-apple-darwin",
  "aarch64-apple-darwin",
  "x86_64-pc-windows-msvc",
];

export interface Binary {
  target: string;
  /** The one guard that it runs. By default it holds them all. */
  guard?: string;
}

/** `--guard` and `--target` each take a list with commas, or `all`. Throws on anything else but the `switches`. */
export function chooseBinaries(
  args: string[],
  usualTargets: string[],
  switches: string[] = [],
): { binaries: Binary[]; given: string[] } {
  const flags: Record<string, unknown> = parseArgs(args.filter((arg) => arg !== "--"), {
    string: ["guard", "target"],
    collect: ["guard", "target"],
    boolean: switches,
    unknown(arg: string): boolean {
      const known = ["--guard ID|all", "--target TRIPLE|all", ...switches.map((name) => `--${name}`)];
      throw new Error(`Cannot take "${arg}". The flags are ${known.join(", ")}.`);
    },
  });
  const guards = chosen("guard", flags.guard as string[], Object.keys(REGISTRY)) ?? [undefined];
  const targets = chosen("target", flags.target as string[], TARGETS) ?? usualTargets;
  return {
    binaries: targets.flatMap((target) => guards.map((guard) => ({ target, guard }))),
    given: switches.filter((name) => flags[name]),
  };
}

function chosen(flag: string, lists: string[], choices: string[]): string[] | undefined {
  const names = lists.flatMap((list) => list === "all" ? choices : list.split(","));
  const stray = names.find((name) => !choices.includes(name));
  if (stray === undefined) return names.length > 0 ? [...new Set(names)] : undefined;
  const help = didYouMean(stray, choices) || ` It takes all, ${choices.join(", ")}.`;
  throw new Error(`--${flag} does not take "${stray}".${help}`);
}

export function fileName({ target, guard }: Binary): string {
  return `interlock${guard ? `-${guard}` : ""}${target.includes("windows") ? ".exe" : ""}`;
}

/** Gives the version of Deno inside the binary. */
export async function build({ target, guard }: Binary, output: string): Promise<string> {
  Deno.mkdirSync(dirname(output), { recursive: true });
  if (!guard) return await compile({ entry: join(ROOT, "dispatch", "main.ts"), output, target });

  const entry = Deno.makeTempFileSync({ prefix: "interlock-entry-", suffix: ".ts" });
  try {
    const process = JSON.stringify(join(ROOT, "dispatch", "process.ts"));
    Deno.writeTextFileSync(entry, `import { main } from ${process};\nmain(Deno.args, "${guard}");\n`);
    return await compile({ entry, output, target });
  } finally {
    Deno.removeSync(entry);
  }
}

/**
 * Does the work for each binary, and gives the targets for which it failed. A target's runtime is the usual
 * cause, so its other binaries are not tried.
 */
export async function forEachBinary(
  binaries: Binary[],
  work: (binary: Binary) => Promise<void>,
): Promise<string[]> {
  const failed: string[] = [];
  for (const binary of binaries) {
    if (failed.includes(binary.target)) continue;
    await work(binary).catch((error) => {
      failed.push(binary.target);
      console.error(`Cannot build ${fileName(binary)} for ${binary.target}: ${causeOf(error)}`);
    });
  }
  return failed;
}

/** The compiler takes a dozen lines to say that it cannot fetch a target's runtime. */
function causeOf(error: unknown): string {
  const runtime = /https:\S+denort[^\s)]+/.exec(messageOf(error))?.[0];
  return runtime ? `its runtime cannot be downloaded from ${runtime}` : messageOf(error);
}

/** Exits 2, with the message alone, when the script throws. */
export async function runScript(script: (args: string[]) => Promise<void>): Promise<void> {
  await script(Deno.args).catch((error) => {
    console.error(messageOf(error));
    Deno.exit(2);
  });
}
