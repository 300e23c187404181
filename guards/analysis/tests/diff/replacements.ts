/** Whether a lost check or test gives way to others on the same value, which may or may not say as much. */
import { memoizeWeak } from "../../../shared/memoize.ts";
import { type Check, isLive, type Unit } from "../model.ts";
import type { Loss } from "./losses.ts";
import type { Revision } from "./revision.ts";
import { calledIn, checkLikeness } from "./similarity.ts";
import { subsumes } from "./subsumption.ts";

const MAX_CANDIDATES = 60;
/** How alike two checks are when one is the other in new words. */
const RESTATED = 0.6;
/** A name that an expression starts from, as `order` in `len(order.lines)`. */
const ROOT = /(?<![\w.$])\$?[A-Za-z_]\w*/g;
const COMMON =
  /^(?:len|str|string|strings|self|this|true|false|null|nil|None|True|False|undefined|err|throws|t)$/;

/** A check that was plainly loosened is not replaced, and one that asks only for some value replaces nothing. */
export function isReplaced({ unit, check, standIn }: Loss, revision: Revision): boolean {
  const now = revision.successor.get(unit);
  if (!now || !check || standIn || check.kind === "row") return false;
  return rootsOf(check).some((root) => newlyChecked(now, unit).has(root));
}

/** Whether a new test with real checks exercises all that a removed one did. */
export function isRewritten(test: Unit, { before, after, edited, predecessor }: Revision): boolean {
  const had = [...calledIn(test, before)];
  return had.length > 0 &&
    edited.after.slice(0, MAX_CANDIDATES).some((now) =>
      now.kind === "test" && !predecessor.has(now) && now.checks.some(isFirm) &&
      had.filter((name) => calledIn(now, after).has(name)).length * 2 > had.length
    );
}

/** What the new checks are about, leaving out any that only restates an old one. */
const newlyChecked = memoizeWeak((now: Unit, old: Unit) => {
  const olds = old.checks.slice(0, MAX_CANDIDATES);
  const restates = (check: Check, other: Check) =>
    check.key === other.key || checkLikeness(check, other) >= RESTATED ||
    subsumes(check, other, areIn(check));
  const gained = now.checks.slice(0, MAX_CANDIDATES).filter((check) =>
    isFirm(check) && check.kind !== "call" && !olds.some((other) => restates(check, other))
  );
  return new Set(now.checks.some(({ kind }) => kind === "row") ? [] : gained.flatMap(rootsOf));
});

function areIn({ key }: Check): (values: string[]) => boolean {
  return (values) => values.length > 0 && values.every((value) => key.includes(value));
}

function isFirm(check: Check): boolean {
  return isLive(check) && check.strength !== "presence" && check.kind !== "error" && check.kind !== "row";
}

function rootsOf({ operands }: Check): string[] {
  return (operands.join(" ").replace(/"[^"]*"/g, "").match(ROOT) ?? []).filter((name) => !COMMON.test(name));
}
