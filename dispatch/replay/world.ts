/**
 * The world and the situation of a past session. Today's machine says only where the project is. Whatever a guard
 * asks for in vain is noted, so that its silence is not taken for approval.
 */
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { relatedChangeOf } from "../../guards/analysis/situation/related-change.ts";
import { createSituation } from "../../guards/analysis/situation/situation.ts";
import type { Git, Ownership, Recoverability, Situation, SituationInput, World } from "../../guards/guard.ts";
import { once } from "../../guards/shared/memoize.ts";
import { isInside, joinPath, relativeTo } from "../../guards/shared/paths.ts";
import { createProject } from "../world/project.ts";
import { createWorld } from "../world/world.ts";
import { PastDisk } from "./disk.ts";
import { PastRepository } from "./repository.ts";

/** Variables that name places. Any other may have held something else. */
const PLACES = /^(?:USER|TMPDIR|TEMP|TMP|\w+_HOME|\w+_CONFIG_DIR)$/;
const HOME_FOLDER = /^(?:[A-Z]:)?\/(?:Users|home)\/[^/]+/;

/** A file's text; the commit or branch that was checked out; what was uncommitted; the index, refs and stashes. */
export type MissingFact = "files" | "checkout" | "uncommitted" | "refs";

export interface Past {
  disk: PastDisk;
  world: World;
  /** What has been asked for in vain since it was last cleared. */
  missing: Set<MissingFact>;
  /** The files whose text was among that. */
  unread: Set<string>;
  situationOf(input: SituationInput): Situation;
}

/** `folder` is the one in which the session began. `earlier` saves reading the same repository's history again. */
export function pastOf(folder: string, today: World, earlier?: PastRepository): Past {
  const real = today.files.real(folder);
  const isStillThere = today.files.stat(real) !== undefined;
  const found = isStillThere ? repositoryTop(real, today.files) : undefined;
  const repository = earlier?.top === found
    ? earlier
    : found
    ? new PastRepository(found, today.env)
    : undefined;
  const disk = new PastDisk(found ?? real, repository);

  const home = isInside(today.home, real) || isStillThere
    ? today.home
    : HOME_FOLDER.exec(real)?.[0] ?? today.home;
  const places = Object.entries(today.env).filter(([name]) => PLACES.test(name));
  const env = { ...Object.fromEntries(places), HOME: home, USERPROFILE: home };
  for (const place of [home, real]) disk.addFolder(place);

  const missing = new Set<MissingFact>();
  const unread = new Set<string>();
  const files: World["files"] = {
    read(path) {
      const text = disk.textOf(path);
      if (text === undefined && disk.stat(path)?.kind === "file") {
        missing.add("files");
        unread.add(path);
      }
      return text ?? undefined;
    },
    stat: (path) => disk.stat(path),
    list: (path) => disk.list(path),
    real: (path) => folder !== real && isInside(folder, path) ? real + path.slice(folder.length) : path,
  };
  const world: World = {
    ...today,
    files,
    git: pastGit(disk, missing),
    project: isStillThere
      ? createWorld({ cwd: real, env: today.env }).project
      : createProject({ root: real, start: real }, [real], { files, env, home }),
    env,
    cwd: real,
    home,
    now: () => disk.now,
    run: () => Promise.resolve(undefined),
  };
  return { disk, world, missing, unread, situationOf: (input) => pastSituation(input, disk, missing) };
}

