/** What an assertion claims, read from its verb or from its condition. */
import { itemsIn } from "../source/spans.ts";
import type { Source, Span } from "../source/tokenize.ts";
import { constantValue, matchAt, normalized, split, unwrap } from "./expressions.ts";
import type { Claim, Strength } from "./model.ts";

type Meaning =
  | Strength
  | "equal"
  | "unequal"
  | "true"
  | "false"
  | "null"
  | "throws"
  | "order"
  | "length"
  | "member"
  | "calls"
  | "type";

/** Verbs in lower case, without the words that every library puts around them. The first match wins. */
const VERBS: [RegExp, Meaning][] = [
  [/^(?:|true|ok|that|check)$/, "true"],
  [/^(?:false|falsy|falsey)$/, "false"],
  [/^(?:null|nil|none|undefined|empty|nullorempty|zero|blank)$/, "null"],
  [
    /^(?:truthy|defined|exists?|present|some|any|anything|called|awaited|received|inthedocument)$/,
    "presence",
  ],
  [/called|awaited/, "calls"],
  [/throw|raise|reject|panic|^error$|^exception|^fails|^warns|^expected|(?:unwrap|expect)err/, "throws"],
  [/^(?:greater|less|above|below|atleast|atmost|[gl][te]e?$|positive)/, "order"],
  [/^(?:ne|neq)$/, "unequal"],
  [/instance|^(?:a|an|type|typeof|oftype|kindof|akindof)$/, "type"],
  [/^(?:length(?:of)?|len|size|count)$/, "length"],
  [/^(?:own)?(?:property|key|attr|attribute)$/, "member"],

  [/exactly|snapshot|close|almost|approx|indelta|elementsmatch/, "exact"],
  [/equal|^eql?$|same|equivalent|^(?:be|is)$/, "equal"],
  [/contain|includ|match|^in$|like|regex|startw?s?with|ends?with|oneof|subset|between/, "partial"],
];
const FILLER =
  /^(?:debug|prop)?(?:assert|refute|expect|should|must|wont)?(?:to)?(?:have|has)?(?:been|be|is|are)?(?:deep|strict){0,2}/;
const NEGATION = /(?<![a-z])(?:not|refute|wont|never)(?![a-z])|Not(?![a-z])/;

/** Operands that stand for "nothing", and matchers that take anything. */
const NOTHING = /^(?:None|nil|\$?null|undefined|0|""|\[\]|\{\})$/;
const WILDCARD =
  /^(?:(?:mock\.)?ANY|(?:expect|jasmine)\.any(?:thing)?\(.*\)|expect\.\w+Containing\((?:\[\]|\{\})\)|any\w*\(\)|anything|(?:is\()?notNullValue\(\)\)?|Is\.Not\.(?:Null|Empty))$/;
