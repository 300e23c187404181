/** What a subagent's hand-in branches change, to jog its memory of what it touched. */
import { quote } from "../../shared/text.ts";
import type { Git } from "../../guard.ts";

const BRANCH = /(?<![\w-])incoming\/[\w./-]{0,200}\w/g;
const FILES_SHOWN = 15;

/** One diffstat for each of the first `max` branches that the text mentions and git knows. */
export async function diffstats(text: string, git: Git, max: number, timeoutMs: number): Promise<string[]> {
  const branches = [...new Set(text.match(BRANCH))].slice(0, max);
  const base = branches.length > 0 && await defaultBranch(git);
  if (!base) return [];

  const stats = await Promise.all(branches.map(async (branch) => {
    const args = ["diff", "--stat=100", `--stat-count=${FILES_SHOWN}`, `${base}...${branch}`, "--"];
    const stat = (await git.run(args, { timeoutMs }))?.trim();
    if (!stat) return [];
    return [`${branch} against ${quote(base)}:`, ...stat.split("\n").map((line) => `  ${quote(line)}`)].join(
      "\n",
    );
  }));
  return stats.flat();
}

/** The local copy of the remote's default branch, else that branch, else the first usual name that exists. */
async function defaultBranch(git: Git): Promise<string | undefined> {
  const remote = (await git.run(["symbolic-ref", "--short", "refs/remotes/origin/HEAD"]))?.trim();
  const names = remote
    ? [remote.replace("origin/", ""), remote]
    : ["main", "master", "trunk", "develop", "HEAD"];
  for (const name of names) {
    if (await git.run(["rev-parse", "--verify", "--quiet", "--end-of-options", name])) return name;
  }
}
