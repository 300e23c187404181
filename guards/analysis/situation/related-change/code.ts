/** Whether the code that a test exercises is gone, changed or untouched. Names are followed, not types. */
import type { CodeChange, FileVersions, SituationInput, TestCode } from "../../../guard.ts";
import { multisetDifference } from "../../../shared/collections.ts";
import { once } from "../../../shared/memoize.ts";
import { parentOf } from "../../../shared/paths.ts";
import { kindOf } from "../../files/classify.ts";
import { callerFinder } from "./callers.ts";
import type { ChangeReader } from "./changed-files.ts";
import { type Definition, definitionsIn, stemOf, wordsIn } from "./definitions.ts";
import { removalFinder } from "./recent-removals.ts";

/** A changed file, with what it defines on each side. */
interface ChangedSource extends FileVersions {
  olds: Definition[];
  news: Definition[];
}

/** What the changed files, taken together, did to the code. */
interface Survey {
  /** The definitions that were removed, edited or added. One that only moved is none of these. */
  edited: Definition[];
  /** Of each file: what it defined that nothing defines now, and the other names that it no longer mentions. */
  losses: { path: string; isDeleted: boolean; defined: Set<string>; mentioned: Set<string> }[];
  /** Whether a string stood in the code, and no longer does. */
  lostString(text: string): boolean;
}

/** Code, and the settings, templates and queries that code reads. Documents and lock files are not. */
const DATA_FILE = /(?<!lock|\.(?:md|mdx|rst|txt|log|sum|snap|png|jpe?g|gif|ico|pdf|zip)|lock\.\w+|\/\.\w+)$/i;
const TEST_AFFIX = /^tests?[_-]|(?:[._-](?:tests?|spec)|Tests?)$/;
/** A test that drives the whole program from outside names none of the code that it exercises. */
const END_TO_END_PATH = /(?<![a-z])(?:e2e|integration|acceptance|functional|system|smoke)(?![a-z])/i;
const END_TO_END_CALL =
  /\b(?:subprocess|child_process|exec\.Command|Command::|Deno\.Command|supertest|httptest|TestClient|test_client|CliRunner|MockMvc|Rack::Test|playwright|cy\.visit)\b/;
/** `warmCache` and `max_age` are the project's own, where `len` or `Contains` may be anyone's. */
const COMPOUND = /[a-z\d][A-Z]|[^\W_]_[^\W_]/;
const TELLING_LENGTH = 4;

export function codeReader(
  changes: ChangeReader,
  input: SituationInput,
): (test: TestCode) => Promise<CodeChange> {
  const isCode = (path: string) =>
    kindOf(path, input) === "source" || kindOf(path, input) === "other" && DATA_FILE.test(path);
  const read = once(async () => {
    const sources = (await changes.changedFiles(isCode)).map((file): ChangedSource => {
      input.checkDeadline();
      return {
        ...file,
        olds: definitionsIn(file.path, file.before),
        news: definitionsIn(file.path, file.after),
      };
    });
    const survey = surveyOf(sources);
    return { survey, reachesEdit: callerFinder(survey.edited, sources, input) };
  });

  const files = new Map<string, ReturnType<typeof placeOf>>();
  const wasRemoved = removalFinder(input);

  return async (test) => {
    const change = await fromChangedFiles(test);
    if (change !== "untouched") return change;
    return await wasRemoved(test.lostNames.filter((name) => COMPOUND.test(name)), test.path)
      ? "removed"
      : change;
  };

  async function fromChangedFiles(test: TestCode): Promise<CodeChange> {
    const { survey, reachesEdit } = await read();
    if (survey.edited.length === 0) return "untouched";
    if (!files.has(test.path)) files.set(test.path, placeOf(test, survey, input));
    const { near, isEndToEnd } = files.get(test.path)!;
    const subject = stemOf(test.path).replace(TEST_AFFIX, "");
    if (near.some(({ path, isDeleted }) => isDeleted && stemOf(path) === subject)) return "removed";
    if (near.some(({ defined }) => test.lostNames.some((name) => defined.has(name)))) return "removed";
    if (test.lostStrings.some(survey.lostString)) return "removed";

    if (!isEndToEnd && !sharesString(test, survey) && !await reachesEdit(test)) return "untouched";
    const telling = test.lostNames.filter((name) =>
      COMPOUND.test(name) || test.keptNames?.has(name) === false
    );
    return survey.losses.some(({ mentioned }) => telling.some((name) => mentioned.has(name)))
      ? "removed"
      : "changed";
  }
}

function surveyOf(sources: ChangedSource[]): Survey {
  const [olds, news] = [sources.flatMap(({ olds }) => olds), sources.flatMap(({ news }) => news)];
  const removed = multisetDifference(news, olds, ({ key }) => key);
  const added = multisetDifference(olds, news, ({ key }) => key);

  const nameless = ({ key, names }: Definition) => key.replaceAll(names[0], "");
  const addedBodies = new Set(added.map(nameless));
  const renamed = removed.filter((old) => addedBodies.has(nameless(old)));
  const surviving = new Set([...news, ...renamed].flatMap(({ names }) => names));
  const arrived = new Set(added.flatMap(({ text }) => wordsIn(text)));
  const isRemoved = new Set(removed);

  const losses = sources.map((source) => {
    const gone = source.olds.filter((old) => isRemoved.has(old));
    const left = new Set(source.news.flatMap(({ text }) => wordsIn(text)));
    const isAbsent = (name: string) => !left.has(name) && !arrived.has(name) && !surviving.has(name);
    const defined = gone.flatMap(({ names, isFunction }) =>
      names.filter((name) => isFunction ? !surviving.has(name) : isAbsent(name))
    );
    return {
      path: source.path,
      isDeleted: source.after === "" && defined.length > 0 && gone.length * 2 > source.olds.length,
      defined: new Set(defined.filter(({ length }) => length > 2)),
      mentioned: new Set(gone.flatMap(({ text }) => wordsIn(text)).filter(isAbsent)),
    };
  });

  const holds = (definitions: Definition[], part: string) =>
    definitions.some(({ text }) => text.includes(part));
  const lostString = (text: string) =>
    text.length >= TELLING_LENGTH && holds(removed, text) && !holds(news, text);
  return { edited: [...removed, ...added], losses, lostString };
}

/** What holds for all the tests of a file. */
function placeOf(test: TestCode, { losses }: Survey, { project }: SituationInput) {
  return {
    near: losses.filter(({ path }) => isNear(path, test)),
    isEndToEnd: END_TO_END_PATH.test(project.show(test.path)) || END_TO_END_CALL.test(test.text),
  };
}

/** A source file beside the test, or one that the test's file names, as an import does. */
function isNear(path: string, test: TestCode): boolean {
  const names = [stemOf(path), stemOf(parentOf(path))];
  return parentOf(path) === parentOf(test.path) ||
    names.some((name) => test.text.includes(name) || stemOf(test.path).includes(name));
}

function sharesString({ lostStrings }: TestCode, { edited }: Survey): boolean {
  const phrases = lostStrings.filter(({ length }) => length >= TELLING_LENGTH);
  return edited.some(({ text }) => phrases.some((phrase) => text.includes(phrase)));
}
