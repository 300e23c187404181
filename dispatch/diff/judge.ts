/** Puts a diff before the same guards that judge a tool call, as if one call were about to make all of it. */
import type { DiffOrigin, Files, Git, World } from "../../guards/guard.ts";
import { REGISTRY } from "../../guards/registry.ts";
import { judge, type Judgement } from "../hook/judge.ts";
import type { Run } from "../hook/run.ts";
import { effectsOf } from "./effects.ts";
import { type ChangedFile, pairRenames } from "./renames.ts";

export const DIFF_GUARDS = Object.keys(REGISTRY).filter((id) => REGISTRY[id].judgesDiffs);

/** `run.world.git` must have the diff's base as its baseline. */
export async function judgeDiff(
  changed: ChangedFile[],
  of: DiffOrigin["of"],
  run: Run,
): Promise<Judgement[]> {
  const origin: DiffOrigin = { by: "diff", of };
  const files = pairRenames(changed);
  const effects = files.flatMap((file) => effectsOf(file, origin));
  const earlier = { ...run, world: { ...run.world, ...asBefore(files, run.world) } };
  return await judge(effects, earlier, ({ judgesDiffs }) => judgesDiffs === true || judgesDiffs === of);
}

/** The disk and the repository as they stood before the change. A renamed file is there under both names. */
function asBefore(changed: ChangedFile[], { files, git }: World): { files: Files; git: Git } {
  const byPath = new Map(
    changed.toReversed().flatMap((file) => [[file.path, file], [file.from ?? file.path, file]]),
  );
  return {
    files: {
      ...files,
      read: (path) => byPath.has(path) ? byPath.get(path)!.before ?? undefined : files.read(path),
      stat(path, options) {
        const before = byPath.get(path)?.before;
        if (before === undefined) return files.stat(path, options);
        return before === null ? undefined : { kind: "file", size: before.length, modified: 0, hardLinks: 1 };
      },
    },
    git: {
      ...git,
      committed: (path) =>
        byPath.has(path) ? Promise.resolve(byPath.get(path)!.committed) : git.committed(path),
      committedUnder(path) {
        if (!byPath.has(path)) return git.committedUnder(path);
        return Promise.resolve(byPath.get(path)!.committed === null ? [] : [path]);
      },
    },
  };
}
