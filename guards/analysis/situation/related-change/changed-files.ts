/** The files that differ from the baseline: in the session's own commits, in the work tree, and by this call. */
import type { Effect, FileVersions, Ownership, RelatedChange, SituationInput } from "../../../guard.ts";
import { once } from "../../../shared/memoize.ts";
import { isInside, joinPath } from "../../../shared/paths.ts";
import { isKnown, normalizeText } from "../../../shared/text.ts";
import { attempt } from "../../../shared/values.ts";

export type ChangeReader = Pick<RelatedChange, "baseline" | "changedFiles">;

const MAX_OWN_COMMITS = 50;
/** Each file outside the event costs a run of git. */
const MAX_FILES = 300;

export function changeReader(input: SituationInput, ownership: () => Promise<Ownership>): ChangeReader {
  const { effects, files, git, project } = input;
  const fileEffects = effects.filter((effect) => effect.kind === "change" || effect.kind === "removal");
  const written = new Map(fileEffects.map((effect) => [effect.path, effect]));
  // A range of commits is complete in itself.
  const isHistory = fileEffects.some(({ origin }) => origin.by === "diff" && origin.of === "history");
  const root = fileEffects.map(({ path }) => project.locate(path)?.root).find(Boolean) ?? project.root;
  const gitLines = async (...args: string[]) =>
    (await git.run(args, { cwd: root }))?.split(/[\0\n]/).filter(Boolean) ?? [];

  /** The commit below the session's own, if HEAD is one of them. */
  const base = once(async () => {
    if (isHistory) return undefined;
    const commits = await gitLines("rev-list", "--first-parent", `-${MAX_OWN_COMMITS}`, "HEAD");
    for (const id of commits) {
      if (await (await ownership()).ofCommit(id) === "user") return id === commits[0] ? undefined : id;
    }
  });

  async function baseline(path: string): Promise<string | null | undefined> {
    const [commit, place] = [await base(), project.locate(path)];
    if (commit === undefined || place?.root !== root) return git.committed(path);
    const text = await git.run(["cat-file", "blob", `${commit}:./${place.relative}`], { cwd: root });
    return text === undefined ? null : normalizeText(text);
  }

  const removedFolders = once(() =>
    fileEffects.flatMap((effect) =>
      effect.kind === "removal" && effect.recursive && isKnown(effect.path) && project.locate(effect.path)
        ? [effect.path]
        : []
    )
  );

  const otherPaths = once(async () => {
    if (isHistory) return [];
    const commit = await base();
    const committed = commit
      ? await gitLines("diff", "--name-only", "--no-renames", "--relative", "-z", commit)
      : [];
    const removed = await Promise.all(removedFolders().map((folder) => git.committedUnder(folder)));
    return [
      ...removed.flatMap((paths) => paths ?? []),
      ...(await git.uncommitted(root) ?? []).map(({ path }) => path),
      ...committed.map((name) => joinPath(root, name)),
    ];
  });

  function textAfter(path: string, effect: Effect | undefined): string {
    if (effect?.kind === "removal") return "";
    if (!effect && removedFolders().some((folder) => isInside(folder, path))) return "";
    return attempt(() => (effect?.kind === "change" ? effect.after : undefined) ?? files.read(path)) ?? "";
  }

  async function versionsOf(path: string): Promise<FileVersions> {
    input.checkDeadline();
    const old = await baseline(path);
    const before = old === undefined ? attempt(() => files.read(path)) : old;
    return { path, before: before ?? "", after: textAfter(path, written.get(path)) };
  }

  const known = new Map<string, FileVersions>();
  return {
    baseline,
    async changedFiles(wanted) {
      const others = (await otherPaths()).filter(wanted).slice(0, MAX_FILES);
      const paths = new Set([
        ...[...written.keys()].filter((path) => isKnown(path) && wanted(path)),
        ...others,
      ]);
      for (const path of paths) if (!known.has(path)) known.set(path, await versionsOf(path));
      return [...paths].map((path) => known.get(path)!).filter(({ before, after }) => before !== after);
    },
  };
}
