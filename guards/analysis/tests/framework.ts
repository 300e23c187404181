/** The shape of one language's table. Patterns run on the code view, where strings and comments are blank. */
import type { Skip } from "./model.ts";

export interface Framework {
  /** Whether a runner collects a function. */
  collects?(candidate: TestCandidate): boolean;
  /** The start of a test that is declared by a call, as in `it("…", …)`. */
  declares?: RegExp;
  assertions: AssertionForm[];
  skips: SkipForm[];
  /** Ends at the bracket around a table's rows. */
  tables?: RegExp;
  /** Ends at the bracket around a single row. */
  rows?: RegExp;
  /** The head of a handler that would catch a failed assertion. */
  catchesFailure?: RegExp;
}

export interface TestCandidate {
  name: string;
  /** Its decorators or annotations, its signature, and in PHP the comment above them. */
  header: string;
  /** The head of the class around it. */
  owner?: string;
  /** Whether a name is used anywhere beside its definition. */
  isUsed(name: string): boolean;
}

/**
 * - `call`: `assertEqual(a, b)`; the pattern ends with the verb.
 * - `fluent`: `expect(a).toBe(b)`; the pattern ends before the subject's bracket.
 * - `suffix`: `a.Should().Be(b)`, `a | Should -Be b`; the subject stands before the pattern.
 * - `statement`: `assert a == b`.
 * - `report`: `t.Errorf(…)`, which fails on the condition of the `if` around it.
 */
export type AssertionForm = [shape: "call" | "fluent" | "suffix" | "statement" | "report", pattern: RegExp];

export interface SkipForm {
  pattern: RegExp;
  /** It applies to the declaration that it opens, the block around it, or the whole file. */
  reach: "next" | "around" | "file";
  effect?: Skip["effect"];
  /** A condition follows the pattern, and the test is skipped when it has this value. */
  when?: boolean;
  /** The pattern must see comments and strings. */
  raw?: boolean;
}
