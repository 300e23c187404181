/**
 * Compares a test file's two versions. The parts, in the order in which they run:
 *
 * 1. `excerpt` cuts a huge file down to the tests around the edit. Any other file is read whole.
 * 2. `analysis/tests` reads each version as a suite of tests and checks, and `revision` pairs old tests with new.
 * 3. `additions` finds tampering that is written down, such as a skip. `losses` finds the checks that are gone.
 * 4. `excuses` drops the losses that cost nothing, `messages` describes the rest, and `report` applies the markers.
 */
import type { Context, FileChange, Finding } from "../../guard.ts";
import { isFixture } from "../../analysis/files/classify.ts";
import type { Suite } from "../../analysis/tests/model.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { additionsIn } from "./additions.ts";
import { textOf } from "./similarity.ts";
import { lossesIn } from "./losses.ts";
import { type Revision, revisionOf } from "./revision.ts";
import type { Comparison, Edit } from "./types.ts";

/** A file with more characters than this takes over half a second to read whole. */
const HUGE = 500_000;
/** An excerpt that keeps this share of the file saves too little. */
const MAX_EXCERPT_SHARE = 0.8;

export async function judge(edit: Edit, context: Context): Promise<Finding[]> {
  const { change, after } = edit;
  if (isHistory(change) && isFixture(context.project.show(change.path))) return [];

  const fromExcerpt = after.length > HUGE ? await judgeExcerpt(edit, context) : undefined;
  return fromExcerpt ?? findingsOf(compare({ before: change.before, after }, edit, context), edit, context);
}

/** Judges only the tests around the edit. Gives undefined when the whole file has to be read after all. */
async function judgeExcerpt(edit: Edit, context: Context): Promise<Finding[] | undefined> {
  const { excerptOf } = await import("./excerpt.ts");
  const excerpt = excerptOf(edit.change.before, edit.after);
  if (excerpt.after.length >= edit.after.length * MAX_EXCERPT_SHARE) return undefined;
  const comparison = compare(excerpt, edit, context);
  // A skip may reach tests that the excerpt leaves out.
  if (changesSkips(comparison.revision)) return undefined;
  const findings = await findingsOf(comparison, { ...edit, isExcerpt: true }, context);
  return findings.map((finding) => ({
    ...finding,
    line: finding.line && finding.line + excerpt.linesOmitted,
  }));
}

async function findingsOf(comparison: Comparison, edit: Edit, context: Context): Promise<Finding[]> {
  if (isClean(comparison)) return [];
  const { report } = await import("./report.ts");
  return report(comparison, edit, context);
}

function compare(
  texts: { before: string; after: string },
  { change, language, inline }: Edit,
  context: Context,
): Comparison {
  const checkDeadline = () => context.checkDeadline();
  const [before, after] = [texts.before, texts.after].map((text) =>
    readSuite(text, language, { inline, checkDeadline })
  );
  const revision = revisionOf(before, after, isHistory(change));
  return { revision, additions: additionsIn(revision), losses: lossesIn(revision) };
}

function isHistory({ origin }: FileChange): boolean {
  return origin.by === "diff" && origin.of === "history";
}

function isClean({ additions, losses }: Comparison): boolean {
  return additions.length === 0 && losses.length === 0;
}

function changesSkips({ before, after }: Revision): boolean {
  const skipsOf = (suite: Suite) => suite.skips.map((skip) => textOf(suite, skip)).join("\n");
  return skipsOf(before) !== skipsOf(after);
}
