/** Follows a path back through the moves of its command line. */
import type { Context, Effect, Move } from "../../guard.ts";
import { memoizeWeak } from "../../shared/memoize.ts";
import { ancestors } from "../../shared/paths.ts";
import { isKnown } from "../../shared/text.ts";

/** A search can bring many thousands of effects, so a line's moves are picked out once. */
const indexOf = memoizeWeak((effects: readonly Effect[]) => ({
  movesTo: Map.groupBy(
    effects.filter((effect): effect is Move => effect.kind === "move" && isKnown(effect.from)),
    ({ to }) => to,
  ),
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
  const { movesTo, positions } = indexOf(context.effects);
  const at = (effect: Effect) => positions.get(effect)!;
  const [move] = [...ancestors(path)]
    .flatMap((holder) => movesTo.get(holder)?.findLast((one) => at(one) < at(before)) ?? [])
    .sort((a, b) => at(b) - at(a));
  return move ? beforeMoves(move.from + path.slice(move.to.length), move, context) : { path, before };
}
