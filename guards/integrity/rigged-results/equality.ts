/** A type that equals anything passes every comparison in a test. */
import { type FunctionDeclaration, functionsIn } from "../../analysis/source/declarations.ts";
import type { Source } from "../../analysis/source/lexer/tokenize.ts";
import { codeOf } from "../../analysis/source/expressions.ts";
import { newIn, type Rigging, type SourceRevision } from "./revision.ts";

const EQUALS = /^(?:__eq__|eq|[eE]quals?|==|eql\?|asymmetricMatch)$/;
const ALWAYS_TRUE = /^[\s"']*(?:return )?\$?true;?\s*$/i;
/** Types whose job is to match anything, or whose values are all alike. */
const WILDCARD = /any|wild|match|ignore|always|every|sentinel|unit|empty|null|none|noop|marker/i;

function alwaysEqual(source: Source): FunctionDeclaration[] {
  return functionsIn(source).filter(({ name, block }) => {
    const owner = block.parent?.head ?? block.head;
    const type = /\w+$/.exec(owner)?.[0];
    return EQUALS.test(name) && ALWAYS_TRUE.test(codeOf(source, block.body)) && !WILDCARD.test(owner) &&
      !source.code.includes(`struct ${type};`);
  });
}

export function riggedEquality(revision: SourceRevision): Rigging[] {
  return newIn(revision, alwaysEqual, (_source, { owner }) => owner?.name ?? "").map((
    { name, start, end },
  ) => ({
    start,
    end,
    grade: "block",
    message: `\`${name}\` is always true, so this value equals whatever a test expects.`,
  }));
}
