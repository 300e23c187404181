/** The guards over a range of commits, with what commit trailers acknowledge. */
import { adapterOf } from "../../adapters/hosts.ts";
import { findMarkers } from "../../guards/analysis/markers.ts";
import { baseName, joinPath } from "../../guards/shared/paths.ts";
import type { Event, Finding, Guard } from "../../guards/guard.ts";
import { PROJECT_FILES } from "../config/names.ts";
import { describeFailure } from "../hook/failure.ts";
import { decideAll } from "../hook/decisions.ts";
import { type Decision, interrupts } from "../hook/disposition.ts";
import { markerHint } from "../hook/verdict.ts";
import { createRun } from "../hook/run.ts";
import { gitText } from "./blobs.ts";
import { judgeBothSides } from "./merges.ts";
import { type Range, trailersIn } from "./range.ts";
import { judgeUnreadFiles } from "./unread-files.ts";

export interface Remark {
  level: "error" | "warning" | "acknowledged";
  guard: string;
  /** From the repository's top. */
  path: string;
  line: number;
  message: string;
  hint?: string;
}

/** `message` is that of the commit about to be made. Throws when a guard could not finish. */
export async function checkRange(range: Range, message = ""): Promise<Remark[]> {
  const { world, config, changed } = range;
  const event: Event = { session: "", cwd: world.cwd, role: "unknown", raw: "", what: { kind: "nothing" } };
  // Skips are ignored here: they are temporary and personal, and do not approve a commit.
  const { host } = await adapterOf();
  const run = { ...createRun({ world, config, event, host }), skips: () => ({}) };

  const remarks: Remark[] = [];
  const judgements = [
    ...await judgeBothSides(changed, "history", run),
    ...await judgeUnreadFiles(range, run),
  ];
  for (const judgement of judgements) {
    const { guard, failure } = judgement;
    if (failure) throw new Error(`${guard.id}: ${describeFailure(failure.error)}`);
    const acknowledges = await acknowledgements(guard.trailer, range, message);
    for (const decision of await decideAll([judgement], "check", run)) {
      if (decision.disposition === "log" && !decision.excuse) continue;
      remarks.push(remarkOf(decision, guard, acknowledges(decision.finding), range));
    }
  }
  return [...remarks, ...configurationChanges(range)].sort(byPlace);
}

function byPlace(a: Remark, b: Remark): number {
  if (a.path === b.path) return a.line - b.line;
  return a.path < b.path ? -1 : 1;
}

function remarkOf(decision: Decision, { trailer }: Guard, acknowledged: boolean, { world }: Range): Remark {
  const { guard, finding, excuse } = decision;
  const severity = interrupts(decision) ? "error" : "warning";
  const byTrailer = trailer &&
    `If this is meant, say why in a trailer of the commit that does it: "${trailer}: <reason>".`;
  return {
    level: acknowledged || excuse ? "acknowledged" : severity,
    guard,
    path: world.project.show(finding.path ?? world.project.root),
    line: finding.line ?? 1,
    message: finding.message,
    hint: [finding.hint, markerHint(decision)[0] ?? byTrailer].filter(Boolean).join(" ") || undefined,
  };
}

/** A trailer covers the files that its own commit changes, and those that its reason names. */
async function acknowledgements(
  trailer: string | undefined,
  { world, commits }: Range,
  pending: string,
): Promise<(finding: Finding) => boolean> {
  if (trailer === undefined) return () => false;
  const reasons = (message: string) =>
    trailersIn(message, trailer).filter((reason) => findMarkers(`ok: ${reason}`, ["ok"])[0]?.reasoned);
  if (reasons(pending).length > 0) return () => true;

  const { root } = world.project;
  const covered = new Set<string>();
  for (const { id, message } of commits.filter(({ message }) => reasons(message).length > 0)) {
    const changed = await gitText(world, root, [
      "diff-tree",
      "-r",
      "-z",
      "--root",
      "--name-only",
      "--no-commit-id",
      id,
    ]);
    const named = reasons(message).flatMap((reason) => reason.split(/[\s,;:()]+/));
    for (const name of [...changed.split("\0"), ...named]) covered.add(joinPath(root, name));
  }
  return ({ path = "" }) => covered.has(path);
}

function configurationChanges({ changed, world }: Range): Remark[] {
  return changed.filter(({ path }) => PROJECT_FILES.includes(world.project.show(path))).map(({ path }) => ({
    level: "warning",
    guard: "configuration",
    path: baseName(path),
    line: 1,
    message: "This change alters Interlock's configuration. It was judged with the base's.",
  }));
}
