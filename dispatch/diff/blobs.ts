/** Reads many files out of git in few processes. */
import { bytesAt } from "../../adapters/jsonl.ts";
import { kindOf } from "../../guards/analysis/files/classify.ts";
import { MB } from "../../guards/shared/limits.ts";
import { languageOf } from "../../guards/analysis/files/languages.ts";
import { decodeText, normalizeText } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { batchLine, throughFilters } from "../world/git.ts";

/** A diff passes over files larger than this, which nobody wrote by hand. */
export const MAX_DIFF_FILE_BYTES = 4 * MB;
const BATCH_BYTES = 32 * MB;

/** As in git, a NUL this near the start makes a file binary. */
const SNIFFED_BYTES = 8_000;

/** A file's text; null where there is no such file; undefined where it is binary or too large to judge. */
export type Version = string | null | undefined;

export function isWorthReading(path: string, world: World): boolean {
  return !["derived", "outside"].includes(kindOf(path, world));
}

/** Git's output, or an error that says why there is none. */
export async function git(world: World, cwd: string, args: string[], stdin?: string): Promise<Uint8Array> {
  const result = await world.run("git", args, { cwd, stdin, env: { GIT_OPTIONAL_LOCKS: "0" } });
  world.checkDeadline();
  if (result?.code === 0) return result.bytes;
  throw new Error(result ? `git ${args[0]} failed: ${result.stderr.trim()}` : "git is not on PATH");
}

export async function gitText(world: World, cwd: string, args: string[], stdin?: string): Promise<string> {
  return decodeText(await git(world, cwd, args, stdin));
}

/** Each name is `COMMIT:PATH`, or `:0:PATH` for the index. */
export async function readVersions(
  world: World,
  top: string,
  names: string[],
): Promise<Map<string, Version>> {
  const versions = new Map<string, Version>();
  const asked = [...new Set(names)];
  if (asked.length === 0) return versions;

  let lines = "";
  for (const name of asked) lines += await batchLine(name, (args) => world.git.run(args, { cwd: top }));
  const [listing, checkedOut] = await Promise.all([
    gitText(world, top, ["cat-file", "--batch-check"], lines),
    throughFilters(asked.map(pathIn), (args, stdin) => world.run("git", args, { cwd: top, stdin })),
  ]);
  const headers = listing.split("\n");
  const batches: { name: string; id: string; size: number }[][] = [[]];
  let batchBytes = 0;
  for (const [index, name] of asked.entries()) {
    const [, id, size] = /^(\w+) blob (\d+)$/.exec(headers[index]) ?? [];
    if (id === undefined) versions.set(name, null);
    if (id === undefined || Number(size) > MAX_DIFF_FILE_BYTES) continue;
    batchBytes += Number(size);
    if (batchBytes > BATCH_BYTES) {
      batches.push([]);
      batchBytes = Number(size);
    }
    batches.at(-1)!.push({ name, id, size: Number(size) });
  }

  for (const batch of batches.filter(({ length }) => length > 0)) {
    const bytes = await git(world, top, ["cat-file", "--batch"], batch.map(({ id }) => `${id}\n`).join(""));
    let at = 0;
    for (const { name, id, size } of batch) {
      const start = bytes.indexOf(10, at) + 1;
      const stored = bytes.subarray(start, start + size);
      const content = await checkedOut(pathIn(name), id, stored);
      versions.set(
        name,
        content && !isBinary(name, content) ? normalizeText(decodeText(content)) : undefined,
      );
      at = start + size + 1;
    }
  }
  return versions;
}

function pathIn(name: string): string {
  return name.replace(/^(?::0|[^:]*):/, "");
}

/** What is on disk now, at `path` or in a copy of it. Where a symlink stands there is no file, as git follows none. */
export function readWorkTree({ files }: World, path: string, copy = path): Version {
  const info = files.stat(copy, { link: true });
  if (info === undefined || info.kind === "folder" || info.kind === "link") return null;
  const isReadable = info.kind === "file" && info.size <= MAX_DIFF_FILE_BYTES;
  return isReadable && !isBinary(path, bytesAt(copy, 0, SNIFFED_BYTES)) ? files.read(copy) : undefined;
}

/** Source code is text whatever it holds, or a NUL in a comment would hide a file from review. */
export function isBinary(name: string, bytes: Uint8Array): boolean {
  // Decoding tells a NUL from half of a UTF-16 character. It is slow on other bytes, so it ends at the first.
  const zero = bytes.subarray(0, SNIFFED_BYTES).indexOf(0);
  return zero >= 0 && !languageOf(name) && decodeText(bytes.subarray(0, zero + 2)).includes("\0");
}
