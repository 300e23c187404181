/** Reads the `*** Begin Patch` format into file effects. */
import type { Effect, FileChange, Origin, World } from "../../guard.ts";
import { type ChangePlan, planChange } from "./changes.ts";
import { applyEdits } from "./edits.ts";
import { applyHunks } from "./patch/hunks.ts";
import { linesSigned, type PatchHunk, readSections } from "./patch/sections.ts";
import { baseName, extensionOf, joinPath, parentOf, resolvePath } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";

export function analysePatch(text: string, cwd: string, origin: Origin, world: World): Effect[] {
  const { files } = world;
  const effects = new Set<Effect>();
  /** What this patch last did to each path. */
  const latest = new Map<string, Effect>();
  /** A link is removed or renamed itself, not followed. */
  const entryOf = (path: string) => joinPath(files.real(parentOf(path)), baseName(path));

  function write(spelled: string, plan: Omit<ChangePlan, "spelled" | "origin">): FileChange {
    const earlier = latest.get(files.real(spelled));
    // To delete a file and add it again is to rewrite it.
    if (earlier?.kind === "removal" && plan.how === "overwrite") effects.delete(earlier);
    const previous = earlier?.kind === "change" ? earlier : undefined;
    const change = planChange(files, { ...plan, spelled, origin, previous });
    effects.add(change);
    latest.set(change.path, change);
    return change;
  }

  function move(change: FileChange, to: string): void {
    const from = entryOf(change.spelled);
    if (from === entryOf(to)) return;
    effects.add({ kind: "move", from, to: entryOf(to), origin });
    // A plain rename brings no new text, but one that replaces a file or changes its type does.
    if (files.stat(to) || extensionOf(from) !== extensionOf(to)) {
      write(to, { how: "overwrite", written: change.written, source: from, result: () => change.after });
    }
  }

  for (const { verb, path, movedTo, hunks } of readSections(text)) {
    world.checkDeadline();
    const spelled = resolvePath(cwd, path);
    const written = linesSigned("+", hunks);
    const known = hunks.every(({ lines }) => lines.every(({ text }) => isKnown(text)));
    if (verb === "Delete") {
      const removal = { kind: "removal", path: entryOf(spelled), recursive: false, origin } as const;
      effects.add(removal);
      latest.set(removal.path, removal);
    } else if (verb === "Add") {
      write(spelled, { how: "overwrite", written, result: () => known ? written : undefined });
    } else {
      const result = (before: () => string) => known ? updated(before(), hunks, world) : undefined;
      const change = write(spelled, { how: "edit", written, result });
      if (movedTo !== undefined) move(change, resolvePath(cwd, movedTo));
    }
  }
  return [...effects];
}

/** Another version of Codex may place a hunk that this one refuses, so such a patch is taken at its word. */
function updated(text: string, hunks: PatchHunk[], world: World): string {
  return applyHunks(text, hunks, world) ?? applyEdits(text, {
    replacements: [{ old: linesSigned("-", hunks), new: linesSigned("+", hunks), all: false }],
  });
}
