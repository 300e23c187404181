/** The shape of one language's table. finders.ts has the words that it is written in. */
import type { Finder } from "./finders.ts";
import type { Skip } from "./model.ts";

export interface Framework {
  /** Whether a runner collects a function. */
  collects?(candidate: TestCandidate): boolean;
  /** Tests that a call declares. Their body is an argument, as in `it("…", () => {…})`, or a block after it. */
  declares?: { find: Finder; body: "argument" | "block" };
  /** A test may have no title and name only its topic, as `it { is_expected.to be_valid }` does. */
  hasOneLiners?: boolean;
  assertions: AssertionForm[];
  skips: SkipForm[];
  /** What runs a failed test again. */
  retries?: Finder[];
  /** The rows of tables of cases. */
  rows?: Finder[];
  /** The head of a handler that would catch a failed assertion. */
  catchesFailure?: RegExp;
  /** The argument through which a helper or an assertion fails the test, such as Go's `t`. */
  testHandle?: RegExp;
  /** The operands of an assertion that only says that a call did not fail. */
  errorOperands?: RegExp;
  /** Where the failure message stands: `first` among the arguments, or after this sticky pattern in a statement. */
  message?: { first?: boolean; after?: RegExp };
  /** `expect(a)` and `expect(a).toBe` assert nothing. */
  matchersMustBeCalled?: boolean;
  /** The first argument of `throws` is the code to run, not the error. */
  throwsTakesCodeFirst?: boolean;
  /** `assertType<Same<A, B>>(true)` is checked by the compiler. */
  assertsTypeArguments?: boolean;
  /** For skips that are values, the code before one that marks a `row`, a `module`, or is `saved` for later use. */
  marks?: Record<"row" | "module" | "saved", RegExp>;
}

export interface TestCandidate {
  name: string;
  /** Its decorators or annotations, and its signature. */
  header: string;
  /** The comments between it and the code before it. */
  comment: string;
  /** Whether one of these stands in its header. */
  has(decorators: Finder): boolean;
  /** The head of the class around it. */
  owner?: string;
  /** Whether a name is used anywhere beside its definition. */
  isUsed(name: string): boolean;
}

/**
 * - `call`: `assertEqual(a, b)`; the match ends with the verb.
 * - `fluent`: `expect(a).toBe(b)`; the match ends before the subject's bracket.
 * - `suffix`: `a.Should().Be(b)`, `a | Should -Be b`; the subject stands before the match.
 * - `statement`: `assert a == b`.
 * - `report`: `t.Errorf(…)`, which fails on the condition of the `if` around it.
 */
export type AssertionForm = [shape: "call" | "fluent" | "suffix" | "statement" | "report", find: Finder];

export interface SkipForm {
  find: Finder;
  /** It applies to the tests in its own call, the declaration after it, the block around it, or the whole file. */
  reach: "call" | "next" | "around" | "file";
  effect?: Skip["effect"];
  /** Its first argument is a condition, and the test is skipped when that has this value. */
  when?: boolean;
  /** A condition that is a string is run as code. */
  evaluatesString?: boolean;
  /** It is a directive to the compiler, which no `if` around it can hold back. */
  isDirective?: boolean;
}
