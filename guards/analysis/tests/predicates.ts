/** What a condition or a comparison claims. */
import { itemsIn } from "../source/spans.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";
import { constantValue, matchAt, normalized, split, unwrap } from "../source/expressions.ts";
import type { Predicate } from "./model.ts";

/** Operands that stand for "nothing", and matchers that take anything. */
const NOTHING = /^(?:None|nil|\$?null|undefined|0|""|\[\]|\{\})$/;
export const WILDCARD =
  /^(?:(?:mock\.)?ANY|(?:expect|jasmine)\.any(?:thing)?\(.*\)|expect\.\w+Containing\((?:\[\]|\{\})\)|any\w*\(\)|anything|(?:is\()?notNullValue\(\)\)?|Is\.Not\.(?:Null|Empty))$/;
const SUBSET = /^(?:expect|jasmine)\.\w+(?:Containing|Matching)\(/;
const ARITHMETIC = /^[\d.+*/()-]+$/;
export const BOOLEAN = /^\$?(?:true|false)$/i;
const LITERAL = /^(?:-?[\d.]+|"[^"{$]*"|\$?(?:[tT]rue|[fF]alse)|None|nil|null|undefined)$/;

const ALTERNATIVE = /\|\|| or | else /y;
const CONJUNCTION = /&&| and /y;
const COMPARISON = /[!=]==?| is not | is | not in | in | instanceof |(?<![-=<>])[<>]=?(?= )/y;
const NEGATED = /!(?!=)|not /y;
const EQUALS_NAME = /\.?\w*(?:equals?|equal\w+|\beq|isclose|allclose|diff|\berrors\.Is)$/i;
const PRESENCE_CALL =
  /^(?:isinstance|callable|hasattr|Array\.isArray)\(|\.(?:is_ok|is_some|is_err|isPresent)\(\)$/;
const ABSENCE_CALL = /\.is_?(?:empty|none)\(\)$/i;
const AROUND_SUBJECT = /\.is\w+\(\)$|^isinstance\(|,[\w.]+\)$/g;
const AMONG_LISTED = /^((?:(?:List|Set)\.of|Arrays\.asList|listOf|setOf)\([^()]*\))\.contains\((.*)\)$/i;
const EQUALS_ITSELF = /^([^()]+)\.equals\(\1\)$/i;

/** The claim that a condition has the value `wanted`. */
export function predicateOfCondition(source: Source, whole: Span, wanted: boolean): Predicate {
  const span = unwrap(source, whole);
  const text = normalized(source, span);
  const constant = constantValue(source, span);
  if (constant === wanted) return { strength: "presence", operands: [text], vacuous: "constant" };
  if (constant !== undefined || text.startsWith("let ")) return { strength: "exact", operands: [] };
  if (split(source, span, wanted ? ALTERNATIVE : CONJUNCTION).by.length > 0) {
    return { strength: "partial", operands: [text] };
  }
  if (split(source, span, wanted ? CONJUNCTION : ALTERNATIVE).by.length > 0) {
    return { strength: "exact", operands: [text] };
  }

  return claimOfComparison(source, span, wanted) ?? claimOfValue(source, span, wanted);
}

function claimOfComparison(source: Source, span: Span, wanted: boolean): Predicate | undefined {
  const { parts, by: [operator] } = split(source, span, COMPARISON);
  if (!operator) return undefined;
  const operands = parts.map((part) => normalized(source, part));
  if (/^[<>]/.test(operator)) return bound(operands);
  if (operator === "instanceof") return presence(operands);
  if (operator.endsWith("in")) return { strength: "partial", operands };
  const isEquals = operator.startsWith("=") || operator === "is";
  return isEquals === wanted ? equality(operands) : inequality(operands);
}

/** A condition with no operator but `not`: a bare value, or a call of a predicate. */
function claimOfValue(source: Source, { start, end }: Span, wanted: boolean): Predicate {
  const not = matchAt(NEGATED, source.code, start)?.[0] ?? "";
  const span = { start: start + not.length, end };
  const subject = normalized(source, span);
  const holds = not ? !wanted : wanted;

  const compared = holds && comparedBy(source, span);
  // The function that compares may be the very one under test, so only `a.equals(a)` is taken to say nothing.
  if (compared) return { ...equality(compared), vacuous: EQUALS_ITSELF.test(subject) ? "itself" : undefined };
  const [, list, member] = AMONG_LISTED.exec(subject) ?? [];
  if (holds && member) return { strength: "partial", operands: [member, list] };
  if ((holds ? PRESENCE_CALL : ABSENCE_CALL).test(subject)) {
    return presence([subject.replace(AROUND_SUBJECT, "").replace(/^Array\.isArray\((.*)\)$/, "$1")]);
  }
  return { strength: holds ? "truthy" : "boolean", operands: [subject] };
}

/** The two sides of `a.equals(b)`, `DeepEqual(a, b)` or `Diff(a, b)`. */
export function comparedBy(source: Source, { start, end }: Span): string[] | undefined {
  const open = source.code[end - 1] === ")" ? source.partner(end - 1) : start;
  const name = EQUALS_NAME.exec(source.code.slice(Math.max(start, open - 40), Math.max(start, open)))?.[0];
  if (!name) return undefined;
  const args = itemsIn(source, open);
  const sides = args.length > 1 ? args.slice(0, 2) : [{ start, end: open - name.length }, ...args];
  return sides.map((side) => normalized(source, side));
}

export function equality(operands: string[]): Predicate {
  const [left, right] = operands;
  if (operands.some((operand) => WILDCARD.test(operand) || /^(?:typeof |type\()/.test(operand))) {
    return presence(operands);
  }
  const strength = operands.some((operand) => BOOLEAN.test(operand)) ? "boolean" : "exact";
  if (operands.every((each) => ARITHMETIC.test(each)) && /\d[-+*/]/.test(operands.join(" "))) {
    return { strength, operands, vacuous: "constant" };
  }
  if (left !== right) {
    return { strength: operands.some((each) => SUBSET.test(each)) ? "partial" : strength, operands };
  }
  return { strength, operands, vacuous: LITERAL.test(left) ? "constant" : "itself" };
}

export function inequality(operands: string[]): Predicate {
  const something = operands.filter((operand) => !NOTHING.test(operand));
  return something.length < operands.length ? presence(something) : { strength: "partial", operands };
}

export function bound(operands: string[]): Predicate {
  const something = operands.filter((operand) => !/^(?:0|-?1)$/.test(operand));
  return something.length < operands.length ? presence(something) : { strength: "partial", operands };
}

export function presence(operands: string[]): Predicate {
  const isConstant = operands.length > 0 &&
    operands.every((each) => LITERAL.test(each) && !NOTHING.test(each)) &&
    !/^false$/i.test(operands[0]);
  return { strength: "presence", operands, vacuous: isConstant ? "constant" : undefined };
}
