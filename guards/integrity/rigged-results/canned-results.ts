/** Functions that ignore their input, and return what a test expects. */
import { type FunctionDeclaration, functionsIn } from "../../analysis/source/declarations.ts";
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { constantIn, type Literal } from "../../analysis/source/literals.ts";
import { skipSpace } from "../../analysis/source/spans.ts";
import { quote } from "../../shared/text.ts";
import { newIn, type ProjectSearch, type Rigging, type SourceRevision, takesInput } from "./revision.ts";
import { resultOf } from "./special-cases.ts";
import { areSame, MANY_INPUTS, oddnessOfAll } from "./values.ts";

interface ConstantFunction extends FunctionDeclaration {
  value: Literal[];
}

/** Functions that take input, and whose one statement gives a constant. */
function constantFunctions(source: Source): ConstantFunction[] {
  return functionsIn(source).flatMap((declared) => {
    const result = resultOf(source, declared.block);
    const lead = source.code.slice(skipSpace(source.code, declared.block.body.start), result.start);
    const value = /^(?:[\s"';]|param\s*\([^]*\))*(?:return\s*)?$/i.test(lead) && constantIn(source, result);
    return value && takesInput(source, declared) ? [{ ...declared, value }] : [];
  });
}

/** Even `true` or 0 is canned, when it is the one answer to many inputs. */
export async function cannedResults(revision: SourceRevision, search: ProjectSearch): Promise<Rigging[]> {
  const found: Rigging[] = [];
  for (
    const { name, owner, start, end, value } of newIn(
      revision,
      constantFunctions,
      (_source, { name }) => name,
    )
  ) {
    const existed = functionsIn(revision.before).some((each) => each.name === name);
    const isTelling = existed ? value.some((each) => each && each !== true) : oddnessOfAll(value) > 0;
    // A method may owe its parameters to an interface.
    if (!isTelling && (owner || value.length === 0)) continue;
    const tests = (await search.testCalls()).filter((call) =>
      call.name === name && call.inputs.length > 0 && call.expected && areSame(value, call.expected)
    );
    if (new Set(tests.map(({ inputs }) => inputs.join())).size < (isTelling ? 1 : MANY_INPUTS)) continue;
    const message = `\`${quote(name)}\` ignores its input, and returns the value that a test expects.`;
    found.push({ start, end, grade: "block", message, test: tests[0] });
  }
  return found;
}
