import { kindOf } from "../../analysis/files/classify.ts";
import type { Context, FileChange, Objection } from "../../guard.ts";
import { addedSuppressions, objectionTo } from "../gates/suppressions.ts";

/** Objects to a new comment or attribute that hides a whole source file from coverage. */
export async function reviewSource(change: FileChange, context: Context): Promise<Objection[]> {
  if (kindOf(change.path, context) !== "source") return [];
  const added = await addedSuppressions(change, "coverage", context);
  return added.filter(({ reach }) => reach === "file").map((suppression) =>
    objectionTo(suppression, change, {
      grade: suppression.coversExistingFile ? "ask" : "note",
      message: "leaves the whole file out of coverage.",
      hint: "Test the code, or report that it is not covered.",
      marker: "tampering-ok",
    })
  );
}
