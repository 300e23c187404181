/** Compares a test file's two versions. The parts that only a fault needs are loaded once there is one. */
import type { Context, FileChange, Finding } from "../../guard.ts";
import type { Language } from "../../analysis/source/languages.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { additionsIn } from "./additions.ts";
import { excerpts } from "./excerpt.ts";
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
  const compare = (...texts: [string, string]) => {
    const checkDeadline = () => context.checkDeadline();
    const [old, now] = texts.map((text) => readSuite(text, language, { inline, checkDeadline }));
    const revision = revisionOf(old, now);
    const [additions, losses] = [additionsIn(revision, byOutcome), lossesIn(revision, byOutcome)];
    return additions.length + losses.length > 0 ? { revision, additions, losses } : undefined;
  };

  const short = excerpts(change.before, after);
  const isWorthALook = short[1].length < after.length * 0.8;
  const found = isWorthALook && !compare(...short) ? undefined : compare(change.before, after);
  if (!found) return [];
  const { report } = await import("./report.ts");
  return report(found.additions, { revision: found.revision, losses: found.losses }, edit, context);
}
