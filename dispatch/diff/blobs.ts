/** Reads many files out of git in few processes. */
import { decodeText, normalizeText } from "../../guards/analysis/text.ts";
import type { World } from "../../guards/guard.ts";

/** A diff passes over files larger than this, which nobody wrote by hand. */
export const MAX_DIFF_FILE_BYTES = 4 * 1024 * 1024;
const BATCH_BYTES = 32 * 1024 * 1024;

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
  return new TextDecoder().decode(await git(world, cwd, args, stdin));
}

/** Each name is `COMMIT:PATH`, or `:0:PATH` for the index. */
export async function readVersions(
  world: World,
  top: string,
  names: string[],
): Promise<Map<string, Version>> {
  const versions = new Map<string, Version>();
  const asked = [...new Set(names)].filter((name) => !/[\r\n]/.test(name));
  if (asked.length === 0) return versions;

  const headers = (await gitText(world, top, ["cat-file", "--batch-check"], `${asked.join("\n")}\n`)).split(
    "\n",
  );
  const batches: { name: string; id: string; size: number }[][] = [[]];
  let batchBytes = 0;
  for (const [index, name] of asked.entries()) {
    const [, id, size] = /^(\w+) blob (\d+)$/.exec(headers[index]) ?? [];
    if (id === undefined) versions.set(name, null);
    if (id === undefined || Number(size) > MAX_DIFF_FILE_BYTES) continue;
    if ((batchBytes += Number(size)) > BATCH_BYTES) [batchBytes] = [Number(size), batches.push([])];
    batches.at(-1)!.push({ name, id, size: Number(size) });
  }

  for (const batch of batches.filter(({ length }) => length > 0)) {
    const bytes = await git(world, top, ["cat-file", "--batch"], batch.map(({ id }) => `${id}\n`).join(""));
    let at = 0;
    for (const { name, size } of batch) {
      const start = bytes.indexOf(10, at) + 1;
      versions.set(name, unlessBinary(normalizeText(decodeText(bytes.subarray(start, start + size)))));
      at = start + size + 1;
    }
  }
  return versions;
}

/** What is on disk now. A symlink is not followed, as git does not follow it. */
export function readWorkTree({ files }: World, path: string): Version {
  const info = files.stat(path, { link: true });
  if (info === undefined || info.kind === "folder") return null;
  return info.kind === "file" && info.size <= MAX_DIFF_FILE_BYTES
    ? unlessBinary(files.read(path))
    : undefined;
}

function unlessBinary(text: string | undefined): string | undefined {
  return text?.slice(0, 8000).includes("\0") ? undefined : text;
}
