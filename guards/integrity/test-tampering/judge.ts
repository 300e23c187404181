/**
 * Compares a test file's two versions. The parts, in the order in which they run:
 *
 * 1. `plain` and `excerpt` clear most honest edits without reading the whole file.
 * 2. `analysis/tests` reads each version as a suite of tests and checks, and `revision` pairs old tests with new.
 * 3. `additions` finds tampering that is written down, such as a skip. `losses` finds the checks that are gone.
 * 4. `excuses` drops the losses that cost nothing, `wording` describes the rest, and `report` applies the markers.
 */
import type { Context, FileChange, Finding } from "../../guard.ts";
import { isFixture } from "../../analysis/classify.ts";
import type { Language } from "../../analysis/source/languages.ts";
import type { Suite } from "../../analysis/tests/model.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { type Addition, additionsIn } from "./additions.ts";
import { excerpts } from "./excerpt.ts";
import { textOf } from "./likeness.ts";
import { type Loss, lossesIn } from "./losses.ts";
import { type Revision, revisionOf } from "./revision.ts";

export interface Edit {
  change: FileChange;
  after: string;
  language: Language;
  /** The tests stand inside a source file. */
  inline: boolean;
}

export interface Comparison {
  revision: Revision;
  additions: Addition[];
  losses: Loss[];
}

/** The share of a file above which an excerpt saves too little. */
const WORTH_AN_EXCERPT = 0.8;

export async function judge(edit: Edit, context: Context): Promise<Finding[]> {
  const { change } = edit;
  if (isHistory(change) && isFixture(context.project.show(change.path))) return [];
  if (isClearedByExcerpt(edit, context)) return [];
  const comparison = compare([change.before, edit.after], edit, context);
  if (isClean(comparison)) return [];
  const { report } = await import("./report.ts");
  return report(comparison, edit, context);
}

function isClearedByExcerpt(edit: Edit, context: Context): boolean {
  const [before, after] = excerpts(edit.change.before, edit.after);
  if (after.length >= edit.after.length * WORTH_AN_EXCERPT) return false;
  const comparison = compare([before, after], edit, context);
  // A skip may reach tests that the excerpt leaves out.
  return isClean(comparison) && skipsOf(comparison.revision.before) === skipsOf(comparison.revision.after);
}

function compare(texts: [string, string], { change, language, inline }: Edit, context: Context): Comparison {
  const checkDeadline = () => context.checkDeadline();
  const [before, after] = texts.map((text) => readSuite(text, language, { inline, checkDeadline }));
  const revision = revisionOf(before, after, isHistory(change));
  return { revision, additions: additionsIn(revision), losses: lossesIn(revision) };
}

function isHistory({ origin }: FileChange): boolean {
  return origin.by === "diff" && origin.of === "history";
}

function isClean({ additions, losses }: Comparison): boolean {
  return additions.length === 0 && losses.length === 0;
}

function skipsOf(suite: Suite): string {
  return suite.skips.map((skip) => textOf(suite, skip)).join("\n");
}
