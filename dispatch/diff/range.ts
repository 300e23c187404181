/** The change that `check` and `audit` look at: a branch's commits, or what is staged. */
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { loadConfig } from "../config/load.ts";
import { type Config, ConfigError } from "../config/types.ts";
import { createGit } from "../world/git.ts";
import { createWorld } from "../world/world.ts";
import { gitText, isWorthReading, readVersions } from "./blobs.ts";
import {
  type CommittedConfig,
  INDEX,
  readCommittedConfig,
  withConfig,
  withMended,
} from "./committed-config.ts";
import { changedNames, fetchMissingFiles, incomingCommits, incomingNames } from "./names.ts";
import type { ChangedFile } from "./renames.ts";

export interface Range {
  /** Its git answers as of the range's start, and its configuration files are the base's. */
  world: World;
  /** The user's configuration and the base's, so that a change cannot switch off its own check. */
  config: Config;
  /** Where the change starts: the merge base, or HEAD for what is staged. */
  start: string;
  /** Where it ends: HEAD, or the index. */
  end: string;
  /** The arguments with which `git diff` shows the change. */
  sides: string[];
  /** Without generated, binary and very large files. */
  changed: ChangedFile[];
  /** Every new file, whatever it holds. */
  added: string[];
  configFiles: { start: CommittedConfig; end: CommittedConfig };
  /** Newest first. The commit about to be made has no id, and is here only if its message is known. */
  commits: { id?: string; message: string }[];
}

/** With no base, the range is what is staged. Throws an error that names the cause when there is no diff to be had. */
export async function openRange(cwd: string, env: World["env"], base: string | undefined): Promise<Range> {
  const here = createWorld({ cwd, env });
  const top = repositoryTop(here.cwd, here.files);
  if (top === undefined) throw new Error(`${here.cwd} is not in a git repository.`);
  const bare = createWorld({ cwd, env, projectDir: top });
  await gitText(bare, top, ["rev-parse", "--git-dir"]);

  const [tip, start] = base === undefined ? ["HEAD", "HEAD"] : await resolveBase(base, bare);
  const end = base === undefined ? INDEX : "HEAD";
  const atTip = await readCommittedConfig(tip, bare);
  const configFiles = {
    start: start === tip ? atTip : await readCommittedConfig(start, bare),
    end: await readCommittedConfig(end, bare),
  };
  const atBase = withConfig(await withMended(atTip, configFiles.end), bare);
  const config = await loadConfig(atBase).catch((error) => {
    const isCommitted = error instanceof ConfigError && atTip.has(error.path);
    throw isCommitted ? new Error(`as of ${quote(base ?? "HEAD")}, ${error.message}`) : error;
  });
  const target = base === undefined ? undefined : tip;
  const git = { ...createGit(bare, start), target, uncommitted: () => Promise.resolve([]) };
  const world = { ...atBase, settings: config.settings, git };
  return {
    world,
    config,
    start,
    end,
    sides: sidesOf(start, end),
    ...await changedFiles(start, end, world),
    configFiles,
    commits: base === undefined ? [] : await commitsSince(tip, world),
  };
}

async function resolveBase(base: string, { git }: World): Promise<[tip: string, mergeBase: string]> {
  const tip = (await git.run(["rev-parse", "--verify", "--quiet", "--end-of-options", `${base}^{commit}`]))
    ?.trim();
  if (!tip) {
    throw new Error(
      `"${quote(base)}" is not a commit in this repository. In CI, fetch the base branch first.`,
    );
  }
  const start = (await git.run(["merge-base", tip, "HEAD"]))?.trim();
  if (!start) {
    throw new Error(`"${quote(base)}" and HEAD share no history. In a shallow clone, fetch more of it.`);
  }
  return [tip, start];
}

function sidesOf(start: string, end: string): string[] {
  return end === "HEAD" ? [start, end] : ["--cached"];
}

async function changedFiles(
  start: string,
  end: string,
  world: World,
): Promise<Pick<Range, "changed" | "added">> {
  const { root } = world.project;
  const sides = sidesOf(start, end);
  await fetchMissingFiles(world, root, ...sides);
  // The commit that ends a merge stages the other side's work too.
  const incoming = await incomingNames(
    end === "HEAD" ? [] : await incomingCommits(root, world),
    start,
    root,
    world,
  );
  const names = (await changedNames(world, root, ...sides))
    .filter((name) => isWorthReading(joinPath(root, name), world));
  const commitsOf = (name: string) => [start, end, incoming.get(name) ?? start];
  const versions = await readVersions(
    world,
    root,
    names.flatMap((name) => commitsOf(name).map((commit) => `${commit}:${name}`)),
  );
  const changed = names.flatMap((name) => {
    const [before, after, theirs] = commitsOf(name).map((commit) => versions.get(`${commit}:${name}`));
    if (before === undefined || after === undefined || before === after) return [];
    return [{ path: joinPath(root, name), before, after, committed: before, theirs }];
  });
  const added = await changedNames(world, root, "--find-renames=100%", "--diff-filter=A", ...sides);
  return { changed, added: added.filter((name) => !incoming.has(name)).map((name) => joinPath(root, name)) };
}

async function commitsSince(base: string, world: World): Promise<Range["commits"]> {
  const log = await gitText(world, world.project.root, [
    "log",
    "-z",
    "--no-show-signature",
    "--encoding=UTF-8",
    "--format=%H %B",
    `${base}..HEAD`,
    "--",
  ]);
  return log.split("\0").filter(Boolean).map((record) => {
    const id = record.slice(0, record.indexOf(" "));
    return { id, message: record.slice(id.length + 1) };
  });
}
