/** Weighs faults against git and the escape markers, and turns them into findings. */
import type { Context, Finding } from "../../guard.ts";
import { bestMarker, findMarkers, type Marker, needsReason } from "../../analysis/markers.ts";
import type { Suite } from "../../analysis/tests/model.ts";
import type { Addition } from "./additions.ts";
import { type Losses, realLosses } from "./excuses.ts";
import type { Edit } from "./judge.ts";
import { pairByKey } from "./likeness.ts";
import { countsOf, type Fault, ofAdditions, ofLosses } from "./wording.ts";

const MARKER = ["tampering-ok"];
const ADVICE = "Fix the code so that the test passes as it stands, or tell the user that it fails.";
const REASON = "The reason should name the code change, or the evidence that the test was wrong.";
const ESCAPE = {
  line: "If this is intended, add a comment `tampering-ok: <reason>` on that line.",
  loss:
    "To move a test, write its new home first. If the loss is intended, add a comment `tampering-ok: <reason>` for each assertion or whole test.",
};

export async function report(
  additions: Addition[],
  found: Losses,
  edit: Edit,
  context: Context,
): Promise<Finding[]> {
  const { before, after } = found.revision;
  const reported = new Set(additions.map(({ check }) => check));
  const unreported = found.losses.filter(({ standIn }) => !standIn || !reported.has(standIn));
  const lost = unreported.length > 0
    ? await realLosses({ ...found, losses: unreported }, edit, context)
    : undefined;
  const faults = [...ofAdditions(additions, after), ...lost ? ofLosses(lost) : []];
  if (faults.length === 0) return [];

  const { origin, path } = edit.change;
  const onCommand = origin.by === "shell"
    ? bestMarker(origin.command.script.comments, [...MARKER, "test-mutate-ok"])
    : undefined;
  const fresh = markersIn(after);
  pairByKey(markersIn(before), fresh, ({ reason }) => reason);
  const spent = new Set(faults.flatMap(({ markerLines }) => markerLines ?? []));
  const spare = [...fresh].filter(({ reasoned, line }) => reasoned && !spent.has(line));
  const bare = [...fresh].find(({ reasoned }) => !reasoned) ?? onCommand;
  const counts = countsOf(found.revision);

  return faults.map(({ message, line, markerLines }: Fault) => {
    const marker = markerLines
      ? after.source.markerOn(MARKER, ...markerLines) ?? onCommand
      : spare.pop() ?? bare;
    if (marker?.reasoned || onCommand?.reasoned) return { kind: "excused", message, path, line };
    const escape = markerLines ? ESCAPE.line : ESCAPE.loss;
    const hint = marker
      ? needsReason(marker)
      : `${markerLines ? "" : `${counts} `}${ADVICE} ${escape} ${REASON}`;
    return { kind: "objection", message, hint, path, line };
  });
}

function markersIn({ source }: Suite): Set<Marker & { line: number }> {
  return new Set(
    source.comments.flatMap(({ text, start }) =>
      findMarkers(text, MARKER).map((marker) => ({ ...marker, line: source.lineOf(start + marker.offset) }))
    ),
  );
}
