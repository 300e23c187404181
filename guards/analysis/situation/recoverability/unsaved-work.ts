/** The uncommitted work that exists when an effect happens: `git status`, updated by the effects before it. */
import type { Recoverability, SituationInput, UnsavedWork, World } from "../../../guard.ts";
import { once } from "../../../shared/memoize.ts";
import { ancestors, comparable, isInside, joinPath, relativeTo } from "../../../shared/paths.ts";
import { isReplaceable } from "../../files/disposable.ts";
import { repositoryTop } from "../../git/repository.ts";
import { filesUnder, simulate, type WorkTree } from "./simulate.ts";
import { unsavedIn } from "./status.ts";
import { filesOfWorth, ifOfWorth } from "./worth.ts";

/** A loop can hold thousands of commands, so each question goes on from where the last one stopped. */
export function unsavedWorkReader(input: SituationInput): Recoverability["unsavedWork"] {
  const { effects, files } = input;
  const positions = once(() => new Map(effects.map((effect, at) => [effect, at])));
  const progress = new Map<string, { tree: WorkTree | undefined; at: number }>();

  return async (path, before) => {
    const root = repositoryTop(path, files);
    if (root === undefined) return undefined;
    let end = positions().get(before) ?? 0;
    // In `git stash || git reset --hard`, the second runs only if the first has saved nothing.
    const previous = effects[end - 1];
    if (previous?.kind === "command" && previous.followedBy === "||") end--;

    const last = progress.get(root);
    const { tree, at } = last && last.at <= end ? last : { tree: await readTree(root, input), at: 0 };
    progress.set(root, { tree, at: end });
    if (!tree) return undefined;
    for (const effect of effects.slice(at, end)) await simulate(tree, effect, input);
    return describe(tree, input);
  };
}

async function readTree(root: string, world: World): Promise<WorkTree | undefined> {
  const listed = await unsavedIn(root, world);
  if (!listed) return undefined;
  const tree: WorkTree = {
    root,
    files: new Map(),
    ignored: new Map(),
    repositories: [],
    stashed: [],
    committed: [],
    unignored: [],
  };
  for (const file of listed) {
    if (file.state === "ignored") tree.ignored.set(comparable(file.path), file);
    else if (world.files.stat(file.path, { link: true })?.kind === "folder") {
      tree.repositories.push(file.path);
    } else tree.files.set(comparable(file.path), file);
  }
  return tree;
}

function describe(tree: WorkTree, world: World): UnsavedWork {
  const { root, ignored, unignored } = tree;
  const ofWorth = (files: UnsavedWork["stashed"]) => files.flatMap((file) => ifOfWorth(file, root, world));
  const ignoredAt = (path: string) =>
    [...ancestors(comparable(path))].some((holder) => ignored.has(holder))
      ? [path]
      : filesUnder(ignored, path, world).map((file) => file.path);
  const isRepository = (path: string) => world.files.stat(joinPath(path, ".git")) !== undefined;
  return {
    root,
    unignored,
    under: (path) => ofWorth(filesUnder(tree.files, path, world)),
    ignoredUnder: (path) =>
      ignoredAt(path).filter((one) => !isRepository(one)).flatMap((one) =>
        filesOfWorth(one, "ignored", root, world)
      ),
    repositoriesUnder: (path) =>
      [...tree.repositories.filter((one) => isInside(path, one)), ...ignoredAt(path).filter(isRepository)]
        .filter((one) => !isReplaceable(`${relativeTo(root, one)}/`)),
    get stashed(): UnsavedWork["stashed"] {
      return ofWorth(tree.stashed);
    },
    get committed(): UnsavedWork["committed"] {
      return ofWorth(tree.committed);
    },
  };
}
