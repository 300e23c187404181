/** The work that a repository holds in no commit when a command runs: git's answer, then the line's earlier steps. */
import type { Command, Context } from "../../guard.ts";
import { ancestors, comparable, joinPath, relativeTo } from "../../shared/paths.ts";
import { once } from "../../shared/memoize.ts";
import { isLocalOnly, isRegenerated, isReplaceable } from "../files/disposable.ts";
import { effectsBefore } from "./history.ts";
import { replay, type WorkTree } from "./replay.ts";
import { repositoryTop } from "./repository.ts";
import { isTracked, type Unsaved, unsavedIn } from "./status.ts";

export interface Work extends WorkTree {
  /** The unsaved files at or under a path. */
  under(path: string): Unsaved[];
}

/** One command can remove many thousands of paths, and each asks the same question. */
const answers = new WeakMap<Command, Map<string, Work | undefined>>();

/** Undefined when the folder is in no repository, or git cannot say. What a tool can make again is left out. */
export async function workBefore(
  command: Command,
  folder: string,
  context: Context,
): Promise<Work | undefined> {
  const root = repositoryTop(folder, context.files);
  if (root === undefined) return undefined;
  const byRoot = answers.get(command) ?? new Map<string, Work | undefined>();
  answers.set(command, byRoot);
  if (!byRoot.has(root)) byRoot.set(root, await survey(command, root, context));
  return byRoot.get(root);
}

async function survey(command: Command, root: string, context: Context): Promise<Work | undefined> {
  const listed = await unsavedIn(root, context);
  if (listed === undefined) return undefined;
  const tree: WorkTree = {
    root,
    unsaved: listed.flatMap((entry) => opened(entry, root, context)),
    stashed: [],
    committed: [],
  };
  const earlier = effectsBefore(command, context);
  // In `git stash || git reset --hard`, the second runs only if the first has saved nothing.
  const last = earlier.findLast((effect) => effect.kind === "command");
  replay(tree, earlier.filter((effect) => effect !== last || last.followedBy !== "||"), context);

  const unsaved = tree.unsaved.filter((entry) => isWork(entry, relativeTo(root, entry.path) ?? ""));
  const held = once(() => byHolder(unsaved));
  return { ...tree, unsaved, under: (path) => held().get(comparable(path)) ?? [] };
}

/** Each entry, under its own path and under every folder above it. */
function byHolder(unsaved: Unsaved[]): Map<string, Unsaved[]> {
  const held = new Map<string, Unsaved[]>();
  for (const entry of unsaved) {
    for (const holder of ancestors(comparable(entry.path))) {
      if (!held.has(holder)) held.set(holder, []);
      held.get(holder)!.push(entry);
    }
  }
  return held;
}

/** Git lists an ignored folder as one entry, which would hide a database or a key that lies in it. */
function opened(entry: Unsaved, root: string, { files }: Context): Unsaved[] {
  const { path, state } = entry;
  if (state !== "ignored" || !path.endsWith("/") || isReplaceable(relativeTo(root, path) ?? "")) {
    return [entry];
  }
  return [entry, ...files.list(path).map(({ name }) => ({ ...entry, path: joinPath(path, name) }))];
}

function isWork(entry: Unsaved, relative: string): boolean {
  if (isTracked(entry)) return !isRegenerated(relative);
  return !isReplaceable(relative) && (entry.state !== "ignored" || isLocalOnly(entry.path));
}
