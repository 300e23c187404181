/** Losses that cost the project nothing: of drafts, of tests that moved, of tests whose subject is gone. */
import type { Context } from "../../guard.ts";
import { kindOf } from "../../analysis/files/classify.ts";
import { otherChanges } from "../../analysis/edits/other-changes.ts";
import { languageOf } from "../../analysis/files/languages.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { type Loss, lossesIn } from "./losses.ts";
import { gainsOf, hasMoved } from "./moves.ts";
import { withoutObsolete } from "./obsolete.ts";
import { type Revision, revisionOf } from "./revision.ts";
import type { Edit, Losses } from "./types.ts";

/** Past so many, a loss from a huge file is taken to be committed. */
const MAX_SEARCHES = 200;

/** Narrows an edit's losses to those that matter. This is the only part that asks git. */
export async function realLosses(found: Losses, edit: Edit, context: Context): Promise<Losses> {
  const committed = await withoutDrafts(found, edit, context);
  const unmoved = await withoutMoved(committed, edit, context);
  // Only a diff shows the test and its code going together.
  return edit.change.origin.by === "diff" ? withoutObsolete(unmoved, edit, context) : unmoved;
}

async function withoutDrafts(found: Losses, edit: Edit, context: Context): Promise<Losses> {
  const committed = await context.git.committed(edit.change.path);
  if (committed === undefined || committed === edit.change.before) return found;
  if (committed !== null && edit.isExcerpt) return standingIn(committed, found);
  const taken = committed === null ? undefined : takenFrom(committed, found.revision, edit);
  return taken?.losses.length ? taken : movedHere(found, edit, context);
}

/** For a file too big to compare again: the losses whose words stand in the committed text. */
function standingIn(text: string, { revision, losses }: Losses): Losses {
  const wordsOf = ({ unit, check }: Loss) =>
    check ? revision.before.source.text.slice(check.start, check.end) : unit.name;
  const isCommitted = (loss: Loss, index: number) => index >= MAX_SEARCHES || text.includes(wordsOf(loss));
  return { revision, losses: losses.filter(isCommitted) };
}

/** What this edit takes from the committed file, beyond what earlier edits took. */
function takenFrom(text: string, { before, after, byOutcome }: Revision, { language, inline }: Edit): Losses {
  const committed = readSuite(text, language, { inline });
  const whatOf = ({ check, unit }: Loss) => check ?? unit;
  const lostEarlier = new Set(lossesIn(revisionOf(committed, before, byOutcome)).map(whatOf));
  const revision = revisionOf(committed, after, byOutcome);
  return { revision, losses: lossesIn(revision).filter((loss) => !lostEarlier.has(whatOf(loss))) };
}

/** A committed test that was moved here, or whose file was renamed, is no draft. */
async function movedHere({ revision, losses }: Losses, edit: Edit, context: Context): Promise<Losses> {
  const isTest = (path: string) => languageOf(path) === edit.language && kindOf(path, context) === "test";
  const others = await otherChanges(edit.change, context, isTest);
  // What a file lost is what it would gain by going back.
  const departures = others.map(({ path, before, after }) =>
    gainsOf({ path, before: after, after: before }, edit.language, context)
  );
  const wasCommitted = ({ unit, check }: Loss) =>
    departures.some(({ names, keys }) => names.has(unit.name) && (!check || keys.has(check.key)));
  return { revision, losses: losses.filter(wasCommitted) };
}

async function withoutMoved({ revision, losses }: Losses, edit: Edit, context: Context): Promise<Losses> {
  if (losses.length === 0) return { revision, losses };
  const mayHoldTests = (path: string) =>
    languageOf(path) === edit.language && (edit.language === "rust" || kindOf(path, context) === "test");
  const others = await otherChanges(edit.change, context, mayHoldTests);
  const arrivals = others.map((other) => gainsOf(other, edit.language, context));
  const isMove = (loss: Loss) => !loss.standIn && arrivals.some((gains) => hasMoved(loss, revision, gains));
  return { revision, losses: losses.filter((loss) => !isMove(loss)) };
}
