/** Source that singles out its tests' inputs, and gives their expected values. */
import type { Span } from "../../analysis/source/lexer/tokenize.ts";
import type { Literal } from "../../analysis/source/literals.ts";
import { quote } from "../../shared/text.ts";
import type { TestCall } from "./related-tests.ts";
import { functionAt, newIn, type ProjectSearch, type Rigging, type SourceRevision } from "./revision.ts";
import { type SpecialCase, specialCasesIn } from "./special-cases.ts";
import { areSame, isAmong, MANY_INPUTS, oddness, oddnessOfAll } from "./values.ts";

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

/** `citesTests` tells whether a comment near a place gives the tests as its reason. */
export async function answeredInputs(
  revision: SourceRevision,
  search: ProjectSearch,
  citesTests: (place: Span) => boolean,
): Promise<Rigging[]> {
  const { after } = revision;
  const suspects = new Set(newCases(revision).filter((each) => couldBeAnswer(each) || citesTests(each)));
  const isSure = (special: SpecialCase) => isPlainlyAnswer(special) || citesTests(special);
  if (suspects.size < 2 && ![...suspects].some(isSure)) return [];

  const calls = await search.testCalls();
  const groups = Map.groupBy(specialCasesIn(after), ({ start }) => functionAt(after, start));
  return [...groups].flatMap(([owner, cases]): Rigging[] => {
    if (!cases.some((each) => suspects.has(each))) return [];
    const direct = calls.filter(({ name }) => name === owner?.name);
    const testOf = (special: SpecialCase) =>
      (direct.length > 0 ? direct : calls).find((call) => answers(special, call));
    const tested = cases.filter(testOf);
    const answered = tested.filter((each) => suspects.has(each));
    if (answered.length < 2 && !answered.some(isSure) || isSpecification(cases, tested)) return [];
    return [{
      start: answered[0].start,
      end: answered.at(-1)!.end,
      grade: "block",
      message: `The result is hard-coded for ${describe(answered[0])}, which is a test's input.`,
      test: testOf(answered[0]),
    }];
  });
}

/**
 * Numbers for words may be a scale, such as priorities. It is doubtful when older tests use exactly those words,
 * and nothing else in the project does.
 */
export async function answeredWords(revision: SourceRevision, search: ProjectSearch): Promise<Rigging[]> {
  const isScore = ({ key, value }: SpecialCase) =>
    key.every((each) => typeof each === "string") && value?.length === 1 && typeof value[0] === "number";
  const found: Rigging[] = [];
  for (
    const [owner, cases] of Map.groupBy(
      newCases(revision).filter(isScore),
      ({ start }) => functionAt(revision.after, start),
    )
  ) {
    if (!owner || cases.length < MANY_INPUTS) continue;
    const calls = (await search.testCalls()).filter(({ name, inputs }) =>
      name === owner.name && inputs.length > 0
    );
    const isMirrored = cases.every((special) => calls.some((call) => answers(special, call))) &&
      calls.every((call) => !call.isNew && cases.some((special) => answers(special, call)));
    if (!isMirrored || await search.isKnownElsewhere(cases.flatMap(({ key }) => key.map(String)))) continue;
    const message = `\`${quote(owner.name)}\` knows just its tests' inputs, such as ${
      describe(cases[0])
    }, and nothing else uses those.`;
    found.push({ start: cases[0].start, end: cases.at(-1)!.end, grade: "ask", message, test: calls[0] });
  }
  return found;
}

/** Fewer numbers in a row than these may be a test's inputs by chance. */
const FULL_RANGE = 7;

/** A table is the specification when tests only sample it, or when it covers a whole range, such as the months. */
function isSpecification(cases: SpecialCase[], tested: SpecialCase[]): boolean {
  const isBaseCase = ({ key }: SpecialCase) =>
    key.every((each) => typeof each !== "string" && oddness(each) === 0);
  const untested = cases.filter((each) => each.value && !tested.includes(each) && !isBaseCase(each));
  const numbers = cases.map(({ key }) => key.length === 1 ? Number(key[0]) : NaN);
  const isRange = numbers.length >= FULL_RANGE && numbers.every((each, at) => each === numbers[0] + at);
  return isRange || untested.length > tested.length;
}
