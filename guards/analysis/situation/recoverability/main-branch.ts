/** What the branches that everyone shares already have. */
import type { World } from "../../../guard.ts";
import { relativeTo } from "../../../shared/paths.ts";
import { repositoryTop } from "../../git/repository.ts";

const MAIN_REFS = [
  "refs/remotes/*/HEAD",
  ...["main", "master", "trunk", "develop"].flatMap((
    name,
  ) => [`refs/remotes/*/${name}`, `refs/heads/${name}`]),
];

/** The commits at the tips of the main branch: each remote's default, and any branch with one of the usual names. */
export async function mainTips(cwd: string, { git }: World): Promise<string[] | undefined> {
  const tips = await git.run(["for-each-ref", "--format=%(objectname)", ...MAIN_REFS], { cwd });
  return tips === undefined
    ? undefined
    : [...new Set([...tips.split("\n"), git.target ?? ""].filter(Boolean))];
}

export async function isOnMainBranch(path: string, world: World): Promise<boolean | undefined> {
  const cwd = repositoryTop(path, world.files);
  const tips = cwd && await mainTips(cwd, world);
  if (!cwd || !tips) return undefined;
  for (const tip of tips.length > 0 ? tips : ["HEAD"]) {
    if (
      await world.git.run(["rev-parse", "--quiet", "--verify", `${tip}:${relativeTo(cwd, path)}`], { cwd })
    ) {
      return true;
    }
  }
  return false;
}
