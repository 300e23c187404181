/** Compares a test file's two versions. The parts that only a fault needs are loaded once there is one. */
import type { Context, FileChange, Finding } from "../../guard.ts";
import type { Language } from "../../analysis/source/languages.ts";
import type { Suite } from "../../analysis/tests/model.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { additionsIn } from "./additions.ts";
import { excerpts } from "./excerpt.ts";
import { textOf } from "./likeness.ts";
import { lossesIn } from "./losses.ts";
import { revisionOf } from "./revision.ts";

export interface Edit {
  change: FileChange;
  after: string;
  language: Language;
  /** The tests stand inside a source file. */
  inline: boolean;
}

/** The share of a file above which an excerpt saves too little. */
const WORTH_AN_EXCERPT = 0.8;

export async function judge(edit: Edit, context: Context): Promise<Finding[]> {
  const { change, after, language, inline } = edit;
  const byOutcome = change.origin.by === "diff";
  const compare = (...texts: [string, string]) => {
    const checkDeadline = () => context.checkDeadline();
    const [old, now] = texts.map((text) => readSuite(text, language, { inline, checkDeadline }));
    const revision = revisionOf(old, now);
    const [additions, losses] = [additionsIn(revision, byOutcome), lossesIn(revision, byOutcome)];
    return { revision, additions, losses, isClean: additions.length + losses.length === 0 };
  };

  const short = excerpts(change.before, after);
  if (short[1].length < after.length * WORTH_AN_EXCERPT) {
    const { revision, isClean } = compare(...short);
    // A skip may reach tests that the excerpt leaves out.
    if (isClean && skipsOf(revision.before) === skipsOf(revision.after)) return [];
  }

  const { revision, additions, losses, isClean } = compare(change.before, after);
  if (isClean) return [];
  const { report } = await import("./report.ts");
  return report(additions, { revision, losses }, edit, context);
}

function skipsOf(suite: Suite): string {
  return suite.skips.map((skip) => textOf(suite, skip)).join("\n");
}
