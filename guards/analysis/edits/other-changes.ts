/** The other files that are being changed, where something missing from one file may have gone. */
import type { Context, FileChange } from "../../guard.ts";
import { attempt } from "../../shared/values.ts";

export interface OtherChange {
  path: string;
  /** At the baseline; "" for a new file. */
  before: string;
  /** "" for a file that is gone. */
  after: string;
}

type ChangeContext = Pick<Context, "effects" | "files" | "git" | "project" | "checkDeadline">;

/**
 * The other changed files that `wanted` picks: those of this event, and outside a diff (which is complete in
 * itself) those that are uncommitted in the work tree.
 */
export async function otherChanges(
  change: FileChange,
  { effects, files, git, project, checkDeadline }: ChangeContext,
  wanted: (path: string) => boolean,
): Promise<OtherChange[]> {
  const planned = new Map<string, Pick<FileChange, "before" | "after"> | undefined>();
  if (change.origin.by !== "diff") {
    const root = project.locate(change.path)?.root ?? project.root;
    for (const { path } of await git.uncommitted(root) ?? []) planned.set(path, undefined);
  }
  const removed = new Set<string>();
  for (const effect of effects) {
    if (effect.kind === "change") planned.set(effect.path, effect);
    if (effect.kind === "removal") removed.add(effect.path);
  }

  const others: OtherChange[] = [];
  for (const path of new Set([...planned.keys(), ...removed])) {
    if (path === change.path || !wanted(path)) continue;
    checkDeadline();
    const effect = planned.get(path);
    const after = removed.has(path) ? "" : attempt(() => effect?.after ?? files.read(path)) ?? "";

    const before = change.origin.by === "diff"
      ? effect?.before ?? files.read(path)
      : await git.committed(path);
    others.push({ path, before: before === undefined ? effect?.before ?? "" : before ?? "", after });
  }
  return others;
}
