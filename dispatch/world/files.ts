/** The disk, read-only. */
import { LimitError, LIMITS, megabytes } from "../../guards/shared/limits.ts";
import { baseName, joinPath, parentOf, resolvePath } from "../../guards/shared/paths.ts";
import { decodeText, normalizeText, quote } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";
import type { FileInfo, Files } from "../../guards/guard.ts";

/** The most links, and the longest path, that a system would follow. */
const MAX_LINKS = 40;
const MAX_PATH = 4096;

export const files: Files = {
  read(path) {
    const info = files.stat(path);
    if (info?.kind !== "file") return undefined;
    checkFileSize(path, info.size);
    const bytes = attempt(() => Deno.readFileSync(path));
    return bytes && normalizeText(decodeText(bytes));
  },

  stat(path, { link = false } = {}) {
    const info = attempt(() => link ? Deno.lstatSync(path) : Deno.statSync(path));
    if (!info) return undefined;
    const modified = info.mtime?.getTime() ?? 0;
    return {
      kind: kindOf(info),
      size: info.size,
      modified,
      created: info.birthtime?.getTime(),
      mode: info.mode ? info.mode & 0o7777 : undefined,
      hardLinks: info.nlink ?? 1,
    };
  },

  list(folder) {
    const entries = attempt(() => [...Deno.readDirSync(folder)]) ?? [];
    return entries.map((entry) => ({ name: entry.name, kind: kindOf(entry) }))
      .sort((a, b) => a.name < b.name ? -1 : 1);
  },

  real: (path) => path.length > MAX_PATH ? path : follow(path, MAX_LINKS),
};

/**
 * For work during which the disk does not change. A wildcard over thousands of files asks about the same
 * folders again and again, and the runtime is slowest at saying that something is not there.
 */
export function stillFiles(): Files {
  const entry = remembering((path) => files.stat(path, { link: true }));
  const target = remembering((path) => entry(path)?.kind === "link" ? files.stat(path) : entry(path));
  const real: Files["real"] = remembering((path) =>
    path.length > MAX_PATH || parentOf(path) === path || entry(path)
      ? files.real(path)
      : joinPath(real(parentOf(path)), baseName(path))
  );
  return { ...files, real, stat: (path, { link = false } = {}) => link ? entry(path) : target(path) };
}

function remembering<Answer>(ask: (path: string) => Answer): (path: string) => Answer {
  const answers = new Map<string, Answer>();
  return (path) => {
    if (!answers.has(path)) answers.set(path, ask(path));
    return answers.get(path)!;
  };
}

function checkFileSize(path: string, size: number): void {
  if (size <= LIMITS.fileBytes) return;
  const limit = megabytes(LIMITS.fileBytes);
  throw new LimitError(
    `${quote(path)} is ${megabytes(size)}, and Interlock reads at most ${limit} of a file. ` +
      "Split the file, or have the user list it under `generated` in the configuration.",
  );
}

function kindOf(entry: Pick<Deno.FileInfo, "isFile" | "isDirectory" | "isSymlink">): FileInfo["kind"] {
  if (entry.isSymlink) return "link";
  if (entry.isFile) return "file";
  return entry.isDirectory ? "folder" : "other";
}

/** A write through a dangling link creates its target, so such a link is followed too. */
function follow(path: string, linksLeft: number): string {
  const real = attempt(() => Deno.realPathSync(path));
  if (real !== undefined) return resolvePath("/", real);
  if (parentOf(path) === path) return path;
  const folder = follow(parentOf(path), linksLeft);
  const target = linksLeft > 0 ? attempt(() => Deno.readLinkSync(path)) : undefined;
  return target === undefined
    ? joinPath(folder, baseName(path))
    : follow(resolvePath(folder, target), linksLeft - 1);
}
