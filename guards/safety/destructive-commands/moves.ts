/** Follows a path back through the moves of its command line. */
import type { Context, Effect, Move } from "../../guard.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import { isInside } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";

/** A search can bring many thousands of effects, so a line's moves are picked out once. */
const indexOf = memoizeWeak((effects: readonly Effect[]) => ({
  moves: effects.filter((effect): effect is Move => effect.kind === "move" && isKnown(effect.from)),
  positions: new Map(effects.map((effect, at) => [effect, at])),
}));

/**
 * Moving a folder somewhere harmless and deleting it there loses the same as deleting it. So after `mv notes /tmp/x`,
 * `/tmp/x` gives `notes`, and the move as the effect before which to look at it.
 */
export function beforeMoves(
  path: string,
  before: Effect,
  context: Context,
): { path: string; before: Effect } {
  const { moves, positions } = indexOf(context.effects);
  const move = moves.findLast((one) =>
    positions.get(one)! < positions.get(before)! && isInside(one.to, path)
  );
  return move ? beforeMoves(move.from + path.slice(move.to.length), move, context) : { path, before };
}
