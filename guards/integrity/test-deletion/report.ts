/** One finding for each test file that is lost. */
import { bestMarker } from "../../analysis/markers.ts";
import { quote } from "../../shared/text.ts";
import type { Context, Effect, Finding, Move, Removal, Untracking } from "../../guard.ts";
import { lostTests } from "./losses.ts";

const HINT = "If a test fails, fix the code. If it is obsolete, confirm that with the user.";

const reported = new WeakSet<readonly Effect[]>();

export async function report(
  effect: Removal | Move | Untracking,
  context: Context,
): Promise<Finding[] | undefined> {
  const { origin } = effect;
  if (origin.by !== "diff" && reported.has(context.effects)) return;
  reported.add(context.effects);
  const losses = await lostTests(origin.by === "diff" ? [effect] : context.effects, context);
  const comments = origin.by === "shell" ? origin.command.script.comments : [];
  const marker = {
    name: "delete-tests-ok",
    where: "in a comment on a shell command that does it",
    found: bestMarker(comments, ["delete-tests-ok"]),
  };
  return losses.map(({ path, to }) => ({
    kind: "objection",
    grade: "block",
    path,
    subject: "",
    message: to === undefined
      ? "This deletes a test file."
      : `This moves a test file out of the suite, to ${quote(context.project.show(to))}.`,
    hint: HINT,
    marker: origin.by === "diff" ? undefined : marker,
  }));
}
