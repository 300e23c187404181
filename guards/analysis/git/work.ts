/** The uncommitted work that exists when a command starts: `git status`, updated by the commands before it. */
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

/** Cached by command and repository, since one command can remove thousands of paths. */
const answers = new WeakMap<Command, Map<string, Work | undefined>>();

/** Leaves out generated files, such as build output. Undefined outside a repository, or when git fails. */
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

/** Indexes each entry by its own path and by every folder above it. */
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

/** Git lists an ignored folder as one entry. This adds its children, so that a database or a key in it is seen. */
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
