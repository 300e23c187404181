/** A check that a call did not fail rightly goes when the call goes, or when its error now fails the test by itself. */
import { type Check, isLive, type Suite, type Unit } from "../model.ts";
import { memoizeWeak } from "../../../shared/memoize.ts";
import type { Revision } from "./revision.ts";

/** Handlers, and callbacks that are handed an error. */
const RECEIVES_ERROR = /\b(?:catch|except|rescue)\b|\berr(?:or)?(?:, \w+){0,3}\)? (?:=>|\{)/g;
const ASSIGNS_ERROR = /[eE]rr\w{0,20} :?= /g;
export const STANDARD_LIBRARY =
  /^(?:os|io|ioutil|filepath|json|http|httptest|net|url|time|fmt|rand)\.|\.Close$/;
const ANY_CALL = /(?<![\w.])([\w.]+)\(/g;
const CHECKED_CALL = /(?:[eE]rr\w{0,20} :?= |NoError\(t, )([\w.]+)\(/g;
const DISCARDED_CALL = /(?:^\t{0,20}|\b_ :?= )([\w.]+)\(/gm;
/** How far above its check a call is looked for. */
const CALL_DISTANCE = 600;

/** Whether the error that a lost check was for still arises, and is now dropped or only logged. */
export function isErrorDropped(revision: Revision, unit: Unit, check: Check): boolean {
  const { before, after, successor } = revision;
  const now = successor.get(unit);
  // When a whole test goes, its error checks count only if it had no others.
  if (!now) return unit.checks.every(({ kind }) => kind !== "assertion" && kind !== "call");

  const [had, has] = [errorsIn(unit, before), errorsIn(now, after)];
  const hasMoreUnchecked = has.raised - has.checked > had.raised - had.checked;
  if (before.source.language !== "go") return hasMoreUnchecked && has.raised >= had.raised;

  const callee = calleeOf(check, unit, before);
  const count = (calls: Map<string, unknown[]>) => calls.get(callee)?.length ?? 0;
  if (count(has.discarded) > count(had.discarded)) return true;

  // The call went with its check. That is tidying for a call that only sets the context, or that another replaces.
  const isGone = count(has.calls) < count(had.calls);
  if (isGone && STANDARD_LIBRARY.test(callee)) return false;
  return hasMoreUnchecked || isGone && !hasNewCall(now, unit, revision);
}

/** Whether the test now makes the checked call fewer times, but still makes it, and drops no more of its errors. */
export function isCalledLess(check: Check, old: Unit, now: Unit, { before, after }: Revision): boolean {
  const callee = calleeOf(check, old, before);
  const [had, has] = [errorsIn(old, before), errorsIn(now, after)];
  const count = (calls: Map<string, unknown[]>) => calls.get(callee)?.length ?? 0;
  return count(has.calls) > 0 && count(has.calls) < count(had.calls) &&
    count(has.discarded) <= count(had.discarded);
}

function calleeOf(check: Check, unit: Unit, { source }: Suite): string {
  const lead = source.code.slice(Math.max(unit.start, check.start - CALL_DISTANCE), check.end);
  return [...lead.matchAll(CHECKED_CALL)].at(-1)?.[1] ?? "";
}

const hasNewCall = memoizeWeak((now: Unit, old: Unit, { before, after }: Revision) =>
  [...errorsIn(now, after).calls.keys()].some((name) => !errorsIn(old, before).calls.has(name))
);

const errorsIn = memoizeWeak((unit: Unit, { source }: Suite) => {
  const code = source.code.slice(unit.start, unit.end);
  const byCallee = (pattern: RegExp) => Map.groupBy(code.matchAll(pattern), ([, callee]) => callee);
  return {
    raised: code.match(source.language === "go" ? ASSIGNS_ERROR : RECEIVES_ERROR)?.length ?? 0,
    checked: unit.checks.filter((check) => isLive(check) && /err/i.test(check.key)).length,
    calls: byCallee(ANY_CALL),
    discarded: byCallee(DISCARDED_CALL),
  };
});