function pastGit(disk: PastDisk, missing: Set<MissingFact>): Git {
  const noting = <Answer>(answer: Answer, fact: MissingFact = "checkout") => {
    if (answer === undefined) missing.add(fact);
    return answer;
  };
  // Outside the work tree, git had no answer then either.
  const about = <Answer>(ask: (path: string) => Answer) => (path: string) =>
    Promise.resolve(isInside(disk.top, path) ? noting(ask(path)) : undefined);

  function answer([subcommand, ...args]: string[], cwd: string): string | undefined {
    // Guards do as well without git's settings, such as its aliases and a remote's default branch.
    if (subcommand === "config" || subcommand === "symbolic-ref") return undefined;
    if (subcommand === "grep") return noting(grep(args.filter((_, at) => args[at - 1] === "-e"), cwd, disk));
    if (subcommand === "cat-file" && args[0] === "-t") {
      return noting(disk.repository?.git(subcommand, ...args));
    }
    if (subcommand === "ls-files" && args.at(-1)!.startsWith("*")) {
      // A file that is not found may still have been there.
      const found = disk.filesNamed(args.at(-1)!.slice(1)).map((path) => `${relativeTo(cwd, path)}\0`);
      return noting(found.join("") || undefined, "files");
    }
    if (subcommand === "status" && args.includes("-z")) {
      return disk.status(cwd).map(({ path, status }) => `${status} ${relativeTo(disk.top, path)}\0`).join("");
    }
    if (args.join(" ") === "--abbrev-ref HEAD") return noting(disk.commit?.branch);
    return noting(undefined, "refs");
  }

  return {
    run: (args, { cwd = disk.top } = {}) => Promise.resolve(answer(args, cwd)),
    committed: about((path) => disk.committed(path)),
    committedUnder: about((path) => disk.committedUnder(path)),
    uncommitted: about((path) => disk.status(path).filter(({ status }) => status !== "!!")),
    isIgnored: about((path) => disk.isIgnored(path)),
  };
}

/** As `git grep -lzwF`: the commit's files, and the changed ones as they were then. */
function grep(words: string[], cwd: string, disk: PastDisk): string | undefined {
  const { commit, repository } = disk;
  if (!commit || !isInside(disk.top, cwd)) return undefined;
  const listed =
    repository!.git("grep", "-lzwFI", ...words.flatMap((word) => ["-e", word]), commit.id, "--") ?? "";
  const committed = listed.split("\0").filter(Boolean).map((name) =>
    joinPath(disk.top, name.slice(commit.id.length + 1))
  );
  const changed = disk.touchedUnder(cwd).filter((path) =>
    words.some((word) => disk.textOf(path)?.includes(word))
  );
  return [...committed.filter((path) => !disk.wrote(path) && isInside(cwd, path)), ...changed]
    .map((path) => `${relativeTo(cwd, path)}\0`).join("");
}

function pastSituation(input: SituationInput, disk: PastDisk, missing: Set<MissingFact>): Situation {
  const live = createSituation(input);
  const owners: Ownership = {
    ofFile: (path) => Promise.resolve(disk.ownerOf(path)),
    ofCommit: () => Promise.resolve("user"),
    wrote: (path) => Promise.resolve(disk.wrote(path)),
    created: (path) => disk.wrote(path) && disk.beforeSession(path) === null,
  };
  const ownership = () => Promise.resolve(owners);
  // A related change may lie in the session's own commits, so its baseline is the start of the session.
  const sinceStart: Git = {
    ...input.git,
    run: (args, options) => args[0] === "rev-list" ? Promise.resolve("") : input.git.run(args, options),
    committed: (path) => Promise.resolve(disk.beforeSession(path)),
    uncommitted: (folder) =>
      Promise.resolve(disk.touchedUnder(folder).map((path) => ({ path, status: " M" }))),
  };

  return {
    ...live,
    ownership,
    relatedChange: once(() => Promise.resolve(relatedChangeOf({ ...input, git: sinceStart }, ownership))),
    recoverability: once(async (): Promise<Recoverability> => {
      const recoverability = await live.recoverability();
      return {
        ...recoverability,
        unsavedWork(path, before) {
          if (disk.stat(path)?.kind !== "file") missing.add("uncommitted");
          return recoverability.unsavedWork(path, before);
        },
        isOnMainBranch(path) {
          const main = disk.repository?.mainAt(disk.now);
          const name = relativeTo(disk.top, path);
          if (!main) missing.add("checkout");
          return Promise.resolve(
            main && disk.repository!.git("cat-file", "-e", `${main.id}:${name}`) !== undefined,
          );
        },
      };
    }),
  };
}
