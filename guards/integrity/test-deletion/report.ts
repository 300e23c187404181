/** Words the objection. One call gets one finding, however many tests it loses; a diff gets one for each. */
import { bestMarker, needsReason } from "../../analysis/markers.ts";
import { listSome, plural, quote } from "../../shared/text.ts";
import type { Context, Effect, Finding, Move, Removal, Untracking } from "../../guard.ts";
import { type DeletedTest, lostTests } from "./losses.ts";

const FIX_THE_CODE = "If a test fails, fix the code. If it is obsolete, confirm that with the user";

const reported = new WeakSet<readonly Effect[]>();

export async function report(
  effect: Removal | Move | Untracking,
  path: string,
  context: Context,
): Promise<Finding | undefined> {
  const { origin } = effect;
  if (origin.by !== "diff" && reported.has(context.effects)) return;
  reported.add(context.effects);
  const losses = await lostTests(origin.by === "diff" ? [effect] : context.effects, context);
  if (losses.length === 0) return;

  const message = describe(losses, context);
  if (origin.by === "diff") return { kind: "objection", path, message, hint: `${FIX_THE_CODE}.` };
  const marker = origin.by === "shell"
    ? bestMarker(origin.command.script.comments, ["delete-tests-ok"])
    : undefined;
  const finding = { message, path: losses.length === 1 ? losses[0].path : undefined };
  if (marker?.reasoned) return { kind: "excused", ...finding };
  const escape =
    `${FIX_THE_CODE}, then run the shell command with the comment \`# delete-tests-ok: <reason>\`.`;
  return { kind: "objection", ...finding, hint: marker ? needsReason(marker) : escape };
}

function describe(losses: DeletedTest[], { project }: Context): string {
  const show = (path: string) => quote(project.show(path));
  const deleted = losses.filter(({ to }) => to === undefined).map(({ path }) => show(path));
  const moved = losses.flatMap(({ path, to }) => to === undefined ? [] : [`${show(path)} to ${show(to)}`]);
  return [
    deleted.length > 0 && `This deletes ${plural(deleted.length, "test file")}: ${listSome(deleted, 10)}.`,
    moved.length > 0 &&
    `This moves ${plural(moved.length, "test file")} out of the suite: ${listSome(moved, 10)}.`,
  ].filter(Boolean).join(" ");
}
