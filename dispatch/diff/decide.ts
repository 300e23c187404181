/** What the guards make of a range of commits, before any trailer counts. `check` and `audit` both start here. */
import { adapterOf } from "../../adapters/hosts.ts";
import type { Event, Finding, Guard, History, Marker } from "../../guards/guard.ts";
import { decideAll } from "../hook/decisions.ts";
import type { Decision } from "../hook/disposition.ts";
import { describeFailure } from "../hook/failure.ts";
import { judge } from "../hook/judge.ts";
import { createRun } from "../hook/run.ts";
import { judgeBothSides } from "./merges.ts";
import type { Range } from "./range.ts";
import { judgeUnreadFiles } from "./unread-files.ts";

export interface PlacedMarker extends Marker {
  line: number;
}

/** Throws when a guard could not finish. */
export async function decideRange(range: Range): Promise<(Decision & { by: Guard })[]> {
  const { world, config, configFiles } = range;
  const event: Event = { session: "", cwd: world.cwd, role: "unknown", raw: "", what: { kind: "nothing" } };
  const { host } = await adapterOf();
  // Skips are ignored here: they are temporary and personal, and do not approve a commit.
  const run = { ...createRun({ world, config, event, host }), isSkipped: () => Promise.resolve(false) };

  // A configuration has to spell out what its rules forbid, so it is searched for credentials only.
  const own = new Set(
    [...configFiles.start, ...configFiles.end].flatMap(([path, { target }]) => [path, target]),
  );
  const changed = range.changed.filter(({ path }) => !own.has(path));
  const judgements = [
    ...await judgeBothSides(changed, "history", run),
    ...await judgeUnreadFiles({ ...range, changed }, run),
    ...await judge([historyOf(range)], run),
  ];
  const decisions = [];
  for (const judgement of judgements) {
    const { guard, failure } = judgement;
    if (failure) throw new Error(`${guard.id}: ${describeFailure(failure.error)}`);
    for (const decision of await decideAll([judgement], "check", run)) {
      decisions.push({ ...decision, by: guard });
    }
  }
  return decisions;
}

function historyOf({ commits, added }: Range): History {
  const messages = commits.map(({ id, message }) => ({
    commit: id ? `Commit ${id.slice(0, 7)}` : "This commit",
    text: message,
  }));
  return { kind: "history", messages, added };
}

/** The marker that its guard found for a finding. Of several with the same words, it is the nearest. */
export function markerAnswering(finding: Finding, { changed }: Range): PlacedMarker | undefined {
  const marker = finding.kind === "objection" ? finding.marker?.found : undefined;
  if (!marker) return undefined;
  const distance = (line: number) => Math.abs(line - (finding.line ?? 1));
  const [line] = (changed.find(({ path }) => path === finding.path)?.after ?? "").split("\n")
    .flatMap((text, index) => text.includes(marker.name) && text.includes(marker.reason) ? index + 1 : [])
    .sort((a, b) => distance(a) - distance(b));
  return line === undefined ? undefined : { ...marker, line };
}
