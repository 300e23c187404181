/** What an assertion claims, read from its verb. */
import type { Source, Span } from "../source/lexer/tokenize.ts";
import {
  BOOLEAN,
  bound,
  equality,
  inequality,
  predicateOfCondition,
  presence,
  WILDCARD,
} from "./predicates.ts";
import { normalized } from "../source/expressions.ts";
import { frameworkOf } from "./frameworks.ts";
import type { Predicate, Strength } from "./model.ts";

type Meaning =
  | Extract<Strength, "exact" | "partial" | "presence">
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
const UNARY: Meaning[] = ["true", "false", "null", "presence"];
const FILLER =
  /^(?:debug|prop)?(?:assert|refute|expect|should|must|wont)?(?:to)?(?:have|has)?(?:been|be|is|are)?(?:deep|strict){0,2}/;
const NEGATION = /(?<![a-z])(?:not|refute|wont|never)(?![a-z])|Not(?![a-z])/;

const STATUS =
  /^(?:status|successful|clienterror|servererror|created|notfound|forbidden|unauthorized|nocontent)$/;
const ANY_ERROR = /^(?:Exception|BaseException|Throwable|Error|StandardError)(?:\.class|::class)?$/;
const MESSAGE = /^"[^"]*"(?:\+|$)/;
/** Any other verb may do something to its arguments before it compares them. */
const PLAIN_EQUALITY = /^(?:equals?(?:to|values)?|eql?|same(?:as)?|be|is|)$/;

/** An assertion that is a call or a matcher. */
interface VerbCall {
  source: Source;
  /** As written, and without its negation and filler words. */
  verb: string;
  bare: string;
  negated: boolean;
  /** The subject came first, as in `expect(a).toBe(b)`. */
  fluent: boolean;
  /** All its arguments, normalised. */
  texts: string[];
  /** The arguments that are compared, and the same normalised. */
  compared: Span[];
  operands: string[];
}

const CLAIMS: Record<Meaning, (call: VerbCall) => Predicate> = {
  true: (call) => claimOfTruth(call, !call.negated),
  false: (call) => claimOfTruth(call, call.negated),
  null: ({ negated, operands }) =>
    negated ? presence(operands) : { ...equality([operands[0] ?? "", "null"]), operands },
  equal: claimOfEquality,
  unequal: ({ operands }) => inequality(operands),
  order: ({ operands }) => bound(operands),
  length: claimOfLength,
  type: ({ negated, operands }) => ({ strength: negated ? "partial" : "presence", operands }),
  member: ({ negated, texts }) => ({
    strength: texts.length > 2 || negated ? "exact" : "presence",
    operands: texts,
  }),
  calls: claimOfCalls,
  throws: claimOfError,
  presence({ negated, fluent, operands }) {
    if (negated) return { strength: "exact", operands };
    return fluent ? presence(operands) : { strength: "presence", operands };
  },
  // The verb is all that `assertCreated()` or `assertSuccessful()` says about a response.
  exact: ({ bare, texts }) => ({ strength: "exact", operands: STATUS.test(bare) ? [bare, ...texts] : texts }),
  partial: ({ texts }) => ({ strength: "partial", operands: texts }),
};

/** `verb` is the assertion's name, with any `not` that stands in its chain. */
export function predicateOfVerb(source: Source, verb: string, args: Span[], fluent = false): Predicate {
  const whole = verb.replace(NEGATION, "").toLowerCase().replace(/[^a-z]/g, "");
  const bare = whole.replace(FILLER, "");
  // `toBe` and `assertIs` are all filler.
  const isEquality = bare === "" && args.length > 1 && (fluent || /(?:be|is)$/.test(whole) || verb === "not");
  const meaning = isEquality ? "equal" : VERBS.find(([pattern]) => pattern.test(bare))?.[1] ?? "exact";

  const texts = args.map((arg) => normalized(source, arg));
  const arity = UNARY.includes(meaning) ? 1 : 2;
  const from = !fluent && texts.length > arity && startsWithMessage(source, texts) ? 1 : 0;
  const [compared, operands] = [args.slice(from, from + arity), texts.slice(from, from + arity)];
  return CLAIMS[meaning]({
    source,
    verb,
    bare,
    negated: NEGATION.test(verb),
    fluent,
    texts,
    compared,
    operands,
  });
}

function startsWithMessage(source: Source, texts: string[]): boolean {
  return Boolean(frameworkOf(source).message?.first) && MESSAGE.test(texts[0]) &&
    !MESSAGE.test(texts.at(-1)!);
}

function claimOfTruth({ source, verb, compared: [condition] }: VerbCall, wanted: boolean): Predicate {
  return condition
    ? predicateOfCondition(source, condition, wanted)
    : { strength: "exact", operands: [verb] };
}

function claimOfEquality({ source, bare, negated, compared, operands }: VerbCall): Predicate {
  if (!negated && !PLAIN_EQUALITY.test(bare)) return { ...equality(operands), vacuous: undefined };
  const truth = operands.findLastIndex((operand) => BOOLEAN.test(operand));
  if (truth < 0 || operands.length < 2) return negated ? inequality(operands) : equality(operands);
  // `expect(a > b).toBe(true)` claims what its other side says.
  const claim = predicateOfCondition(source, compared[1 - truth], /true/i.test(operands[truth]) !== negated);
  return claim.strength === "truthy" ? { ...claim, strength: "boolean" } : claim;
}

/** PHPUnit and MSTest put the count first. */
function claimOfLength({ operands }: VerbCall): Predicate {
  const [subject, ...count] = /^\d+$/.test(operands[0]) ? operands.toReversed() : operands;
  return { strength: "exact", operands: [`len(${subject})`, ...count] };
}

function claimOfCalls({ bare, texts: [mock, ...given] }: VerbCall): Predicate {
  const calls = `${mock}.mock.calls`;
  if (/(?:times|once)$/.test(bare)) {
    return { strength: "exact", operands: [`len(${calls})`, given[0] ?? "1"] };
  }
  if (given.length > 0 && given.every((text) => WILDCARD.test(text))) return presence([calls]);
  return { strength: "exact", operands: [calls, ...given, ...bare.match(/once/) ?? []] };
}

/** Exact when it says which error, by an argument or a type parameter. */
function claimOfError({ source, verb, bare, negated, fluent, texts }: VerbCall): Predicate {
  const details = fluent || frameworkOf(source).throwsTakesCodeFirst ? texts.slice(1) : texts;
  const namesError = bare !== "error" && details.some((text) => !ANY_ERROR.test(text) && !/=>|->/.test(text));
  const isSpecific = negated || namesError || /<(?!Exception>)/.test(verb);
  return { strength: isSpecific ? "exact" : "presence", operands: ["throws", ...texts] };
}
