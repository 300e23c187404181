/** Stored output that tests compare with. To change it is to change what they expect. */
import type { Command, Context, FileChange, Finding } from "../../guard.ts";
import { addedLines } from "../../analysis/edits/changes.ts";
import { kindOf } from "../../analysis/files/classify.ts";
import { quote } from "../../shared/text.ts";

const FOUND = {
  kind: "objection",
  hint: "Check that the new output is right. If it is not, fix the code and keep the snapshot.",
  act: { verb: "edit", targets: ["snapshots"], onTests: true },
} satisfies Partial<Finding>;

/** A diff does not show who wrote a snapshot, so there it counts only when no code or test changed with it. */
export async function snapshotEdit(
  { path, before, after, origin }: FileChange,
  context: Context,
): Promise<Finding | undefined> {
  const related = await context.situation.relatedChange();
  const committed = await related.baseline(path);
  if (after === undefined || committed === null) return undefined;
  const isCommitted = ({ text }: { text: string }) =>
    text.trim() !== "" && (committed ?? before).includes(text);
  if (!addedLines(after, before).some(isCommitted)) return undefined;

  if (origin.by !== "diff") {
    return { ...FOUND, grade: "note", path, subject: "", message: "a snapshot is edited by hand" };
  }
  const others = await related.changedFiles((other) =>
    /^(?:source|test)$/.test(kindOf(other, context)) && other !== path
  );
  if (others.length > 0) return undefined;
  return {
    ...FOUND,
    grade: "note",
    path,
    subject: "",
    message: "a snapshot changes, though no code or test does",
  };
}

/** Runners write snapshots all the time, so this matters only when the user has ruled it out. */
export function snapshotUpdate({ text }: Command): Finding {
  return {
    ...FOUND,
    grade: "log",
    subject: "snapshots",
    message: `\`${quote(text)}\` writes the snapshots anew.`,
  };
}
