/** What a condition comes to on a CI server, where a test gates a merge. */
import { normalized, split, unwrap } from "../source/expressions.ts";
import type { Condition } from "../source/flow.ts";
import type { Source, Span } from "../source/lexer/tokenize.ts";

const CI_VARIABLE =
  /(?<![A-Za-z_])(?:CI|GITHUB_ACTIONS|GITLAB_CI|CIRCLECI|TRAVIS|BUILDKITE|JENKINS_URL|TF_BUILD|(?:(?:is|in|on|running)_?)+(?:ci|Ci|CI)|(?:(?:IS|IN|ON|RUNNING)_)+CI)(?![A-Za-z_])/;
/** Each of these turns "it is set" into "it is not". */
const NEGATION =
  /!(?!=)|\bnot\b|!==?|-ne\b|(?:=|\bis |\bnot |-eq |-ne )(?:""|"false"|"0"|\$?null|None|nil|undefined|false)|\.(?:nil\?|empty\?|is_err|is_none)|\b(?:IsNullOr\w+|empty)\(/g;
const EITHER = /\|\|| or | -or /y;
const BOTH = /&&| and | -and /y;
const MAX_DEPTH = 5;

/** Undefined when it depends on anything else, as `CI && isWindows` does. */
export function valueInCI(source: Source, whole: Span, depth = 0): boolean | undefined {
  const span = unwrap(source, whole);
  const text = normalized(source, span);
  if (depth > MAX_DEPTH || !CI_VARIABLE.test(text)) return undefined;
  for (const [operator, decisive] of [[EITHER, true], [BOTH, false]] as const) {
    const { parts } = split(source, span, operator);
    if (parts.length < 2) continue;
    const values = parts.map((part) => valueInCI(source, part, depth + 1));
    return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive;
  }
  // `!= ""` is two negations, which share their `=`.
  const negations = text.replace(/(!==?)/g, "$1 =").match(NEGATION) ?? [];
  return negations.length % 2 === 0;
}

/** Whether the statement under a condition runs in CI. */
export function outcomeInCI(source: Source, { test, negated }: Condition): boolean | undefined {
  const value = test && valueInCI(source, test);
  return value === undefined ? undefined : value !== negated;
}
