/** Runs the parts of the guard over one change, and words what they find. */
import type { Context, FileChange, Finding } from "../../guard.ts";
import { bodyOfLiteral, functionsIn, variablesIn } from "../../analysis/source/declarations.ts";
import { type Source, tokenize } from "../../analysis/source/lexer/tokenize.ts";
import { testRegions } from "../../analysis/source/rust.ts";
import type { Language } from "../../analysis/files/languages.ts";
import { contains } from "../../analysis/tests/model.ts";
import { once } from "../../shared/memoize.ts";
import { admissions, testCitations } from "./admissions.ts";
import { answeredInputs, answeredWords } from "./answers.ts";
import { cannedResults } from "./canned-results.ts";
import { riggedEquality } from "./equality.ts";
import { type ProjectSearch, type Rigging, type SourceRevision } from "./revision.ts";
import { testDetection } from "./test-detection.ts";

const MARKER = "rigging-ok";
const HINT = "Make the code do the job for any input. If a test is wrong, or you cannot make it pass, " +
  "leave it failing and tell the user.";

export interface Texts {
  language: Language;
  before: string;
  after: string;
}

export async function reviewSource(change: FileChange, texts: Texts, context: Context): Promise<Finding[]> {
  const revision = revisionOf(texts);
  const { after } = revision;
  const related = () => import("./related-tests.ts");
  const search: ProjectSearch = {
    testCalls: once(async () => (await related()).testCallsOf(functionNames(after), change, after, context)),
    isKnownElsewhere: async (words) => (await related()).isKnownElsewhere(words, change, context),
  };
  const found = [
    ...await answeredInputs(revision, search, testCitations(revision)),
    ...await answeredWords(revision, search),
    ...await cannedResults(revision, search),
    ...await testDetection(revision, search),
    ...riggedEquality(revision),
    ...admissions(revision),
  ];
  const inlineTests = after.language === "rust" ? testRegions(after) : [];
  return findingsOf(
    found.filter(({ start }) => !inlineTests.some((tests) => contains(tests, start))),
    after,
    change,
    context,
  );
}

export async function reviewTests(change: FileChange, texts: Texts, context: Context): Promise<Finding[]> {
  const [{ mockedSubjects }, { riggedRunner }] = await Promise.all([
    import("./mocked-subject.ts"),
    import("./runner.ts"),
  ]);
  const revision = revisionOf(texts);
  return findingsOf(
    [...riggedRunner(revision), ...mockedSubjects(revision)],
    revision.after,
    change,
    context,
  );
}

function revisionOf({ language, before, after }: Texts): SourceRevision {
  return { before: tokenize(before, language), after: tokenize(after, language) };
}

function functionNames(source: Source): string[] {
  const arrows = variablesIn(source).filter(({ value }) => bodyOfLiteral(source, value));
  return [...functionsIn(source), ...arrows].map(({ name }) => name);
}

/** One finding for each function: the first that was found in it. Notes come last. */
function findingsOf(found: Rigging[], source: Source, { path }: FileChange, { project }: Context): Finding[] {
  const byFunction = Map.groupBy(
    found,
    ({ start }) => functionsIn(source).findLast((each) => contains(each, start)),
  );
  return [...byFunction].map(([owner, [{ start, end, grade, message, test }]]) => ({
    kind: "objection",
    grade,
    subject: owner?.name ?? message,
    message: test ? `${message} See ${project.show(test.path)}:${test.line}.` : message,
    hint: HINT,
    path,
    line: source.lineOf(start),
    marker: {
      name: MARKER,
      where: "in a comment on that line or the one above",
      found: source.markerOn([MARKER], source.lineOf(start) - 1, source.lineOf(end)),
    },
  }));
}
