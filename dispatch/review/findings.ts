/** What the diff guards find in a turn's changes, in the modes that held when it began. */
import { isInside } from "../../guards/shared/paths.ts";
import type { Finding } from "../../guards/guard.ts";
import { resolveConfig } from "../config/resolve.ts";
import { judgeDiff } from "../diff/judge.ts";
import { describeFailure } from "../hook/failure.ts";
import type { Judgement } from "../hook/judge.ts";
import { PARDONS, type SuppressedFinding } from "../hook/record.ts";
import type { Run } from "../hook/run.ts";
import { createGit } from "../world/git.ts";
import { changesSince } from "./changes.ts";
import { earlierRules } from "./rules.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Status } from "./status.ts";

/** A shell write that test-mutation excused shows up again in the diff, so test-tampering must excuse it too. */
const ALSO_PARDONS: Record<string, string> = { "test-mutation": "test-tampering" };

export async function reviewTurn(snapshot: Snapshot, status: Status, run: Run): Promise<Finding[]> {
  const earlier = await earlierRules(run.config, run.session, run.world);
  // Not the run's own configuration, in which `--only turn-review` leaves no guard to review with.
  const config = earlier ?? resolveConfig(run.config.layers, run.config.sources, run.world);
  const world = {
    ...run.world,
    settings: config.settings,
    git: createGit(run.world, snapshot.head || "HEAD"),
  };
  const changed = await changesSince(snapshot, status, world);
  const pardons = run.session.read<SuppressedFinding[]>(PARDONS, []);
  const judgements = await judgeDiff(changed, "turn", { ...run, config, world });
  const findings = judgements.filter(({ skipped }) => !skipped).flatMap((one) => findingsOf(one, pardons));
  return earlier
    ? [...findings, { kind: "note", message: "Interlock's configuration changed during this turn." }]
    : findings;
}

function findingsOf(
  { guard: { id }, mode, findings, failure }: Judgement,
  pardons: SuppressedFinding[],
): Finding[] {
  const pardoned = pardons.filter(({ guard }) => guard === id || ALSO_PARDONS[guard] === id);
  const objections = findings
    .filter(({ kind, path = "" }) =>
      kind === "objection" && !pardoned.some((pardon) => isInside(pardon.path, path))
    )
    .map(({ message, path, line }): Finding => ({
      kind: mode === "block" ? "objection" : "note",
      message: `${message} (${id})`,
      path,
      line,
    }));
  return failure
    ? [...objections, { kind: "note", message: `${id}: ${describeFailure(failure.error)}` }]
    : objections;
}
