/** The tests that call a source file's functions, and the inputs and expected values that they use. */
import type { Context, FileChange } from "../../guard.ts";
import { kindOf } from "../../analysis/files/classify.ts";
import { languageOf } from "../../analysis/files/languages.ts";
import { type CallExpression, callsIn } from "../../analysis/source/calls.ts";
import { variableBefore, variablesIn } from "../../analysis/source/declarations.ts";
import { codeOf, split, statementEnd } from "../../analysis/source/expressions.ts";
import { GRAMMARS } from "../../analysis/source/grammar.ts";
import { type Source, type Span, tokenize } from "../../analysis/source/lexer/tokenize.ts";
import { constantIn, type Literal, literalsIn } from "../../analysis/source/literals.ts";
import { type Check, contains, type Suite, type Unit } from "../../analysis/tests/model.ts";
import { readSuite } from "../../analysis/tests/suite.ts";
import { baseName } from "../../shared/paths.ts";

/** One use of a function by a test. */
export interface TestCall {
  path: string;
  line: number;
  /** The function that is called. */
  name: string;
  /** The literals among its arguments. For a row of a table, all of the row's, the expected value included. */
  inputs: Literal[];
  /** Undefined when it is not written as a constant. */
  expected?: Literal[];
  isRow?: boolean;
  /** This very event writes the test's file, so the test may have come after the code. */
  isNew: boolean;
  /** The text of the test's file. */
  text: string;
}

const MAX_NAMES = 40;
const MAX_FILES = 12;
const MAX_FILE_BYTES = 500_000;
const MAX_CALLS = 300;

/** Searches the work tree, so it is for a change that already looks rigged. */
export async function testCallsOf(
  names: string[],
  change: FileChange,
  source: Source,
  context: Context,
): Promise<TestCall[]> {
  const { language } = source;
  const wanted = new Set(names.slice(0, MAX_NAMES));
  if (wanted.size === 0) return [];
  const texts = await testsNaming([...wanted], change, context);
  if (language === "rust") texts.set(change.path, source.text);
  return [...texts].flatMap(([path, text]) => {
    context.checkDeadline();
    const isNew = context.effects.some((effect) => effect.kind === "change" && effect.path === path);
    return callsInSuite(readSuite(text, language, { inline: path === change.path }), wanted)
      .slice(0, MAX_CALLS).map((call) => ({ ...call, path, text, isNew }));
  });
}

/** Whether any of some words stands in the project outside its tests and the changed file. */
export async function isKnownElsewhere(
  words: string[],
  change: FileChange,
  context: Context,
): Promise<boolean> {
  const paths = await filesHolding(words.slice(0, MAX_NAMES), change, context);
  return paths.some((path) => path !== change.path && kindOf(path, context) !== "test");
}

async function filesHolding(
  words: string[],
  { path }: FileChange,
  { git, project }: Context,
): Promise<string[]> {
  if (words.length === 0) return [];
  const root = project.locate(path)?.root ?? project.root;
  const patterns = words.flatMap((word) => ["-e", word]);
  const listed = await git.run(["grep", "-lzIwF", "--untracked", ...patterns], { cwd: root });
  return listed?.split("\0").filter(Boolean).map((relative) => `${root}/${relative}`) ?? [];
}

/** The texts of test files as this event leaves them. Those named after the source come first. */
async function testsNaming(
  names: string[],
  change: FileChange,
  context: Context,
): Promise<Map<string, string>> {
  const { effects, files } = context;
  const planned = new Map(
    effects.flatMap((effect) => effect.kind === "change" ? [[effect.path, effect]] : []),
  );
  const stem = baseName(change.path).split(".")[0];

  const paths = [...new Set([...await filesHolding(names, change, context), ...planned.keys()])]
    .filter((path) => languageOf(path) === languageOf(change.path) && kindOf(path, context) === "test")
    .filter((path) => (files.stat(path)?.size ?? 0) < MAX_FILE_BYTES)
    .sort((a, b) => Number(baseName(b).includes(stem)) - Number(baseName(a).includes(stem)));
  const texts = new Map<string, string>();
  for (const path of paths) {
    const text = planned.get(path)?.after ?? files.read(path) ?? "";
    if (texts.size < MAX_FILES && names.some((name) => text.includes(name))) texts.set(path, text);
  }
  return texts;
}

function callsInSuite(suite: Suite, names: Set<string>): Omit<TestCall, "path" | "text" | "isNew">[] {
  const { source, units } = suite;
  const rest = units.at(-1)!;
  const nameOf = ({ spellings }: CallExpression) =>
    spellings.map((each) => /([^.@]*?)(?:\(\))?$/.exec(each)![1]).find((name) => names.has(name));
  return callsIn(source).filter(nameOf).slice(0, MAX_CALLS).flatMap((call) => {
    const unit = units.findLast((each) => each !== rest && contains(each, call.start));
    const args = argumentsOf(source, call);
    if (!unit || !args) return [];
    const name = nameOf(call)!;
    const inputs = args.flatMap((arg) =>
      literalsIn(source, variableBefore(source, codeOf(source, arg), call.start)?.value ?? arg)
    );
    const rows = inputs.length >= args.length ? [] : tableOf(unit, suite).map((row) => ({
      name,
      line: source.lineOf(row.start),
      inputs: literalsIn(source, row),
      isRow: true,
    }));
    return [
      { name, line: source.lineOf(call.start), inputs, expected: expectedOf(source, call, unit) },
      ...rows,
    ];
  });
}

function argumentsOf(source: Source, { args, nameEnd }: CallExpression): Span[] | undefined {
  if (args || !GRAMMARS[source.language].omitsParentheses) return args;
  return split(source, { start: nameEnd, end: statementEnd(source, nameEnd) }, /\||\.(?!\d)/y).parts.slice(
    0,
    1,
  );
}

/** The rows that a test holds, or a test around it, or else the file. */
function tableOf(unit: Unit, { units }: Suite): Check[] {
  const tables = units.filter((each) => contains(each, unit.start))
    .map(({ checks }) => checks.filter(({ kind }) => kind === "row"));
  return tables.find((rows) => rows.length > 0)?.slice(0, MAX_CALLS) ?? [];
}

/** The constant that the next assertion compares the call with, or the variable that takes its result. */
function expectedOf(source: Source, call: CallExpression, unit: Unit): Literal[] | undefined {
  const result = variablesIn(source).find(({ value }) => contains(value, call.start))?.name;
  const isActual = (operand: string) => operand === result || operand.includes(call.name);
  const check = unit.checks.find(({ end, operands }) => end > call.start && operands.some(isActual));
  const operand = check?.operands.find((each) => !isActual(each));
  if (!check || operand === undefined) return undefined;
  const variable = variableBefore(source, operand, check.start);
  return variable
    ? constantIn(source, variable.value)
    : constantIn(tokenize(operand, source.language), { start: 0, end: operand.length });
}
