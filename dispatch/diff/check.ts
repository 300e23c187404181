/** The remarks on a range of commits: what was found, whether it is acknowledged, and how it could be. */
import type { Guard } from "../../guards/guard.ts";
import { isAcknowledged, type MarkerPlace, readEntries, TRAILER } from "../audit/acknowledgements.ts";
import { configFinder } from "../config/packages.ts";
import { type Decision, interrupts } from "../hook/disposition.ts";
import { markerHint } from "../hook/verdict.ts";
import { decideRange, markerAnswering } from "./decide.ts";
import { CONFIGURATION, findDisarming } from "./disarming.ts";
import type { Range } from "./range.ts";
import { hasTrailer, trailerOf } from "./trailers.ts";

/** The path of a remark on a commit's message. */
export const NO_FILE = ".";

export interface Remark {
  level: "error" | "warning" | "acknowledged";
  guard: string;
  /** From the repository's top. */
  path: string;
  line: number;
  message: string;
  hint?: string;
}

/** The way past a finding. Advice that names a trailer is of use only where the message can be seen. */
interface WayForward {
  isTaken: boolean;
  advice: string;
  needsMessage: boolean;
}

/** `toShowMessage` says how to bring the commit's message into view, where it is not. */
export async function checkRange(range: Range, toShowMessage?: string): Promise<Remark[]> {
  const decisions = [
    ...await decideRange(range),
    ...(await findDisarming(range)).map((decision) => ({ ...decision, by: CONFIGURATION })),
  ];
  const unseen = toShowMessage && `This stage cannot see the commit's message, so first ${toShowMessage}.`;
  const remarks: Remark[] = [];
  for (const decision of decisions.filter(({ disposition, excuse }) => disposition !== "log" || excuse)) {
    const { guard, finding, excuse } = decision;
    const path = finding.path && range.world.project.show(finding.path);
    const way = await wayForward(decision, decision.by, path, range);
    const advice = [finding.hint, way.advice, way.needsMessage && unseen];
    remarks.push({
      level: excuse || way.isTaken ? "acknowledged" : interrupts(decision) ? "error" : "warning",
      guard,
      path: path ?? NO_FILE,
      line: finding.line ?? 1,
      message: finding.message,
      hint: advice.filter(Boolean).join(" "),
    });
  }
  return remarks.sort(byPlace);
}

function byPlace(a: Remark, b: Remark): number {
  if (a.path === b.path) return a.line - b.line;
  return a.path < b.path ? -1 : 1;
}

/** A trailer that the guard declares always counts. The one named after it counts where no marker would. */
async function wayForward(
  decision: Decision,
  guard: Pick<Guard, "id" | "trailer">,
  path: string | undefined,
  range: Range,
): Promise<WayForward> {
  const trailer = trailerOf(guard);
  const [byMarker] = markerHint(decision);
  const isTaken = (guard.trailer !== undefined || !byMarker) && await hasTrailer(trailer, path, range);
  if (byMarker) return { isTaken, advice: byMarker, needsMessage: false };

  const marker = await markerToConfirm(decision, range);
  if (marker) {
    const entry = `${TRAILER}: ${marker.path}:${marker.line}`;
    return {
      isTaken: isTaken || await isAcknowledged(marker, readEntries(range).entries, range),
      advice: `Under \`markers: ask\`, a marker counts once a commit's trailer names it: "${entry}".`,
      needsMessage: true,
    };
  }
  const advice = `If this is meant, say why in a trailer of the commit that does it: "${trailer}: <reason>".`;
  return { isTaken, advice, needsMessage: true };
}

/** Nobody can be asked about a marker here, so the trailer that `audit` wants stands for their yes. */
async function markerToConfirm({ finding }: Decision, range: Range): Promise<MarkerPlace | undefined> {
  const marker = markerAnswering(finding, range);
  if (!marker?.reasoned) return undefined;
  const { markers } = await configFinder(range.config, range.world).configFor(finding.path);
  const path = range.world.project.show(finding.path!);
  return markers === "ask" ? { path, oldPath: path, line: marker.line } : undefined;
}
