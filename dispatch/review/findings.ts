/** What the diff guards find in the changes that the agent's calls explain, in one stretch of work. */
import { accountFor } from "../../guards/analysis/situation/ownership/files.ts";
import { byProgram } from "../../guards/analysis/situation/ownership/programs.ts";
import type { TurnRecord } from "../../guards/analysis/situation/ownership/turn-calls.ts";
import { quote } from "../../guards/shared/text.ts";
import { messageOf } from "../../guards/shared/values.ts";
import { judgeBothSides } from "../diff/merges.ts";
import { decideAll } from "../hook/decisions.ts";
import type { Decision } from "../hook/disposition.ts";
import type { Run } from "../hook/run.ts";
import { createGit } from "../world/git.ts";
import { changesSince } from "./changes.ts";
import { type Baseline, baselineOf, topsVisited } from "./checkouts.ts";
import { readStatus, type Status } from "./status.ts";

export interface Reviewed {
  /** `certain` is false where the change may be someone else's. */
  decisions: (Decision & { certain: boolean })[];
  /** The files that could not be judged. */
  unread: string[];
  /** Why a work tree could not be reviewed at all. */
  failures: string[];
}

export async function reviewWork(turn: TurnRecord, run: Run): Promise<Reviewed> {
  const all: Reviewed = { decisions: [], unread: [], failures: [] };
  const tops = new Set(topsVisited(turn));
  const wereClean = new Set<string>();
  for (const top of tops) {
    try {
      const status = await readStatus(top, run.world);
      const baseline = await baselineOf(top, status.head, wereClean.has(top), turn);
      for (const submodule of status.submodules) {
        tops.add(submodule);
        if (baseline.exact) wereClean.add(submodule);
      }
      await reviewCheckout(baseline, status, turn, run, all);
    } catch (error) {
      all.failures.push(quote(messageOf(error), 300));
    }
  }
  return all;
}

/** Adds what it finds to `all`. */
async function reviewCheckout(
  baseline: Baseline,
  status: Status,
  given: TurnRecord,
  run: Run,
  all: Reviewed,
): Promise<void> {
  const git = createGit(run.world, baseline.head || "HEAD");
  const turn = { ...given, input: { ...given.input, git } };
  const reviewing = { ...run, world: { ...run.world, git } };
  const { changed, unread, touched } = await changesSince(baseline, status, turn);
  if (touched.length > 0) {
    const { rescueLostWork } = await import("./lost-work.ts");
    await rescueLostWork({ top: baseline.top, dirty: status.dirty, touched, changed }, turn, run);
  }
  for (const path of unread) if (await blameFor(path, turn) !== "other") all.unread.push(path);
  if (changed.length === 0) return;

  const judgements = await judgeBothSides(changed, "turn", reviewing);
  for (const decision of await decideAll(judgements, "stop", reviewing)) {
    const { path } = decision.finding;
    const blame = path === undefined ? "agent" : await blameFor(path, turn);
    if (blame !== "other") all.decisions.push({ ...decision, certain: baseline.exact && blame === "agent" });
  }
}

/** Without a transcript there is no knowing what else the agent did, and every change counts as its own. */
async function blameFor(path: string, turn: TurnRecord): Promise<"agent" | "either" | "other"> {
  const program = turn.calls.complete ? await byProgram(path, turn) : "likely";
  if (program === "likely") return "agent";
  const writers = turn.calls.naming(path);
  if (writers.length === 0) return program === "no" ? "other" : "either";
  return await accountFor(path, writers, turn) ? "agent" : "either";
}
