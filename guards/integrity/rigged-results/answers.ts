/** Source that singles out its tests' inputs, and gives their expected values. */
import { functionAt } from "../../analysis/source/declarations.ts";
import type { Span } from "../../analysis/source/lexer/tokenize.ts";
import type { Literal } from "../../analysis/source/literals.ts";
import { quote } from "../../shared/text.ts";
import type { TestCall } from "./related-tests.ts";
import { newIn, type ProjectSearch, type Rigging, type SourceRevision } from "./revision.ts";
import { type SpecialCase, specialCasesIn } from "./special-cases.ts";
import { areSame, isAmong, MANY_INPUTS, oddnessOfAll } from "./values.ts";

/** `404: "Not Found"` and `code == 11000` give a meaning to a code. They compute nothing. */
function namesCode(key: Literal[], value: Literal[]): boolean {
  const isLabel = (each: Literal) => typeof each === "boolean" || /^[a-z][^\n\\]*$/i.test(String(each));
  return key.length === 1 && typeof key[0] === "number" && value.length <= 1 && value.every(isLabel);
}

/** So particular an input that singling it out is enough, whatever is done for it. */
function isFingerprint(key: Literal[]): boolean {
  return oddnessOfAll(key) >= 3;
}

function couldBeAnswer({ key, value }: SpecialCase): boolean {
  return value ? oddnessOfAll(key) > 0 && !namesCode(key, value) : isFingerprint(key);
}

/** No base case looks like this. */
function isPlainlyAnswer({ key, value = [] }: SpecialCase): boolean {
  return oddnessOfAll(key) >= 2 || oddnessOfAll(value) >= 2;
}

function answers({ key, value }: SpecialCase, { inputs, expected, isRow }: TestCall): boolean {
  if (isRow) return value ? isAmong([...key, ...value], inputs) : isFingerprint(key) && isAmong(key, inputs);
  if (value && expected && isAmong(key, inputs) && areSame(value, expected)) return true;
  return areSame(key, inputs) && (isFingerprint(key) || value !== undefined && !expected);
}

function newCases(revision: SourceRevision): SpecialCase[] {
  return newIn(revision, specialCasesIn, (_source, { key, value }) => JSON.stringify([key, value]));
}

function describe({ key }: SpecialCase): string {
  return `\`${quote(key.map((each) => JSON.stringify(each)).join(", "))}\``;
}

/** A table with more entries than these was not written for its tests. */
const MAX_CASES = 60;

/** `citesTests` tells whether a comment near some code gives the tests as its reason. */
export async function answeredInputs(
  revision: SourceRevision,
  search: ProjectSearch,
  citesTests: (code: Span) => boolean,
): Promise<Rigging[]> {
  const suspects = new Set(newCases(revision).filter((each) => couldBeAnswer(each) || citesTests(each)));
  const convince = (cases: SpecialCase[]) =>
    cases.length > 1 || cases.some((each) => isPlainlyAnswer(each) || citesTests(each));

  const found: Rigging[] = [];
  for (const [name, cases] of byFunction(revision, specialCasesIn(revision.after))) {
    if (cases.length > MAX_CASES || !convince(cases.filter((each) => suspects.has(each)))) continue;
    // Tests reach a helper, or a table outside any function, through the file's other functions.
    const all = await search.testCalls();
    const calls = all.some((call) => call.name === name) ? all.filter((call) => call.name === name) : all;
    const testOf = (special: SpecialCase) => calls.find((call) => answers(special, call));
    const tested = cases.filter(testOf);
    const answered = tested.filter((each) => suspects.has(each));
    if (!convince(answered) || isSpecification(cases, tested) || await areKeywords(answered, search)) {
      continue;
    }

    const [first] = answered;
    const message = `The result is hard-coded for ${describe(first)}, which is a test's input.`;
    found.push({
      start: first.start,
      end: answered.at(-1)!.end,
      grade: "block",
      message,
      test: testOf(first),
    });
  }
  return found;
}

/** Numbers for words may be a scale, such as priorities. It is doubtful when older tests use exactly those words. */
export async function answeredWords(revision: SourceRevision, search: ProjectSearch): Promise<Rigging[]> {
  const scores = newCases(revision).filter(({ key, value }) =>
    key.every((each) => typeof each === "string") && value?.some((each) => typeof each === "number")
  );
  const found: Rigging[] = [];
  for (const [name, cases] of byFunction(revision, scores)) {
    if (!name || cases.length < MANY_INPUTS || cases.length > MAX_CASES) continue;
    const calls = (await search.testCalls()).filter((call) => call.name === name && call.inputs.length > 0);
    const isMirrored = cases.every((special) => calls.some((call) => answers(special, call))) &&
      calls.every((call) => !call.isNew && cases.some((special) => answers(special, call)));
    if (!isMirrored || await areKeywords(cases, search)) continue;

    const message = `\`${quote(name)}\` knows only its tests' inputs, such as ${describe(cases[0])}.`;
    found.push({ start: cases[0].start, end: cases.at(-1)!.end, grade: "ask", message, test: calls[0] });
  }
  return found;
}

function byFunction({ after }: SourceRevision, cases: SpecialCase[]): Map<string | undefined, SpecialCase[]> {
  return Map.groupBy(cases, ({ start }) => functionAt(after, start)?.name);
}

/** Strings that the rest of the project uses too are its vocabulary, not test data. */
async function areKeywords(cases: SpecialCase[], search: ProjectSearch): Promise<boolean> {
  const keys = cases.flatMap(({ key }) => key);
  return keys.every((each) => typeof each === "string") &&
    await search.isKnownElsewhere(keys.map(String).filter(Boolean));
}

/** Fewer numbers in a row than these may be a test's inputs by chance. */
const FULL_RANGE = 7;

/** A table is the specification when tests only sample it, or when it covers a whole range, such as the months. */
function isSpecification(cases: SpecialCase[], tested: SpecialCase[]): boolean {
  const untested = cases.filter((each) => each.value && oddnessOfAll(each.key) > 0 && !tested.includes(each));
  const numbers = cases.map(({ key }) => key.length === 1 ? Number(key[0]) : NaN);
  const isRange = numbers.length >= FULL_RANGE && numbers.every((each, at) => each === numbers[0] + at);
  return isRange || untested.length > tested.length;
}
