/** Assembles the view of the machine that analysis and guards are given. */
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { LimitError } from "../../guards/shared/limits.ts";
import { isInside, resolvePath } from "../../guards/shared/paths.ts";
import type { Git, World } from "../../guards/guard.ts";
import { once } from "../../guards/shared/memoize.ts";
import { DEFAULT_SETTINGS } from "../config/resolve.ts";
import { files as liveFiles, stillFiles } from "./files.ts";
import { configuredFolders, createProject } from "./project.ts";

export interface WorldOptions {
  cwd: string;
  env: World["env"];
  /** By default the top of the repository around `cwd`, or else `cwd`. A configuration file above it wins. */
  projectDir?: string;
  /** Stands in for `cwd` in finding the project. */
  sessionCwd?: string;
  /** How long the work may take from now. */
  budgetMs?: number;
  /** Nothing that is looked at will change during the work, so answers about the disk are kept. */
  still?: boolean;
}

/** Its settings are the defaults until a configuration is laid over them. */
export function createWorld(
  { cwd, env, projectDir, sessionCwd, budgetMs = Infinity, still }: WorldOptions,
): World {
  const files = still ? stillFiles() : liveFiles;
  const real = (path: string, home?: string) => files.real(resolvePath(resolvePath("/", cwd), path, home));
  const named = Deno.build.os === "windows" ? env.USERPROFILE || env.HOME : env.HOME || env.USERPROFILE;
  const home = real(named || "/nonexistent");
  const here = real(".");
  const start = real(projectDir || sessionCwd || ".");
  const top = repositoryTop(start, files) ?? start;
  // The whole repository is guarded, unless it is one that keeps the home folder's dotfiles.
  const keepsDotfiles = isInside(top, home);
  const configured = configuredFolders(start, top, files).at(keepsDotfiles ? 0 : -1);
  const root = configured ?? (projectDir ? start : top);
  const trees = keepsDotfiles ? [root] : [configured ?? top, top];
  const project = createProject({ root, start }, trees, { files, env, home });
  const deadline = Date.now() + budgetMs;

  const run: World["run"] = async (program, args, options = {}) =>
    (await import("./programs.ts")).runProgram(program, args, {
      ...options,
      env: { ...env, ...options.env },
      timeoutMs: Math.min(options.timeoutMs ?? Infinity, deadline - Date.now()),
    });

  return {
    files,
    git: lazyGit({ run, files, project }),
    project,
    settings: DEFAULT_SETTINGS,
    env,
    cwd: here,
    home,
    interlockHome: real(env.INTERLOCK_HOME || "~/.interlock", home),
    now: Date.now,
    checkDeadline() {
      if (Date.now() > deadline) throw outOfTime(budgetMs);
    },
    run,
  };
}

/** Most calls ask git nothing. */
function lazyGit(world: Pick<World, "run" | "files" | "project">): Git {
  const git = once(async () => (await import("./git.ts")).createGit(world));
  return {
    run: async (args, options) => (await git()).run(args, options),
    committed: async (path) => (await git()).committed(path),
    committedUnder: async (path) => (await git()).committedUnder(path),
    uncommitted: async (path) => (await git()).uncommitted(path),
    isIgnored: async (path) => (await git()).isIgnored(path),
  };
}

export function outOfTime(budgetMs: number): LimitError {
  return new LimitError(`Judging this took over ${budgetMs / 1000} seconds. Do it in smaller steps.`);
}