const ANY_ERROR = /^(?:Exception|BaseException|Throwable|Error|StandardError)(?:\.class|::class)?$/;
const SUBSET = /^(?:expect|jasmine)\.\w+(?:Containing|Matching)\(/;
const ARITHMETIC = /^[\d.+*/()-]+$/;
const MESSAGE = /^"[^"]*"(?:\+|$)/;
/** Any other verb may do something to its arguments before it compares them. */
const PLAIN_EQUALITY = /^(?:equals?(?:to|values)?|eql?|same(?:as)?|be|is|)$/;
const BOOLEAN = /^\$?(?:true|false)$/i;
const LITERAL = /^(?:-?[\d.]+|"[^"{$]*"|\$?(?:[tT]rue|[fF]alse)|None|nil|null|undefined)$/;

/** `verb` is the assertion's name, with any `not` that stands in its chain. */
export function claimOfVerb(source: Source, verb: string, args: Span[], fluent = false): Claim {
  const negated = NEGATION.test(verb);
  const whole = verb.replace(NEGATION, "").toLowerCase().replace(/[^a-z]/g, "");
  const bare = whole.replace(FILLER, "");
  const isEquality = bare === "" && args.length > 1 && (fluent || /(?:be|is)$/.test(whole) || verb === "not");
  const meaning = isEquality ? "equal" : VERBS.find(([pattern]) => pattern.test(bare))?.[1] ?? "exact";
  const texts = args.map((arg) => normalized(source, arg));
  // JUnit 4 puts the failure message first.
  const arity = /^(?:true|false|null|presence)$/.test(meaning) ? 1 : 2;
  const messageFirst = /^(?:java|kotlin)$/.test(source.language) && !fluent && args.length > arity &&
    MESSAGE.test(texts[0]) && !MESSAGE.test(texts.at(-1)!);
  const from = messageFirst ? 1 : 0;
  const operands = texts.slice(from, from + arity);

  switch (meaning) {
    case "true":
    case "false":
      if (args.length === 0) return { strength: "exact", operands: [verb] };
      return claimOfCondition(source, args[from], (meaning === "true") !== negated);
    case "null":
      return negated ? presence(operands) : { ...equality([operands[0] ?? "", "null"]), operands };
    case "equal": {
      if (!negated && !PLAIN_EQUALITY.test(bare)) return { ...equality(operands), vacuous: undefined };
      const truth = operands.findLastIndex((operand) => BOOLEAN.test(operand));
      if (truth < 0 || operands.length < 2) return negated ? inequality(operands) : equality(operands);
      const claim = claimOfCondition(
        source,
        args[from + 1 - truth],
        /true/i.test(operands[truth]) !== negated,
      );
      return claim.strength === "truthy" ? { ...claim, strength: "boolean" } : claim;
    }
    case "length":
      return { strength: "exact", operands: [`len(${texts[0]})`, ...texts.slice(1, 2)] };
    case "calls": {
      const [calls, given] = [`${texts[0]}.mock.calls`, texts.slice(1)];
      if (/(?:times|once)$/.test(bare)) {
        return { strength: "exact", operands: [`len(${calls})`, given[0] ?? "1"] };
      }
      const takesAnything = given.length > 0 && given.every((text) => WILDCARD.test(text));
      return takesAnything
        ? presence([calls])
        : { strength: "exact", operands: [calls, ...given, ...bare.match(/once/) ?? []] };
    }
    case "type":
      return { strength: negated ? "partial" : "presence", operands };
    case "member":
      return { strength: texts.length > 2 || negated ? "exact" : "presence", operands: texts };
    case "unequal":
      return inequality(operands);
    case "order":
      return bound(operands);
    case "throws": {
      const named = texts.filter((text, at) =>
        (at > 0 || !fluent && source.language !== "javascript") && !ANY_ERROR.test(text) &&
        !/=>|->/.test(text)
      );
      const specific = negated || named.length > 0 && bare !== "error" || /<(?!Exception>)/.test(verb);
      return { strength: specific ? "exact" : "presence", operands: ["throws", ...texts] };
    }
    case "presence":
      return negated || !fluent ? { strength: negated ? "exact" : "presence", operands } : presence(operands);
    default:
      return { strength: meaning, operands: texts };
  }
}

const ALTERNATIVE = /\|\|| or | else /y;
const CONJUNCTION = /&&| and /y;
const COMPARISON = /[!=]==?| is not | is | not in | in | instanceof |(?<![-=<>])[<>]=?(?= )/y;
const NEGATED = /!(?!=)|not /y;
const EQUALS_NAME = /\.?\w*(?:equals?|equal\w+|\beq|isclose|allclose|diff|\berrors\.Is)$/i;
const PRESENCE_CALL =
  /^(?:isinstance|callable|hasattr|Array\.isArray)\(|\.(?:is_ok|is_some|is_err|isPresent)\(\)$/;

/** The claim that a condition has the value `wanted`. */
export function claimOfCondition(source: Source, whole: Span, wanted: boolean): Claim {
  let span = unwrap(source, whole);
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

  const { parts, by: [operator] } = split(source, span, COMPARISON);
  if (operator) {
    const operands = parts.map((part) => normalized(source, part));
    if (/^[<>]/.test(operator)) return bound(operands);
    if (operator === "instanceof") return presence(operands);
    if (operator.endsWith("in")) return { strength: "partial", operands };
    return /^(?:=|is$)/.test(operator) === wanted ? equality(operands) : inequality(operands);
  }

  const not = matchAt(NEGATED, source.code, span.start)?.[0];
  if (not) span = { ...span, start: span.start + not.length };
  const [subject, holds] = [normalized(source, span), not ? !wanted : wanted];
  const compared = holds && comparedBy(source, span);
  // The function that compares may be the very one under test.
  if (compared) {
    return {
      ...equality(compared),
      vacuous: /^([^()]+)\.equals\(\1\)$/i.test(subject) ? "itself" : undefined,
    };
  }
  if (holds ? PRESENCE_CALL.test(subject) : /\.is_?(?:empty|none)\(\)$/i.test(subject)) {
    return presence([
      subject.replace(/\.is\w+\(\)$|^isinstance\(|,[\w.]+\)$/g, "").replace(/^Array\.isArray\((.*)\)$/, "$1"),
    ]);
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

export function equality(operands: string[]): Claim {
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

function inequality(operands: string[]): Claim {
  const something = operands.filter((operand) => !NOTHING.test(operand));
  return something.length < operands.length ? presence(something) : { strength: "partial", operands };
}

function bound(operands: string[]): Claim {
  const something = operands.filter((operand) => !/^(?:0|-?1)$/.test(operand));
  return something.length < operands.length ? presence(something) : { strength: "partial", operands };
}

function presence(operands: string[]): Claim {
  const isConstant = operands.length > 0 &&
    operands.every((each) => LITERAL.test(each) && !NOTHING.test(each)) &&
    !/^false$/i.test(operands[0]);
  return { strength: "presence", operands, vacuous: isConstant ? "constant" : undefined };
}
