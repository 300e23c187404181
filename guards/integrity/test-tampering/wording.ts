/** Says what was found. */
import type { Span } from "../../analysis/source/tokenize.ts";
import { type Check, type Disarmed, isLive, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { plural, quote } from "../../analysis/text.ts";
import type { Addition } from "./additions.ts";
import type { Losses } from "./excuses.ts";
import { likeness, unitWords } from "./likeness.ts";
import type { Loss } from "./losses.ts";
import type { Revision } from "./revision.ts";

export interface Fault {
  message: string;
  line?: number;
  /** Where a marker has to stand. A loss has no line of its own, and takes a new marker anywhere. */
  markerLines?: [number, number];
}

const DISARMED: Record<Disarmed["by"], string> = {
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

function shown(suite: Suite, span: Span): string {
  return `\`${quote(suite.source.text.slice(span.start, span.end), 90)}\``;
}

function wholeLine({ source: { text, uncommented } }: Suite, { start }: Span): string {
  const [from, to] = [text.lastIndexOf("\n", start) + 1, text.indexOf("\n", start)];
  const line = (view: string) => quote(view.slice(from, to < 0 ? undefined : to), 90);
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
    // A build tag's line can hold nothing else.
    const slack = kind === "skip" && text.startsWith("//", start) ? 2 : 0;
    const first = lineOf(Math.min(start, check?.start ?? start));
    return { message, line: lineOf(start), markerLines: [first - slack, lineOf(end - 1) + slack] };
  });
}

export function ofLosses({ revision, losses }: Losses): Fault[] {
  const { before, after, successor } = revision;
  return [...Map.groupBy(losses, ({ unit }) => unit)].flatMap(([unit, lost]): Fault[] => {
    const now = successor.get(unit);
    if (!now && lost.every(({ standIn }) => !standIn)) return [ofTest(revision, unit, lost)];
    return lost.map(({ check, standIn }) => {
      const old = shown(before, check!);
      if (standIn) {
        const dead = standIn.disarmed
          ? whyDead(after, standIn)
          : `${old} becomes ${shown(after, standIn)}, which cannot fail`;
        const message = isLive(standIn) ? `${old} is loosened to ${shown(after, standIn)}` : dead;
        return { message, line: after.source.lineOf(standIn.start) };
      }
      const place = unit.kind === "rest" ? "the file" : `\`${quote(unit.name, 60)}\``;
      const what = check!.kind === "row" ? `the case ${old}` : old;
      return {
        message: `${place} loses ${what}`,
        line: now?.kind === "rest" ? undefined : now && after.source.lineOf(now.start),
      };
    });
  });
}

function ofTest({ before, after, edited, predecessor }: Revision, unit: Unit, lost: Loss[]): Fault {
  const name = `the test \`${quote(unit.name, 60)}\``;
  const leftBehind = edited.after.slice(0, 200).find((other) =>
    other.kind === "helper" && !predecessor.has(other) &&
    (other.name === unit.name || likeness(unitWords(unit, before), unitWords(other, after)) >= 0.7)
  );
  if (leftBehind) {
    return {
      message: `${name} is no longer collected by the runner`,
      line: after.source.lineOf(leftBehind.start),
    };
  }
  const checks = lost.filter(({ check }) => check && check.kind !== "row").length;
  return { message: `${name} is removed${checks > 0 ? `, with ${plural(checks, "assertion")}` : ""}` };
}

export function countsOf({ before, after }: Revision): string {
  const [old, now] = [before, after].map(({ units, tests }) => ({
    tests: tests.length,
    checks:
      units.flatMap(({ checks }) => checks).filter((check) =>
        isLive(check) && /assertion|error/.test(check.kind)
      ).length,
  }));
  return `Tests: ${old.tests} before, ${now.tests} after. Assertions: ${old.checks} before, ${now.checks} after.`;
}
