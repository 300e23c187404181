/** The state of a work tree, as git tells it. Every function throws git's own complaint. */
import { once } from "../../guards/shared/memoize.ts";
import { joinPath, parentOf } from "../../guards/shared/paths.ts";
import type { World } from "../../guards/guard.ts";
import { gitText } from "../diff/blobs.ts";

/** Paths are absolute. */
export interface Status {
  /** "" before the first commit. */
  head: string;
  /** The files that differ from HEAD, are untracked, or that git has been told not to look at. */
  dirty: string[];
  /** The checked-out submodules that have moved or hold uncommitted work. */
  submodules: string[];
  /** The outermost ignored files and folders, and nested repositories. */
  unlisted: string[];
}

export interface ReflogEntry {
  id: string;
  /** Unix seconds. */
  time: number;
  message: string;
}

/** How many fields stand before the path in each kind of record. */
const FIELDS: Record<string, number> = { "1": 8, u: 10, "?": 1, "!": 1 };

const STATUS = "status --porcelain=v2 -z --branch --no-ahead-behind --no-renames --untracked-files=all " +
  "--ignored=matching --ignore-submodules=none";

export async function readStatus(top: string, world: World): Promise<Status> {
  const [output, hidden] = await Promise.all([
    gitText(world, top, STATUS.split(" ")),
    hiddenFiles(top, world),
  ]);
  const status: Status = {
    head: /^# branch\.oid (\w+)/.exec(output)?.[1] ?? "",
    dirty: hidden,
    submodules: [],
    unlisted: [],
  };
  for (const record of output.split("\0").filter((record) => record[0] in FIELDS)) {
    const name = record.split(" ").slice(FIELDS[record[0]]).join(" ");
    const isUnlisted = record[0] === "!" || name.endsWith("/");
    const list = /^[1u] .. S/.test(record) ? "submodules" : isUnlisted ? "unlisted" : "dirty";
    status[list].push(joinPath(top, name.replace(/\/$/, "")));
  }
  return {
    ...status,
    submodules: status.submodules.filter((path) => world.files.stat(joinPath(path, ".git"))),
  };
}

/** The moves of HEAD and the stashes, newest first. */
export async function readReflogs(
  top: string,
  world: World,
): Promise<{ moves: ReflogEntry[]; stashes: string[] }> {
  const log = [
    "log",
    "--walk-reflogs",
    "--no-show-signature",
    "--date=unix",
    "--format=%gD %H %gs",
    "--ignore-missing",
  ];
  // This fails before the first commit, when there is nothing to list.
  const output = await world.git.run([...log, "HEAD", "refs/stash", "--"], { cwd: top }) ?? "";
  const entries = [...output.matchAll(/^(\S+)@\{(\d+)\} (\w+) (.*)$/gm)]
    .map(([, ref, time, id, message]) => ({ ref, id, time: Number(time), message }));
  return {
    moves: entries.filter(({ ref }) => ref !== "refs/stash"),
    stashes: entries.filter(({ ref }) => ref === "refs/stash").map(({ id }) => id),
  };
}

/** The files marked `assume-unchanged` or `skip-worktree`, without those that a sparse checkout leaves out. */
async function hiddenFiles(top: string, world: World): Promise<string[]> {
  const listed = await gitText(world, top, ["ls-files", "-v", "-z"]);
  const hidden = listed.split("\0").filter((record) => /^[a-zS] /.test(record))
    .map((record) => ({ path: joinPath(top, record.slice(2)), maybeSparse: /^s/i.test(record) }));
  return [...Map.groupBy(hidden, ({ path }) => parentOf(path))].flatMap(([folder, files]) => {
    const present = once(() => new Set(world.files.list(folder).map(({ name }) => joinPath(folder, name))));
    return files.filter(({ path, maybeSparse }) => !maybeSparse || present().has(path)).map(({ path }) =>
      path
    );
  });
}
