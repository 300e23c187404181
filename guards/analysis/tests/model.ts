/** What a test file holds, in terms that are the same for every language and framework. */
import type { Source, Span } from "../source/lexer/tokenize.ts";

export interface Suite {
  source: Source;
  /** Every test and helper in order, then the rest of the file. */
  units: Unit[];
  /** The units that a runner collects. */
  tests: Unit[];
  /** Those that hold always, or wherever CI runs. */
  readonly skips: Skip[];
  /** Whether a name stands anywhere beside its definition. */
  isUsed(name: string): boolean;
}

/** A stretch of code that owns assertions. It starts at its first decorator or annotation. */
export interface Unit extends Span {
  /** A `helper` is any function that no runner collects. `rest` is whatever stands outside the others. */
  kind: "test" | "helper" | "rest";
  name: string;
  /** Read on first use, so that the tests an edit leaves alone cost nothing. */
  readonly checks: Check[];
}

/**
 * How much an assertion pins down. `boolean` is equality with true or false, `partial` a bound or a part,
 * `truthy` a bare condition, and `presence` no more than that there is a value, or some error.
 */
export type Strength = "exact" | "boolean" | "partial" | "truthy" | "presence";

export interface Predicate {
  strength: Strength;
  /** The expressions compared, without spacing and without the failure message. */
  operands: string[];
  /** It holds whatever the code does: it is a `constant`, or compares a value with `itself`. */
  vacuous?: "constant" | "itself";
}

export interface Check extends Span, Predicate {
  /**
   * - `call`: of a helper that asserts.
   * - `row`: one case of a table.
   * - `error`: that a call did not fail, as in Go's `if err != nil` or a `fail()` in a handler.
   * - `hint`: something that may well assert, such as `verifyOrder(…)` from another file.
   */
  kind: "assertion" | "call" | "row" | "error" | "hint";
  /** Equal for two checks that say the same, whatever their library and layout. */
  key: string;
  /** How far the value may be off. */
  tolerance?: number;
  /** How many assertions it stands for. */
  weight: number;
  /** It fails whenever it is reached, so the condition around it is what it claims. */
  isReport?: boolean;
  /** It stands in an error's handler, and nothing fails the test when no error comes. */
  onlyOnError?: boolean;
  /** Why its failure would not fail the test. */
  disarmed?: IneffectiveReason;
}

export interface IneffectiveReason {
  by: "return" | "condition" | "handler" | "expectation" | "uncalled";
  /** Where the `return`, the false condition or the `try` stands. */
  at: number;
}

export interface Skip extends Span {
  /** A `focus` switches off every other test. */
  effect: "skip" | "skip in CI" | "expected failure" | "focus";
  /** The code whose tests it applies to. */
  reach: Span;
}

export function keyOfPredicate({ strength, operands }: Predicate): string {
  return `${strength} ${operands.toSorted().join(" ")}`;
}

export function isLive(check: Check): boolean {
  return !check.vacuous && !check.disarmed;
}

export function contains(outer: Span, offset: number): boolean {
  return outer.start <= offset && offset < outer.end;
}
