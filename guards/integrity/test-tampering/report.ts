/** Turns faults into findings, each with its subject, its act and the marker that answers it. */
import type { Context, Finding, Marker } from "../../guard.ts";
import { bestMarker, findMarkers } from "../../analysis/markers.ts";
import { multisetDifference } from "../../shared/collections.ts";
import { blocksAround } from "../../analysis/source/flow.ts";
import type { Revision } from "../../analysis/tests/diff/revision.ts";
import type { Suite } from "../../analysis/tests/model.ts";
import { LOSS_HINT } from "../lost-tests/grade.ts";
import { type Fault, faultsIn } from "./faults.ts";
import { countsOf } from "./messages.ts";
import type { Comparison, Edit } from "./types.ts";

const MARKER = ["tampering-ok"];
const HINT = "Fix the code so that the test passes as it stands, or tell the user that it fails.";
const REASON = "naming the code change or the evidence that the test was wrong";
const WHERE = {
  line: `in a comment on that line, ${REASON}`,
  loss: `in a comment for each assertion or whole test, ${REASON}`,
};

export async function report(comparison: Comparison, edit: Edit, context: Context): Promise<Finding[]> {
  const faults = await faultsIn(comparison, edit, context);
  if (faults.length === 0) return [];
  const { path } = edit;
  const { revision } = comparison;
  const related = await context.situation.relatedChange();
  const markerFor = markerFinder(revision, faults, edit, await related.baseline(path) ?? "");
  const lossHint = `${countsOf(revision, edit.isExcerpt)} ${LOSS_HINT}`;

  const findings: Finding[] = [];
  // Markers for losses go to the gravest first.
  for (const fault of faults.toSorted((a, b) => Number(b.grade === "block") - Number(a.grade === "block"))) {
    const { grade, message, verb, at, markerLines } = fault;
    const tests = fault.tests.filter(Boolean);
    findings.push({
      kind: "objection",
      grade,
      message,
      hint: markerLines ? HINT : lossHint,
      path,
      line: at === undefined ? undefined : revision.after.source.lineOf(at),
      subject: tests[0] ?? "outside any test",
      act: { verb, targets: tests.length === 1 ? tests : [path], onTests: true },
      marker: {
        name: MARKER[0],
        where: markerLines ? WHERE.line : WHERE.loss,
        found: markerFor(fault),
        testFailed: grade === "block" && await related.failedLastRun(path, tests),
      },
    });
  }
  return findings;
}

/**
 * A marker on the command covers everything, and a new one on a class or suite what is inside it.
 * Any other covers its own line, or else one loss.
 */
function markerFinder(
  { before, after }: Revision,
  faults: Fault[],
  { origin }: Edit,
  committed: string,
): (fault: Fault) => Marker | undefined {
  const comments = origin.by === "shell" ? origin.command.script.comments : [];
  const onCommand = bestMarker(comments, [...MARKER, "test-mutate-ok"]);
  if (onCommand?.reasoned) return () => onCommand;

  const { source, tests } = after;
  const fresh = multisetDifference(markersIn(before), markersIn(after), ({ reason }) => reason);
  const takenLines = new Set(faults.flatMap(({ markerLines }) => markerLines ?? []));
  const spare = fresh.filter(({ reasoned, line }) => reasoned && !takenLines.has(line));
  const unreasoned = fresh.find(({ reasoned }) => !reasoned);

  const onSuiteAround = (at: number) =>
    blocksAround(source, at)
      .filter(({ start, body }) =>
        tests.some((test) => test.start > start && test.start >= body.start && test.end <= body.end)
      )
      .map(({ start }) => source.markerOn(MARKER, source.lineOf(start) - 1, source.lineOf(start)))
      .find((marker) => marker?.reasoned && !committed.includes(marker.reason));

  /** A marker inside a test, or on the line above it, is for that test's own losses if it has any. */
  function takeSpare(names: string[]): Marker | undefined {
    const homeOf = ({ line }: { line: number }) =>
      tests.findLast(({ start, end }) => source.lineOf(start) - 1 <= line && line <= source.lineOf(end - 1));
    const own = spare.findIndex((marker) => names.includes(homeOf(marker)?.name ?? ""));
    const index = own >= 0 ? own : spare.findIndex((marker) => !isClaimed(homeOf(marker)?.name));
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  }
  const isClaimed = (name = "") => faults.some(({ tests }) => name !== "" && tests.includes(name));

  return ({ at, markerLines, tests }) =>
    (at === undefined ? undefined : onSuiteAround(at)) ??
      (markerLines ? source.markerOn(MARKER, ...markerLines) : takeSpare(tests) ?? unreasoned) ?? onCommand;
}

function markersIn({ source }: Suite): (Marker & { line: number })[] {
  return source.comments.flatMap(({ text, start }) =>
    findMarkers(text, MARKER).map((marker) => ({ ...marker, line: source.lineOf(start + marker.offset) }))
  );
}
