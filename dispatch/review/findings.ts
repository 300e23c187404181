/** What the diff guards find in the changes that the agent's calls explain, in one stretch of work. */
import { repositoryTop } from "../../guards/analysis/git/repository.ts";
import { accountFor, type Turn } from "../../guards/analysis/situation/ownership/files.ts";
import { quote } from "../../guards/shared/text.ts";
import { judgeBothSides } from "../diff/merges.ts";
import type { ChangedFile } from "../diff/renames.ts";
import { decideAll } from "../hook/decisions.ts";
import type { Decision } from "../hook/disposition.ts";
import { describeFailure } from "../hook/failure.ts";
import type { Run } from "../hook/run.ts";
import { createGit } from "../world/git.ts";
import { changesSince } from "./changes.ts";
import { type Baseline, baselineOf, topsVisited } from "./checkouts.ts";
import { readStatus, type Status } from "./status.ts";

export interface Reviewed {
  /** `certain` is false where the change may be someone else's. */
  decisions: (Decision & { certain: boolean })[];
  changed: ChangedFile[];
  /** The files that could not be judged. */
  unread: string[];
  /** Why a work tree could not be reviewed at all. */
  failures: string[];
}

export async function reviewWork(turn: Turn, run: Run): Promise<Reviewed> {
  const all: Reviewed = { decisions: [], changed: [], unread: [], failures: [] };
  const tops = new Set(topsVisited(turn));
  const wereClean = new Set<string>();
  for (const top of tops) {
    try {
      const status = await readStatus(top, run.world);
      const baseline = await baselineOf(top, status.head, wereClean.has(top), turn);
      for (
        const submodule of status.submodules.filter((path) => repositoryTop(path, run.world.files) === path)
      ) {
        tops.add(submodule);
        if (baseline.exact) wereClean.add(submodule);
      }
      await reviewCheckout(baseline, status, turn, run, all);
    } catch (error) {
      all.failures.push(quote(error instanceof Error ? error.message : describeFailure(error), 300));
    }
  }
  return all;
}

/** Adds what it finds to `all`. */
async function reviewCheckout(
  baseline: Baseline,
  status: Status,
  given: Turn,
  run: Run,
  all: Reviewed,
): Promise<void> {
  const git = createGit(run.world, baseline.head || "HEAD");
  const turn = { ...given, input: { ...given.input, git } };
  const reviewing = { ...run, world: { ...run.world, git } };
  const { changed, unread } = await changesSince(baseline, status, turn);
  all.changed = all.changed.concat(changed);
  for (const path of unread) if (await blameFor(path, turn) !== "other") all.unread.push(path);
  if (changed.length === 0) return;

  for (
    const decision of await decideAll(await judgeBothSides(changed, "turn", reviewing), "stop", reviewing)
  ) {
    const { path } = decision.finding;
    const blame = path === undefined ? "agent" : await blameFor(path, turn);
    if (blame !== "other") all.decisions.push({ ...decision, certain: baseline.exact && blame === "agent" });
  }
}

/** Without a transcript there is no knowing what else the agent did, and every change counts as its own. */
export async function blameFor(path: string, turn: Turn): Promise<"agent" | "both" | "other"> {
  const { calls } = turn;
  if (!calls.complete || calls.programExplains(path)) return "agent";
  const writers = calls.naming(path);
  if (writers.length === 0) return "other";
  return await accountFor(path, writers, turn) ? "agent" : "both";
}
