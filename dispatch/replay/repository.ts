/** What a repository still knows of a past moment: the commit that was checked out, and its files. */
import type { World } from "../../guards/guard.ts";
import { LIMITS } from "../../guards/shared/limits.ts";
import { once } from "../../guards/shared/memoize.ts";
import { ancestors, baseName, joinPath, parentOf } from "../../guards/shared/paths.ts";
import { decodeText, normalizeText } from "../../guards/shared/text.ts";
import { attempt } from "../../guards/shared/values.ts";

/** A partial clone would download what it lacks, and so write. */
const OFFLINE = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none", GIT_OPTIONAL_LOCKS: "0", LC_ALL: "C" };
const MAIN_BRANCHES = ["origin/HEAD", "main", "master", "trunk"];
const CACHED_BLOBS = 200;

export interface PastCommit {
  id: string;
  /** Unix seconds. */
  time: number;
  /** The reflog shows that it was checked out. Otherwise it is only the latest commit of that time below HEAD. */
  isExact: boolean;
  branch?: string;
}

/** The names in each folder, by the folder's path. */
export class FolderIndex extends Map<string, Set<string>> {
  addFile(file: string): void {
    for (const path of ancestors(file)) {
      const folder = parentOf(path);
      if (folder === path || this.get(folder)?.has(baseName(path))) return;
      this.set(folder, (this.get(folder) ?? new Set<string>()).add(baseName(path)));
    }
  }
}

export interface CommitFiles {
  blobs: Map<string, { id: string; size: number }>;
  folders: FolderIndex;
}

/** Git is run synchronously, because guards read files so. */
export class PastRepository {
  #env: Record<string, string>;
  #blobs = new Map<string, string | undefined>();
  #listed?: { commit: string; files: CommitFiles };
  #reflog = once(() => this.#readReflog());
  #history = once(() => this.#firstParents("HEAD"));
  #main = once(() => {
    const name = MAIN_BRANCHES.find((name) => this.git("rev-parse", "--quiet", "--verify", name));
    return name ? this.#firstParents(name) : this.#history();
  });

  constructor(readonly top: string, env: World["env"]) {
    this.#env = { ...JSON.parse(JSON.stringify(env)), ...OFFLINE };
  }

  git(...args: string[]): string | undefined {
    const command = new Deno.Command("git", { args, cwd: this.top, env: this.#env, clearEnv: true });
    const output = attempt(() => command.outputSync());
    return output?.success ? decodeText(output.stdout) : undefined;
  }

  /** `at` is in Unix milliseconds. */
  checkedOutAt(at: number): PastCommit | undefined {
    return latestBefore(at, this.#reflog()) ?? latestBefore(at, this.#history());
  }

  mainAt(at: number): PastCommit | undefined {
    return latestBefore(at, this.#main());
  }

  filesOf(commit: string): CommitFiles {
    if (this.#listed?.commit === commit) return this.#listed.files;
    const files: CommitFiles = { blobs: new Map(), folders: new FolderIndex() };
    const listing = this.git("ls-tree", "-r", "-l", "-z", commit) ?? "";
    for (const [, id, size, name] of listing.matchAll(/100\d+ blob (\w+) +(\w+)\t([^\0]+)\0/g)) {
      const path = joinPath(this.top, name);
      files.blobs.set(path, { id, size: Number(size) });
      files.folders.addFile(path);
    }
    this.#listed = { commit, files };
    return files;
  }

  textOf({ id, size }: { id: string; size: number }): string | undefined {
    if (!this.#blobs.has(id)) {
      const text = size <= LIMITS.fileBytes ? this.git("cat-file", "blob", id) : undefined;
      if (this.#blobs.size >= CACHED_BLOBS) this.#blobs.clear();
      this.#blobs.set(id, text && normalizeText(text));
    }
    return this.#blobs.get(id);
  }

  /** Newest first. A checkout names the branch that it left, which is that of the entries before it. */
  #readReflog(): PastCommit[] {
    const log = this.git("log", "--walk-reflogs", "--date=unix", "--format=%H %gd %gs", "HEAD", "--") ?? "";
    let branch = this.git("rev-parse", "--abbrev-ref", "HEAD")?.trim();
    return [...log.matchAll(/^(\w+) \S*\{(\d+)\} (?:checkout: moving from (\S+))?/gm)].map(
      ([, id, time, left]) => {
        const commit = { id, time: Number(time), isExact: true, branch };
        branch = left ?? branch;
        return commit;
      },
    );
  }

  #firstParents(tip: string): PastCommit[] {
    const log = this.git("rev-list", "--first-parent", "--timestamp", tip, "--") ?? "";
    return [...log.matchAll(/^(\d+) (\w+)$/gm)].map(([, time, id]) => ({
      id,
      time: Number(time),
      isExact: false,
    }));
  }
}

/** Git's times are whole seconds, and a commit in a call's own second may be what the call made. */
function latestBefore(at: number, newestFirst: PastCommit[]): PastCommit | undefined {
  return newestFirst.find(({ time }) => time < Math.floor(at / 1000));
}
