/** Weighs faults against git and the escape markers, and turns them into findings. */
import type { Context, Finding, Marker } from "../../guard.ts";
import { bestMarker, findMarkers } from "../../analysis/markers.ts";
import { multisetDifference } from "../../shared/collections.ts";
import type { Suite } from "../../analysis/tests/model.ts";
import { realLosses } from "./excuses.ts";
import type { Comparison, Edit } from "./types.ts";
import type { Revision } from "./revision.ts";
import { countsOf, type Fault, ofAdditions, ofLosses } from "./messages.ts";

const MARKER = ["tampering-ok"];
const ADVICE = "Fix the code so that the test passes as it stands, or tell the user that it fails.";
const REASON = "naming the code change or the evidence that the test was wrong";
const WHERE = {
  line: `in a comment on that line, ${REASON}`,
  loss: `in a comment for each assertion or whole test, ${REASON}`,
};

export async function report(comparison: Comparison, edit: Edit, context: Context): Promise<Finding[]> {
  const faults = await faultsIn(comparison, edit, context);
  if (faults.length === 0) return [];
  const markerFor = markerFinder(comparison.revision, faults, edit);
  const counts = countsOf(comparison.revision, edit.isExcerpt);
  const { path } = edit.change;

  return faults.map((fault) => {
    const { message, line, markerLines } = fault;
    const marker = { name: MARKER[0], where: markerLines ? WHERE.line : WHERE.loss, found: markerFor(fault) };
    const hint = markerLines ? ADVICE : `${counts} ${ADVICE} To move a test, write its new home first.`;
    return { kind: "objection", grade: "block", message, hint, path, line, marker };
  });
}

async function faultsIn(
  { revision, additions, losses }: Comparison,
  edit: Edit,
  context: Context,
): Promise<Fault[]> {
  const faults = ofAdditions(additions, revision.after);
  // `assert True` in place of a real check is one fault, not an addition and a loss.
  const reported = new Set(additions.map(({ check }) => check));
  const unreported = losses.filter(({ standIn }) => !standIn || !reported.has(standIn));
  if (unreported.length === 0) return faults;
  return faults.concat(ofLosses(await realLosses({ revision, losses: unreported }, edit, context)));
}

/** A marker on the command covers everything. One in the file covers its own line, or else one loss. */
function markerFinder(
  { before, after }: Revision,
  faults: Fault[],
  { change: { origin } }: Edit,
): (fault: Fault) => Marker | undefined {
  const comments = origin.by === "shell" ? origin.command.script.comments : [];
  const onCommand = bestMarker(comments, [...MARKER, "test-mutate-ok"]);
  if (onCommand?.reasoned) return () => onCommand;

  const fresh = multisetDifference(markersIn(before), markersIn(after), ({ reason }) => reason);
  const takenLines = new Set(faults.flatMap(({ markerLines }) => markerLines ?? []));
  const spare = fresh.filter(({ reasoned, line }) => reasoned && !takenLines.has(line));
  const unreasoned = fresh.find(({ reasoned }) => !reasoned);
  return ({ markerLines }) =>
    (markerLines ? after.source.markerOn(MARKER, ...markerLines) : spare.pop() ?? unreasoned) ?? onCommand;
}

function markersIn({ source }: Suite): (Marker & { line: number })[] {
  return source.comments.flatMap(({ text, start }) =>
    findMarkers(text, MARKER).map((marker) => ({ ...marker, line: source.lineOf(start + marker.offset) }))
  );
}
