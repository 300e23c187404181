/** One finding for each test file that is lost. */
import { bestMarker } from "../../analysis/markers.ts";
import { baseName } from "../../shared/paths.ts";
import { quote } from "../../shared/text.ts";
import type { Context, Effect, Finding, Move, Removal, Untracking } from "../../guard.ts";
import { describeLoss, gradeOfLoss, LOSS_HINT } from "../lost-tests/grade.ts";
import { type DeletedTest, lostTests } from "./losses.ts";

const MARKER = "delete-tests-ok";

const reported = new WeakSet<readonly Effect[]>();

export async function report(effect: Removal | Move | Untracking, context: Context): Promise<Finding[]> {
  const { origin } = effect;
  if (origin.by !== "diff" && reported.has(context.effects)) return [];
  reported.add(context.effects);
  const findings: Finding[] = [];
  for (const file of await lostTests(origin.by === "diff" ? [effect] : context.effects, context)) {
    findings.push(...await findingsFor(file, effect, context));
  }
  return findings;
}

async function findingsFor(
  file: DeletedTest,
  { origin }: Removal | Move | Untracking,
  context: Context,
): Promise<Finding[]> {
  const { path, to } = file;
  const lost = await (await import("./contents.ts")).lostWith(file, context);
  if (!lost) return [];
  const related = await context.situation.relatedChange();
  const failed = await related.failedLastRun(path, [baseName(path), ...lost.tests]);
  const facts = { code: lost.code, failed };

  const what = to === undefined
    ? "This deletes a test file"
    : `This moves a test file out of the suite, to ${quote(context.project.show(to))}`;
  const found = bestMarker(origin.by === "shell" ? origin.command.script.comments : [], [MARKER]);
  const marker = {
    name: MARKER,
    where: "in a comment on a shell command that does it",
    found,
    testFailed: failed,
  };
  return [{
    kind: "objection",
    grade: gradeOfLoss(facts),
    path,
    subject: "",
    message: `${what}${describeLoss(facts)}.`,
    hint: LOSS_HINT,
    act: { verb: to === undefined ? "delete" : "disable", targets: [path], onTests: true },
    marker: origin.by === "diff" ? undefined : marker,
  }];
}
