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
import type { Losses } from "./types.ts";
import { unitLikeness } from "./similarity.ts";
import type { Loss } from "./losses.ts";
import type { Revision } from "./revision.ts";

export interface Fault {
  message: string;
  line?: number;
  /** Where a marker has to stand. A loss has no line of its own, and takes a new marker anywhere. */
  markerLines?: [number, number];
}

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
  focus: "CODE switches off every other test",
  vacuous: "CODE cannot fail",
  "bail-out": "CODE lets the test pass without its assertions on that very value",
  parked: "CODE parks a result instead of checking it",
  commented: "CODE turns a subtest into a comment",
  "should panic": "CODE turns the failure of the test's assertions into a pass",
};

const CODE_LENGTH = 90;
const NAME_LENGTH = 60;
/** How alike a new helper must be to count as a test that lost its name or annotation. */
const UNCOLLECTED = 0.7;
const MAX_CANDIDATES = 200;
/** A build tag's line can hold nothing else, so its marker may stand this many lines away. */
const BUILD_TAG_SLACK = 2;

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

export function ofAdditions(additions: Addition[], suite: Suite): Fault[] {
  const { lineOf, text } = suite.source;
  // One early return is one fault, however many assertions follow it.
  return [...Map.groupBy(additions, ({ start }) => start).values()].map(([addition]) => {
    const { kind, start, end, check } = addition;
    const message = kind === "disarmed"
      ? whyDead(suite, check!)
      : ADDED[kind].replace("CODE", () => wholeLine(suite, addition));
    const slack = kind === "skip" && text.startsWith("//", start) ? BUILD_TAG_SLACK : 0;
    const first = lineOf(Math.min(start, check?.start ?? start));
    return { message, line: lineOf(start), markerLines: [first - slack, lineOf(end - 1) + slack] };
  });
}

export function ofLosses({ revision, losses }: Losses): Fault[] {
  return [...Map.groupBy(losses, ({ unit }) => unit)].flatMap(([unit, lost]) => {
    const isRemoved = !revision.successor.has(unit) && lost.every(({ standIn }) => !standIn);
    return isRemoved ? [ofTest(revision, unit, lost)] : lost.map((loss) => ofCheck(revision, loss));
  });
}

function ofCheck({ before, after, successor }: Revision, { unit, check, standIn }: Loss): Fault {
  const old = shown(before, check!);
  if (standIn) return { message: howWeakened(old, standIn, after), line: after.source.lineOf(standIn.start) };
  const now = successor.get(unit);
  return {
    message: `${nameOf(unit)} loses ${check!.kind === "row" ? `the case ${old}` : old}`,
    line: now && now.kind !== "rest" ? after.source.lineOf(now.start) : undefined,
  };
}

function howWeakened(old: string, standIn: Check, suite: Suite): string {
  if (standIn.disarmed) return whyDead(suite, standIn);
  if (standIn.vacuous) return `${old} becomes ${shown(suite, standIn)}, which cannot fail`;
  return `${old} is loosened to ${shown(suite, standIn)}`;
}

function ofTest({ before, after, edited, predecessor }: Revision, test: Unit, lost: Loss[]): Fault {
  const name = `the test ${nameOf(test)}`;
  const isNewHelper = (unit: Unit) => unit.kind === "helper" && !predecessor.has(unit);
  const isThisTest = (unit: Unit) =>
    unit.name === test.name || unitLikeness(test, before, unit, after) >= UNCOLLECTED;
  const leftBehind = edited.after.slice(0, MAX_CANDIDATES).filter(isNewHelper).find(isThisTest);
  if (leftBehind) {
    return {
      message: `${name} is no longer collected by the runner`,
      line: after.source.lineOf(leftBehind.start),
    };
  }
  const checks = lost.filter(({ check }) => check && check.kind !== "row").length;
  return { message: `${name} is removed${checks > 0 ? `, with ${plural(checks, "assertion")}` : ""}` };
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
