/** A check that a call did not fail rightly goes when the call goes, or when its error now fails the test by itself. */
import { type Check, isLive, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { escapeRegExp } from "../../analysis/text.ts";
import type { Revision } from "./revision.ts";

/** Handlers, and callbacks that are handed an error. */
const RECEIVES_ERROR = /\b(?:catch|except|rescue)\b|\berr(?:or)?(?:, \w+){0,3}\)? (?:=>|\{)/g;
const ASSIGNED = String.raw`[eE]rr\w{0,20} :?= `;
const DROPPED = String.raw`(?:^\t{0,20}|\b_ :?= )`;

/** Whether the error that a lost check was for still arises, and is now dropped or only logged. */
export function isErrorDropped({ before, after, successor }: Revision, unit: Unit, check: Check): boolean {
  const now = successor.get(unit);
  if (!now) return unit.checks.every(({ kind }) => kind !== "assertion" && kind !== "call");
  const growth = (pattern: string) => count(after, now, pattern) - count(before, unit, pattern);
  const errorChecks = ({ checks }: Unit) =>
    checks.filter((each) => isLive(each) && /err/i.test(each.key)).length;
  const moreUnchecked = (pattern: string) => growth(pattern) > errorChecks(now) - errorChecks(unit);
  if (before.source.language !== "go") {
    return moreUnchecked(RECEIVES_ERROR.source) && growth(RECEIVES_ERROR.source) >= 0;
  }

  const lead = before.source.code.slice(Math.max(unit.start, check.start - 600), check.end);
  const callee = [...lead.matchAll(new RegExp(`(?:${ASSIGNED}|NoError\\(t, )([\\w.]+\\()`, "g"))].at(-1)?.[1];
  if (!callee) return false;
  const call = escapeRegExp(callee);
  return growth(DROPPED + call) > 0 || count(after, now, ASSIGNED + call) > 0 && moreUnchecked(ASSIGNED);
}

const counted = new WeakMap<Unit, Map<string, number>>();

function count({ source }: Suite, unit: Unit, pattern: string): number {
  const known = counted.get(unit) ?? counted.set(unit, new Map()).get(unit)!;
  const total = known.get(pattern) ??
    source.code.slice(unit.start, unit.end).match(new RegExp(pattern, "gm"))?.length ?? 0;
  known.set(pattern, total);
  return total;
}
