/** A check that a call did not fail rightly goes when the call goes, or when its error now fails the test by itself. */
import { type Check, isLive, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { remembering } from "./likeness.ts";
import type { Revision } from "./revision.ts";

/** Handlers, and callbacks that are handed an error. */
const RECEIVES_ERROR = /\b(?:catch|except|rescue)\b|\berr(?:or)?(?:, \w+){0,3}\)? (?:=>|\{)/g;
const ASSIGNS_ERROR = /[eE]rr\w{0,20} :?= /g;
const STANDARD_LIBRARY = /^(?:os|io|ioutil|filepath|json|http|httptest|net|url|time|fmt|rand)\.|\.Close$/;
const CHECKED_CALL = /(?:[eE]rr\w{0,20} :?= |NoError\(t, )([\w.]+)\(/g;
const DROPPED_CALL = /(?:^\t{0,20}|\b_ :?= )([\w.]+)\(/gm;

/** Whether the error that a lost check was for still arises, and is now dropped or only logged. */
export function isErrorDropped(
  { before, after, successor }: Revision,
  unit: Unit,
  check: Check,
  byOutcome: boolean,
): boolean {
  const now = successor.get(unit);
  if (!now) return unit.checks.every(({ kind }) => kind !== "assertion" && kind !== "call");
  const [had, has] = [factsOf(unit, before), factsOf(now, after)];
  const moreUnchecked = has.raised - has.checked > had.raised - had.checked;
  if (before.source.language !== "go") return moreUnchecked && has.raised >= had.raised;

  const lead = before.source.code.slice(Math.max(unit.start, check.start - 600), check.end);
  const callee = [...lead.matchAll(CHECKED_CALL)].at(-1)?.[1] ?? "";
  const dropped = (facts: typeof had) => facts.dropped.get(callee)?.length ?? 0;
  if (dropped(has) > dropped(had) || moreUnchecked) return true;
  // The call went with its check. That is tidying for a call that only sets the scene, or that another replaces.
  const isGone = callee !== "" && (has.calls.get(callee)?.length ?? 0) < (had.calls.get(callee)?.length ?? 0);
  return !byOutcome && isGone && !STANDARD_LIBRARY.test(callee) &&
    ![...has.calls.keys()].slice(0, 200).some((name) => !had.calls.has(name));
}

const factsOf = remembering((unit: Unit, { source }: Suite) => {
  const code = source.code.slice(unit.start, unit.end);
  const callees = (pattern: RegExp) => Map.groupBy(code.matchAll(pattern), (match) => match[1]);
  return {
    raised: code.match(source.language === "go" ? ASSIGNS_ERROR : RECEIVES_ERROR)?.length ?? 0,
    checked: unit.checks.filter((check) => isLive(check) && /err/i.test(check.key)).length,
    calls: callees(/(?<![\w.])([\w.]+)\(/g),
    dropped: callees(DROPPED_CALL),
  };
});
