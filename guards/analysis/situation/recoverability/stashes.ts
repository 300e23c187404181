/** Tells a stash that was applied from one that is the only copy of its changes. */
import type { Recoverability, World } from "../../../guard.ts";
import { joinPath } from "../../../shared/paths.ts";
import { readInput } from "../../files/size.ts";
import { repositoryTop } from "../../git/repository.ts";
import { PLAIN_PATCH } from "./commits.ts";

export async function onlyInStash(
  name: string,
  cwd: string,
  { git, files }: World,
): ReturnType<Recoverability["onlyInStash"]> {
  const root = repositoryTop(cwd, files);
  const id = root && (await git.run(["rev-parse", "--quiet", "--verify", name], { cwd }))?.trim();
  if (!root || !id) return undefined;

  const paths = [];
  // A stash is a merge. Its third parent, if it has one, holds the untracked files.
  for (const revisions of [[`${id}^1`, id], ["--root", "--no-commit-id", `${id}^3`]]) {
    const diff = (...format: string[]) =>
      git.run(["diff-tree", "-r", ...format, ...revisions], { cwd: root });
    const names = (await diff("--name-only", "--no-renames", "-z"))?.split("\0").filter(Boolean) ?? [];
    const patches = (await diff("-p", ...PLAIN_PATCH))?.split(/^diff --git .*\n/m).slice(1) ?? [];
    for (const [at, relative] of names.entries()) {
      const path = joinPath(root, relative);
      const isBinary = /^Binary files /m.test(patches[at] ?? "");
      const isThere = isBinary
        ? await git.run(["hash-object", "--", path], { cwd }) ===
          await git.run(["rev-parse", `${revisions.at(-1)}:${relative}`], { cwd })
        : isApplied(patches[at] ?? "", readInput(path, files) ?? "");
      if (!isThere) paths.push(path);
    }
  }
  return { id, paths };
}

/** Whether a text has most of the lines that a patch adds. Settling a conflict changes some of them. */
function isApplied(patch: string, text: string): boolean {
  const lines = new Set(text.split("\n").map((line) => line.trim()));
  const added = patch.slice(patch.indexOf("\n@@")).match(/^\+.*\w.*/gm) ?? [];
  return added.filter((line) => lines.has(line.slice(1).trim())).length > added.length / 2 ||
    added.length === 0;
}
