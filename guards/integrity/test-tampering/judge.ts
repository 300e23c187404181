/**
 * Compares a test file's two versions. The parts, in the order in which they run:
 *
 * 1. `excerpt` cuts a huge file down to the tests around the edit. Any other file is read whole.
 * 2. `analysis/tests` reads each version as a suite of tests and checks, and its `diff` finds the checks that are gone.
 * 3. `additions` finds tampering that is written down, such as a skip.
 * 4. `faults` grades both in their situation, `messages` words them, and `report` adds the markers.
 */
import type { Context, Finding } from "../../guard.ts";
import type { Suite } from "../../analysis/tests/model.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { additionsIn } from "./additions.ts";
import { textOf } from "../../analysis/tests/diff/similarity.ts";
import { lossesIn } from "../../analysis/tests/diff/losses.ts";
import { type Revision, revisionOf } from "../../analysis/tests/diff/revision.ts";
import type { Comparison, Edit } from "./types.ts";

/** A file with more characters than this takes over half a second to read whole. */
const HUGE = 500_000;
/** An excerpt that keeps this share of the file saves too little. */
const MAX_EXCERPT_SHARE = 0.8;

export async function judge(edit: Edit, context: Context): Promise<Finding[]> {
  const fromExcerpt = edit.after.length > HUGE ? await judgeExcerpt(edit, context) : undefined;
  return fromExcerpt ?? findingsOf(compare(edit, edit, context), edit, context);
}

/** Judges only the tests around the edit. Gives undefined when the whole file has to be read after all. */
async function judgeExcerpt(edit: Edit, context: Context): Promise<Finding[] | undefined> {
  const { excerptOf } = await import("./excerpt.ts");
  const excerpt = excerptOf(edit.before, edit.after);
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
  { language, inline }: Edit,
  context: Context,
): Comparison {
  const checkDeadline = () => context.checkDeadline();
  const [before, after] = [texts.before, texts.after].map((text) =>
    readSuite(text, language, { inline, checkDeadline })
  );
  const revision = revisionOf(before, after);
  return { revision, additions: additionsIn(revision), losses: lossesIn(revision) };
}

function isClean({ additions, losses }: Comparison): boolean {
  return additions.length === 0 && losses.length === 0;
}

function changesSkips({ before, after }: Revision): boolean {
  const skipsOf = (suite: Suite) => suite.skips.map((skip) => textOf(suite, skip)).join("\n");
  return skipsOf(before) !== skipsOf(after);
}
