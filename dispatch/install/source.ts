/** Where the binary to install comes from. */
import { fromFileUrl } from "@std/path";
import { joinPath, resolvePath } from "../../guards/shared/paths.ts";
import { messageOf } from "../../guards/shared/values.ts";
import type { Files } from "../../guards/guard.ts";
import type { Terminal } from "../command.ts";
import { BINARY_NAME, runningBinary } from "./binary.ts";

export interface BinarySource {
  /** As the plan names it. */
  origin: string;
  /** Undefined in a dry run that would have to compile first. */
  bytes?: Uint8Array;
}

/** What a checkout's binary is built from. */
const SOURCES = ["adapters", "dispatch", "examples", "guards", "deno.json", "package.json"];

export async function chooseSource(
  flags: { binary?: string; from?: string; "dry-run": boolean },
  terminal: Terminal,
  files: Files,
): Promise<BinarySource> {
  if (flags.binary !== undefined && flags.from !== undefined) {
    throw new Error("give --binary or --from, not both");
  }
  if (flags.from !== undefined) {
    const { fetchRelease } = await import("./release.ts");
    return {
      origin: `${flags.from} (checksum verified)`,
      bytes: await fetchRelease(flags.from, terminal.cwd),
    };
  }
  const path = flags.binary === undefined ? runningBinary() : resolvePath(terminal.cwd, flags.binary);
  return path ? fromFile(path) : fromCheckout(flags["dry-run"], terminal, files);
}

function fromFile(path: string): BinarySource {
  try {
    return { origin: path, bytes: Deno.readFileSync(path) };
  } catch (error) {
    throw new Error(`cannot read the binary ${path}: ${messageOf(error)}`);
  }
}

async function fromCheckout(dryRun: boolean, terminal: Terminal, files: Files): Promise<BinarySource> {
  const root = resolvePath(resolvePath("/", fromFileUrl(import.meta.url)), "../../..");
  const built = joinPath(root, `dist/${BINARY_NAME}`);
  const builtAt = files.stat(built)?.modified ?? -Infinity;
  if (SOURCES.some((name) => newest(joinPath(root, name), files) > builtAt)) {
    if (dryRun) return { origin: `${built}, once it is compiled` };
    terminal.print(`Compiling ${built}, which is missing or older than its source.`);
    const compile = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", "scripts/compile.ts"],
      cwd: root,
    });
    if (!(await compile.spawn().status).success) {
      throw new Error("compiling failed, so nothing was installed");
    }
  }
  return fromFile(built);
}

function newest(path: string, files: Files): number {
  const within = files.list(path).map(({ name }) => newest(joinPath(path, name), files));
  return Math.max(files.stat(path)?.modified ?? 0, ...within);
}
