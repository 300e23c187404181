/** Finds the functions or class around an edit. */
import { addedLines } from "../../analysis/edits/changes.ts";
import type { Block } from "../../analysis/source/blocks.ts";
import { scopesAt, scopesOf } from "../../analysis/source/scopes.ts";
import { changedSpan } from "../../analysis/source/texts.ts";
import type { Source } from "../../analysis/source/lexer/tokenize.ts";

/** Whether an offset is in an edited function or its siblings, or in the class or module of an edit outside any. */
export function neighbourhoodOf(
  source: Source,
  before: string,
  siblings: number,
): (offset: number) => boolean {
  const families = new Map<Block | undefined, Block[]>();
  const places = new Map<Block, { family: Block[]; index: number }>();
  /** By line; a nested scope comes later, and so replaces the one around it. */
  const owners: Block[] = [];
  for (const { kind, block } of scopesOf(source)) {
    const last = source.lineOf(block.end);
    for (let line = source.lineOf(block.start); line <= last; line++) owners[line] = block;
    if (kind === "class") continue;
    const family = families.get(block.parent) ?? [];
    families.set(block.parent, family);
    places.set(block, { family, index: family.push(block) - 1 });
  }

  const near = new Set<Block | undefined>();
  for (const line of editedLines(source, before)) {
    const place = places.get(owners[line]);
    near.add(owners[line]);
    place?.family.slice(Math.max(0, place.index - siblings), place.index + siblings + 1)
      .forEach((block) => near.add(block));
  }
  return (offset) => near.has(undefined) || scopesAt(source, offset).some(({ block }) => near.has(block));
}

function editedLines(source: Source, before: string): number[] {
  const added = addedLines(before, source.text).filter(({ text }) => text.trim() !== "");
  if (added.length > 0) return added.map(({ line }) => line);
  // After a deletion, the place is the last code that precedes it.
  const { start } = changedSpan(before, source.text);
  return [source.lineOf(source.code.slice(0, start).trimEnd().length)];
}
