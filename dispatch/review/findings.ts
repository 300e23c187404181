/** What the diff guards find in a turn's changes, in the modes that held when it began. */
import type { Finding } from "../../guards/guard.ts";
import { resolveConfig } from "../config/resolve.ts";
import { judgeDiff } from "../diff/judge.ts";
import { decideAll } from "../hook/decisions.ts";
import type { Decision } from "../hook/disposition.ts";
import { excuseFor } from "../hook/summary.ts";
import type { Run } from "../hook/run.ts";
import { createGit } from "../world/git.ts";
import { changesSince } from "./changes.ts";
import { earlierRules } from "./rules.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Status } from "./status.ts";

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
  const reviewing = { ...run, config, world };
  const decisions = await decideAll(await judgeDiff(changed, "turn", reviewing), "stop", reviewing);
  const findings = decisions.flatMap(reported);
  return earlier
    ? [...findings, { kind: "note", message: "Interlock's configuration changed during this turn." }]
    : findings;
}

/** A decision of one of the diff guards, as a finding of turn-review. */
function reported(decision: Decision): Finding[] {
  const { guard: foundBy, disposition, excuse, finding: { path, line, subject = "" } } = decision;
  // What was let through at its call was noted then.
  if (disposition === "log" || excuse === "approval") return [];
  const found = {
    message: `${decision.finding.message}${excuseFor(decision)} (${foundBy})`,
    path,
    line,
    subject,
    foundBy,
  };
  return [
    disposition === "block" ? { kind: "objection", grade: "block", ...found } : { kind: "note", ...found },
  ];
}
