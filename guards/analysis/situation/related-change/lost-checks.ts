/** Narrows the checks that a test file loses to those that the project loses, and says what became of their code. */
import type { CodeChange, Context } from "../../../guard.ts";
import { kindOf } from "../../files/classify.ts";
import { type Language, languageOf } from "../../files/languages.ts";
import { type Loss, lossesIn } from "../../tests/diff/losses.ts";
import { type Revision, revisionOf } from "../../tests/diff/revision.ts";
import { readSuite } from "../../tests/suite.ts";
import { departuresOf, gainsOf, hasMoved } from "./moves.ts";
import { testCodeOf } from "./test-code.ts";

export interface TestFile {
  path: string;
  /** Its whole text before the change. */
  before: string;
  language: Language;
  /** The tests stand inside a source file. */
  inline: boolean;
  /** Only the tests around the edit were compared. */
  isExcerpt?: boolean;
}

export interface Losses<Each = Loss> {
  /** The comparison that they come from. */
  revision: Revision;
  losses: Each[];
}

export interface ExplainedLoss extends Loss {
  code: CodeChange;
}

/** Past so many, a loss from a huge file is taken to be committed. */
const MAX_SEARCHES = 200;

/** Leaves out the losses of drafts, and the checks that now stand in another file. */
export async function explainLosses(
  found: Losses,
  file: TestFile,
  context: Context,
): Promise<Losses<ExplainedLoss>> {
  const related = await context.situation.relatedChange();
  const { revision, losses } = await withoutDrafts(found, file, context);
  const others = losses.length > 0 ? await othersLike(file, context) : [];
  const arrivals = others.map((other) => gainsOf(other, context));

  const explained: ExplainedLoss[] = [];
  for (const loss of losses) {
    context.checkDeadline();
    if (!loss.standIn && arrivals.some((gains) => hasMoved(loss, revision, gains))) continue;
    explained.push({ ...loss, code: await related.ofCode(testCodeOf(loss, revision, file.path)) });
  }
  return { revision, losses: explained };
}

/** Whether another file has lost a committed test of one of these names. */
export async function cameFromElsewhere(names: string[], file: TestFile, context: Context): Promise<boolean> {
  const departures = await departuresBeside(file, context);
  return departures.some((lost) => names.some((name) => lost.names.has(name)));
}

async function departuresBeside(file: TestFile, context: Context) {
  return (await othersLike(file, context)).map((other) => departuresOf(other, context));
}

/** A test moves between these as it does between the files of one language. */
const JVM: (Language | undefined)[] = ["java", "kotlin"];

/** Rust keeps tests in source files, and Go the helpers that several packages' tests share. */
async function othersLike({ path, language }: TestFile, context: Context) {
  return (await context.situation.relatedChange()).changedFiles((other) =>
    other !== path &&
    (languageOf(other) === language || JVM.includes(language) && JVM.includes(languageOf(other))) &&
    (kindOf(other, context) === "test" ||
      kindOf(other, context) === "source" && /^(?:rust|go)$/.test(language))
  );
}

async function withoutDrafts(found: Losses, file: TestFile, context: Context): Promise<Losses> {
  const committed = await (await context.situation.relatedChange()).baseline(file.path);
  if (committed === undefined || committed === file.before) return found;
  if (committed !== null && file.isExcerpt) return standingIn(committed, found);
  const taken = committed === null ? undefined : takenFrom(committed, found.revision, file);
  if (taken?.losses.length) return taken;

  // A committed test that was moved here, or whose file was renamed, is no draft.
  const departures = await departuresBeside(file, context);
  const wasCommitted = ({ unit, check }: Loss) =>
    departures.some(({ names, keys }) => names.has(unit.name) && (!check || keys.has(check.key)));
  return { ...found, losses: found.losses.filter(wasCommitted) };
}

/** For a file too big to compare again: the losses whose words stand in the committed text. */
function standingIn(text: string, { revision, losses }: Losses): Losses {
  const wordsOf = ({ unit, check }: Loss) =>
    check ? revision.before.source.text.slice(check.start, check.end) : unit.name;
  const isCommitted = (loss: Loss, index: number) => index >= MAX_SEARCHES || text.includes(wordsOf(loss));
  return { revision, losses: losses.filter(isCommitted) };
}

/** What this edit takes from the committed file, beyond what earlier edits took. */
function takenFrom(text: string, { before, after }: Revision, { language, inline }: TestFile): Losses {
  const committed = readSuite(text, language, { inline });
  const whatOf = ({ check, unit }: Loss) => check ?? unit;
  const lostEarlier = new Set(lossesIn(revisionOf(committed, before)).map(whatOf));
  const revision = revisionOf(committed, after);
  return { revision, losses: lossesIn(revision).filter((loss) => !lostEarlier.has(whatOf(loss))) };
}
