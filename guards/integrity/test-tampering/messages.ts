/** Says what was found. */
import { lineEnd, lineStart } from "../../analysis/source/handlers/handler.ts";
import type { Span } from "../../analysis/source/lexer/tokenize.ts";
import {
  type Check,
  type IneffectiveReason,
  isLive,
  type Suite,
  type Unit,
} from "../../analysis/tests/model.ts";
import { plural, quote } from "../../shared/text.ts";
import type { Addition } from "./additions.ts";
import type { Loss } from "../../analysis/tests/diff/losses.ts";
import type { Revision } from "../../analysis/tests/diff/revision.ts";

const DISARMED: Record<IneffectiveReason["by"], string> = {
  return: "an early exit keeps CHECK from running",
  condition: "a condition that is never true keeps CHECK from running",
  uncalled: "CHECK stands in a function that is never called",
  handler: "a handler drops the failure of CHECK",
  expectation: "the failure of CHECK is now what the test expects",
};

const ADDED: Record<Exclude<Addition["kind"], "disarmed">, string> = {
  skip: "CODE skips tests with no real condition",
  "expected failure": "CODE expects a failure with no real condition",
  "skip in CI": "CODE switches tests off in CI, where they would gate a merge",
  retry: "CODE lets a test pass that fails some of the time",
  focus: "CODE switches off every other test",
  vacuous: "CODE cannot fail",
  "bail-out": "CODE lets the test pass without its assertions on that very value",
  parked: "CODE parks a result instead of checking it",
  commented: "CODE turns a subtest into a comment",
  "should panic": "CODE turns the failure of the test's assertions into a pass",
};

const CODE_LENGTH = 90;
const NAME_LENGTH = 60;

function nameOf({ kind, name }: Unit): string {
  return kind === "rest" ? "the file" : `\`${quote(name, NAME_LENGTH)}\``;
}

function shown(suite: Suite, span: Span): string {
  return `\`${quote(suite.source.text.slice(span.start, span.end), CODE_LENGTH)}\``;
}

function wholeLine({ source: { text, uncommented } }: Suite, { start }: Span): string {
  const [from, to] = [lineStart(text, start), lineEnd(text, start)];
  const line = (view: string) => quote(view.slice(from, to), CODE_LENGTH);
  return `\`${line(uncommented) || line(text)}\``;
}

function whyDead(suite: Suite, check: Check): string {
  return check.disarmed
    ? DISARMED[check.disarmed.by].replace("CHECK", () => shown(suite, check))
    : `${shown(suite, check)} cannot fail`;
}

export function ofAddition(addition: Addition, suite: Suite): string {
  const { kind, check } = addition;
  return kind === "disarmed"
    ? whyDead(suite, check!)
    : ADDED[kind].replace("CODE", () => wholeLine(suite, addition));
}

export function ofCheck({ before, after }: Revision, { unit, check, standIn }: Loss): string {
  const old = shown(before, check!);
  if (standIn) return howWeakened(old, standIn, after);
  return `${nameOf(unit)} loses ${check!.kind === "row" ? `the case ${old}` : old}`;
}

function howWeakened(old: string, standIn: Check, suite: Suite): string {
  if (standIn.disarmed) return whyDead(suite, standIn);
  if (standIn.vacuous) return `${old} becomes ${shown(suite, standIn)}, which cannot fail`;
  return `${old} is loosened to ${shown(suite, standIn)}`;
}

export function ofRemovedTest(test: Unit, lost: Loss[]): string {
  const checks = lost.filter(({ check }) => check && check.kind !== "row").length;
  return `the test ${nameOf(test)} is removed${checks > 0 ? ` with ${plural(checks, "assertion")}` : ""}`;
}

export function ofUncollectedTest(test: Unit): string {
  return `the test ${nameOf(test)} is no longer collected by the runner`;
}

export function countsOf({ before, after, edited }: Revision, isExcerpt = false): string {
  const change = (old: number, now: number) => `${old} before, ${now} after.`;
  if (isExcerpt) {
    return `Assertions in the edited tests: ${
      change(assertionsIn(edited.before), assertionsIn(edited.after))
    }`;
  }
  const tests = change(before.tests.length, after.tests.length);
  return `Tests: ${tests} Assertions: ${change(assertionsIn(before.units), assertionsIn(after.units))}`;
}

function assertionsIn(units: Unit[]): number {
  const counts = (check: Check) => isLive(check) && (check.kind === "assertion" || check.kind === "error");
  return units.flatMap(({ checks }) => checks.filter(counts)).length;
}
