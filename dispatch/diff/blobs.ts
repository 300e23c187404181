/** Reads many files out of git in few processes. */
import { MB } from "../../guards/shared/limits.ts";
import { languageOf } from "../../guards/analysis/files/languages.ts";
import { decodeText, normalizeText } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { batchLine } from "../world/git.ts";

/** A diff passes over files larger than this, which nobody wrote by hand. */
const MAX_DIFF_FILE_BYTES = 4 * MB;
const BATCH_BYTES = 32 * MB;

/** A file's text; null where there is no such file; undefined where it is binary or too large to judge. */
export type Version = string | null | undefined;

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
  const headers = (await gitText(world, top, ["cat-file", "--batch-check"], lines)).split("\n");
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
    for (const { name, size } of batch) {
      const start = bytes.indexOf(10, at) + 1;
      versions.set(name, unlessBinary(name, normalizeText(decodeText(bytes.subarray(start, start + size)))));
      at = start + size + 1;
    }
  }
  return versions;
}

/** What is on disk now. Where a symlink stands there is no file, as git does not follow one. */
export function readWorkTree({ files }: World, path: string): Version {
  const info = files.stat(path, { link: true });
  if (info === undefined || info.kind === "folder" || info.kind === "link") return null;
  return info.kind === "file" && info.size <= MAX_DIFF_FILE_BYTES
    ? unlessBinary(path, files.read(path))
    : undefined;
}

/** Source code is text whatever it holds, or a NUL in a comment would hide a file from review. */
function unlessBinary(name: string, text: string | undefined): string | undefined {
  return !languageOf(name) && text?.slice(0, 8000).includes("\0") ? undefined : text;
}
