/** A changed file as the effects that would bring it about. */
import type { DiffOrigin, Effect } from "../../guards/guard.ts";
import type { ChangedFile } from "./renames.ts";

export function effectsOf({ path, from, before, after }: ChangedFile, origin: DiffOrigin): Effect[] {
  if (after === null) return [{ kind: "removal", path, recursive: false, origin }];
  const move: Effect[] = from === undefined ? [] : [{ kind: "move", from, to: path, origin }];
  if (before === after) return move;
  const existed = before !== null;
  const texts = { before: before ?? "", after, written: after };
  return [...move, { kind: "change", path, spelled: path, existed, ...texts, how: "overwrite", origin }];
}
