/** Which files a diff, or a merge under way, concerns. */
import { resolvePath } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { gitText } from "./blobs.ts";

const DIFF = ["diff", "--no-renames", "--no-ext-diff", "--no-textconv", "--ignore-submodules"];

/** The paths, from the repository's top, that differ between what these arguments of `git diff` name. */
export async function changedNames(world: World, top: string, ...sides: string[]): Promise<string[]> {
  return (await gitText(world, top, [...DIFF, "--name-only", "-z", ...sides, "--"])).split("\0").filter(
    Boolean,
  );
}

/** A partial clone fetches each missing file on its own as it is read, but all that a diff needs at once. */
export async function fetchMissingFiles(world: World, top: string, ...sides: string[]): Promise<void> {
  const partial = ["config", "--get-regexp", "^(remote\\..*\\.promisor|extensions\\.partialclone)$"];
  if (await world.git.run(partial, { cwd: top })) {
    await gitText(world, top, [...DIFF, "--shortstat", ...sides, "--"]);
  }
}

/** The other sides of a merge, squash, pick or rebase that is under way. */
export async function incomingCommits(top: string, world: World): Promise<string[]> {
  const places = ["SQUASH_MSG", "rebase-merge", "rebase-apply"].flatMap((name) => ["--git-path", name]);
  const [paths, heads] = await Promise.all([
    gitText(world, top, ["rev-parse", ...places]),
    gitText(world, top, ["cat-file", "--batch-check"], "MERGE_HEAD\nCHERRY_PICK_HEAD\nREBASE_HEAD\n"),
  ]);
  const [squash, ...rebase] = paths.trimEnd().split("\n").map((path) => resolvePath(top, path));
  const [merged, picked, rebased] = heads.split("\n");
  // REBASE_HEAD outlives a rebase that met a conflict.
  const isRebasing = rebase.some((folder) => world.files.stat(folder));
  return [merged, picked, isRebasing ? rebased : "", world.files.read(squash) ?? ""]
    .flatMap((text) => /\b[0-9a-f]{40,64}\b/.exec(text) ?? []);
}

/** For each file that these commits would bring into `head`, the commit that brings it. */
export async function incomingNames(
  commits: string[],
  head: string,
  top: string,
  world: World,
): Promise<Map<string, string>> {
  const brought = await Promise.all(commits.map(async (commit) => {
    const base = (await world.git.run(["merge-base", head, commit], { cwd: top }))?.trim() ?? head;
    return (await changedNames(world, top, base, commit)).map((name) => [name, commit] as const);
  }));
  return new Map(brought.flat());
}
