/** The review at a stop: of this turn and of any that was interrupted, in the modes that held when it began. */
import { writes } from "../../guards/analysis/situation/ownership/turn-calls.ts";
import type { TurnStart } from "../../guards/analysis/situation/ownership/turn-start.ts";
import { listSome, quote } from "../../guards/shared/text.ts";
import type { Finding, Stop } from "../../guards/guard.ts";
import { resolveConfig } from "../config/resolve.ts";
import { keyOf } from "../consent/pardons.ts";
import { logDecisions } from "../hook/record.ts";
import type { Run } from "../hook/run.ts";
import { withExcuse } from "../hook/summary.ts";
import { stillFiles } from "../world/files.ts";
import type { Reviewed } from "./findings.ts";
import { earlierRules } from "./rules.ts";
import { turnSince } from "./turn.ts";

const REPORTED = "review-reported";
const MAX_REPORTED = 1_000;

type ReviewDecision = Reviewed["decisions"][number];

export async function reviewTurn(start: TurnStart, { retry }: Stop, given: Run): Promise<Finding[]> {
  const earlier = await earlierRules(given.config, given.session, given.world);
  // Not the run's own configuration, in which `--only turn-review` leaves no guard to review with.
  const config = earlier ?? resolveConfig(given.config.layers, given.config.sources, given.world);
  const run = { ...given, config, world: { ...given.world, settings: config.settings, files: stillFiles() } };

  const reviews: Reviewed[] = [];
  for (const since of start.unreviewed ? [start, start.unreviewed] : [start]) {
    const turn = await turnSince(since, run);
    if (turn.calls.complete && !turn.calls.all.some(writes)) continue;
    const review = await (await import("./findings.ts")).reviewWork(turn, run);
    // Between two turns the user may have edited anything, and that cannot be told from what a program did.
    const spansTurns = since !== start || turn.calls.stopped && !retry && run.event.turnId !== start.turn;
    if (spansTurns) review.decisions.forEach((decision) => decision.certain = false);
    reviews.push(review);
  }

  const decisions = await unreported(reviews.flatMap(({ decisions }) => decisions), start, run);
  const logged = decisions.filter(({ disposition }) => disposition === "log");
  if (!retry) logDecisions([], logged.map((one) => ({ ...one, finding: foundBy(one) })), undefined, run);
  const notes = [
    ...gaps(reviews, run),
    ...earlier ? ["Interlock's configuration changed during this turn."] : [],
  ];
  return [
    ...decisions.filter(({ disposition }) => disposition !== "log").map(asFinding),
    ...notes.map((message): Finding => ({ kind: "note", message })),
  ];
}

/** Leaves out what was let through at its call, and noted then, and what an earlier turn's review has said. */
async function unreported(
  all: ReviewDecision[],
  { time }: TurnStart,
  { session }: Run,
): Promise<ReviewDecision[]> {
  const earlier = session.read<[key: string, turn: number][]>(REPORTED, []).filter(([, turn]) =>
    turn !== time
  );
  const said = new Set(earlier.map(([key]) => key));
  const keyed = all.filter(({ excuse }) => excuse !== "approval")
    .map((decision) => ({ decision, key: JSON.stringify(keyOf(decision)) }));
  for (const { key } of keyed.filter(({ decision }) => decision.certain)) said.add(key);
  const fresh = keyed.filter(({ decision, key }) => decision.certain || !said.has(key) && said.add(key));
  if (fresh.length > 0) {
    await session.update(
      REPORTED,
      earlier,
      () => earlier.concat(fresh.map(({ key }) => [key, time])).slice(-MAX_REPORTED),
    );
  }
  return fresh.map(({ decision }) => decision);
}

function foundBy({ guard, finding }: ReviewDecision): Finding {
  return { ...finding, foundBy: guard };
}

/** A decision of one of the diff guards, as a finding of turn-review. */
function asFinding(decision: ReviewDecision): Finding {
  const { guard, disposition, certain, finding: { message, path, line, subject = "" } } = decision;
  const found = {
    message: `${withExcuse(message, decision)} (${guard})`,
    path,
    line,
    subject,
    foundBy: guard,
  };
  return disposition === "block" && certain
    ? { kind: "objection", grade: "block", ...found }
    : { kind: "note", ...found };
}

/** What could not be reviewed, in words for the user. */
function gaps(reviews: Reviewed[], { world: { project } }: Run): string[] {
  const failures = new Set(reviews.flatMap(({ failures }) => failures));
  const unread = [...new Set(reviews.flatMap(({ unread }) => unread))].map((path) =>
    quote(project.show(path))
  );
  return [
    ...[...failures].map((failure) => `This turn's changes were not reviewed: ${failure}`),
    ...unread.length > 0
      ? [`Changes to ${listSome(unread)} were not reviewed: too large, or too much is uncommitted.`]
      : [],
  ];
}
