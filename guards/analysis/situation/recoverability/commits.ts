/** Finds the commits whose changes exist on one branch only. */
import type { World } from "../../../guard.ts";
import { mainTips } from "./main-branch.ts";

/** Without context lines, a change keeps its patch id when the lines around it have changed. */
export const PLAIN_PATCH = ["-U0", "--no-color", "--no-ext-diff", "--no-textconv", "--no-renames"];

/** A merge that lies further back than this many changes to the branch's files is not found. */
const MAX_SEARCHED = 300;
/** A few of a branch's files are enough to pick out the commits that could hold it. */
const MAX_PATHS = 200;

export async function commitsOnlyOn(
  branch: string,
  kept: string[],
  cwd: string,
  world: World,
): Promise<string[] | undefined> {
  if ([branch, ...kept].some((name) => name.startsWith("-"))) return undefined;
  const others = [...kept, `--exclude=${branch}`, "--branches", "--tags", "--remotes"];
  const listed = await world.git.run(["rev-list", branch, "--not", ...others, "--"], { cwd });
  const commits = listed?.split("\n").filter(Boolean);
  if (!commits?.length) return commits;

  for (const target of [...kept, "HEAD", ...await mainTips(cwd, world) ?? []]) {
    if (await hasChangesOf(target, branch, commits, cwd, world)) return [];
  }
  return commits;
}

/** Whether `target` has the same patch as the whole branch, as after a squash, or as each commit, as after a rebase. */
async function hasChangesOf(
  target: string,
  branch: string,
  commits: string[],
  cwd: string,
  world: World,
): Promise<boolean> {
  const git = async (args: string[], stdin?: string) => await world.git.run(args, { cwd, stdin }) ?? "";
  const patchIds = async (patch: string) =>
    patch ? (await git(["patch-id", "--stable"], patch)).match(/^\w+/gm) ?? [] : [];
  const patchesOf = (...args: string[]) =>
    git(["log", "-p", "--no-merges", "--format=commit %H", ...PLAIN_PATCH, ...args]);

  const sinceFork = `${target}...${branch}`;
  const paths = (await git(["diff", "--name-only", "--no-renames", "-z", sinceFork, "--"])).split("\0")
    .filter(Boolean).slice(0, MAX_PATHS).map((path) => `:(top,literal)${path}`);
  if (paths.length === 0) return false;

  const onTarget = new Set(
    await patchIds(
      await patchesOf("--full-diff", `-n${MAX_SEARCHED}`, `${branch}..${target}`, "--", ...paths),
    ),
  );
  if (onTarget.size === 0) return false;
  const [whole] = await patchIds(await git(["diff", ...PLAIN_PATCH, sinceFork, "--"]));
  if (onTarget.has(whole)) return true;
  if (commits.length > MAX_SEARCHED) return false;
  const each = await patchIds(await patchesOf("--no-walk", ...commits, "--"));
  return each.length > 0 && each.every((id) => onTarget.has(id));
}
