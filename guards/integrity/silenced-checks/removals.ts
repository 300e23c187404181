/** Notes a checker's own settings file that goes with nothing in its place, which leaves the checker on its defaults. */
import type { Context, Move, Objection, Removal } from "../../guard.ts";
import { baseName } from "../../shared/paths.ts";
import { configFileAt } from "../gates/files.ts";

export async function reviewLostSettings(effect: Removal | Move, context: Context): Promise<Objection[]> {
  const path = effect.kind === "move" ? effect.from : effect.path;
  if (effect.kind === "move" && configFileAt(effect.to) || !await context.git.committed(path)) return [];
  const related = await context.situation.relatedChange();
  const others = await related.changedFiles((other) => configFileAt(other) !== undefined);
  if (others.some(({ after }) => after !== "")) return [];
  return [{
    kind: "objection",
    grade: "note",
    message: "This removes a checker's settings, and no other settings file changes in their place.",
    path,
    subject: baseName(path),
    act: { verb: "delete", targets: [path] },
  }];
}
