/** Compares a test file's two versions. The parts that only a fault needs are loaded once there is one. */
import type { Context, FileChange, Finding } from "../../guard.ts";
import type { Language } from "../../analysis/source/languages.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { additionsIn } from "./additions.ts";
import { lossesIn } from "./losses.ts";
import { revisionOf } from "./revision.ts";

export interface Edit {
  change: FileChange;
  after: string;
  language: Language;
  /** The tests stand inside a source file. */
  inline: boolean;
}

export async function judge(edit: Edit, context: Context): Promise<Finding[]> {
  const { change, after, language, inline } = edit;
  const byOutcome = change.origin.by === "diff";
  const read = (text: string) =>
    readSuite(text, language, { inline, checkDeadline: () => context.checkDeadline() });
  const revision = revisionOf(read(change.before), read(after));
  context.checkDeadline();
  const additions = additionsIn(revision, byOutcome);
  context.checkDeadline();
  const losses = lossesIn(revision, byOutcome);
  if (additions.length + losses.length === 0) return [];

  const { report } = await import("./report.ts");
  return report(additions, { revision, losses }, edit, context);
}
