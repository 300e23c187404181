/** The change that `check` and `audit` look at: a branch's commits, or what is staged. */
import { kindOf } from "../../guards/analysis/files/classify.ts";
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { joinPath } from "../../guards/shared/paths.ts";
import { quote } from "../../guards/shared/text.ts";
import type { World } from "../../guards/guard.ts";
import { findSources, loadConfig } from "../config/load.ts";
import { PROJECT_FILES } from "../config/names.ts";
import type { Config, ConfigSource } from "../config/types.ts";
import { createGit } from "../world/git.ts";
import { createWorld } from "../world/world.ts";
import { gitText, readVersions } from "./blobs.ts";
import { changedNames, fetchMissingFiles, incomingCommits, incomingNames } from "./names.ts";
import type { ChangedFile } from "./renames.ts";

export interface Range {
  /** Its git answers as of the range's start. */
  world: World;
  /** The user's configuration and the base's, so that a change cannot switch off its own check. */
  config: Config;
  /** Where the change starts: the merge base, or HEAD for what is staged. */
  start: string;
  /** The arguments with which `git diff` shows the change. */
  sides: string[];
  /** Without generated, binary and very large files. */
  changed: ChangedFile[];
  /** Newest first. None for what is staged. */
  commits: { id: string; message: string }[];
}

/** With no base, the range is what is staged. Throws an error that names the cause when there is no diff to be had. */
export async function openRange(cwd: string, env: World["env"], base: string | undefined): Promise<Range> {
  const here = createWorld({ cwd, env });
  const top = repositoryTop(here.cwd, here.files);
  if (top === undefined) throw new Error(`${here.cwd} is not in a git repository.`);
  const bare = createWorld({ cwd, env, projectDir: top });
  await gitText(bare, top, ["rev-parse", "--git-dir"]);

  const [tip, start] = base === undefined ? ["HEAD", "HEAD"] : await resolveBase(base, bare);
  const config = await loadConfig(bare, { sources: await sourcesAt(tip, base ?? "HEAD", bare) });
  const git = { ...createGit(bare, start), uncommitted: () => Promise.resolve([]) };
  const world = { ...bare, settings: config.settings, git };
  const end = base === undefined ? ":0" : "HEAD";
  return {
    world,
    config,
    start,
    sides: sidesOf(start, end),
    changed: await changedFiles(start, end, world),
    commits: base === undefined ? [] : await commitsSince(tip, world),
  };
}

/** The values of the lines `Name: value` in a commit message. Squashing moves trailers, so any paragraph counts. */
export function trailersIn(message: string, name: string): string[] {
  const unfolded = message.replaceAll("\r\n", "\n").replace(/,[ \t]*\n[ \t]+/g, ", ");
  return [...unfolded.matchAll(new RegExp(`^${name}:(.*)$`, "gim"))].map(([, value]) => value.trim());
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

async function sourcesAt(commit: string, label: string, world: World): Promise<ConfigSource[]> {
  const versions = await readVersions(
    world,
    world.project.root,
    PROJECT_FILES.map((name) => `${commit}:${name}`),
  );
  const committed = PROJECT_FILES.flatMap((name): ConfigSource[] => {
    const text = versions.get(`${commit}:${name}`);
    return typeof text === "string" ? [{ scope: "project", path: `${label}:${name}`, text }] : [];
  });
  return [...findSources(world).filter(({ scope }) => scope === "user"), ...committed];
}

function sidesOf(start: string, end: string): string[] {
  return end === "HEAD" ? [start, end] : ["--cached"];
}

async function changedFiles(start: string, end: string, world: World): Promise<ChangedFile[]> {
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
  return names.flatMap((name) => {
    const [before, after, theirs] = commitsOf(name).map((commit) => versions.get(`${commit}:${name}`));
    if (before === undefined || after === undefined || before === after) return [];
    return [{ path: joinPath(root, name), before, after, committed: before, theirs }];
  });
}

export function isWorthReading(path: string, world: World): boolean {
  return !["derived", "outside"].includes(kindOf(path, world));
}

async function commitsSince(base: string, world: World): Promise<Range["commits"]> {
  const log = await gitText(world, world.project.root, [
    "log",
    "-z",
    "--format=%H %B",
    `${base}..HEAD`,
    "--",
  ]);
  return log.split("\0").filter(Boolean).map((record) => {
    const id = record.slice(0, record.indexOf(" "));
    return { id, message: record.slice(id.length + 1) };
  });
}
