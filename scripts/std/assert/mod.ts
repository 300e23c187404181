/** Stands in for @std/assert where JSR cannot be reached. */
import { deepStrictEqual, fail, notDeepStrictEqual } from "node:assert";

type ErrorClass = new (...args: never[]) => Error;

export function assert(value: unknown, message = "Expected a truthy value"): asserts value {
  if (!value) fail(message);
}

export function assertFalse(value: unknown, message = "Expected a falsy value"): void {
  assert(!value, message);
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  try {
    deepStrictEqual(actual, expected);
  } catch (error) {
    fail(`${message ?? ""}\n${(error as Error).message}`);
  }
}

export function assertNotEquals<T>(actual: T, expected: T, message = "Expected different values"): void {
  notDeepStrictEqual(actual, expected, message);
}

export function assertMatch(actual: string, expected: RegExp, message = ""): void {
  assert(expected.test(actual), `${message} Expected to match ${expected}:\n${actual}`);
}

export function assertNotMatch(actual: string, expected: RegExp, message = ""): void {
  assert(!expected.test(actual), `${message} Expected not to match ${expected}:\n${actual}`);
}

export function assertStringIncludes(actual: string, expected: string, message = ""): void {
  assert(actual.includes(expected), `${message} Expected to contain "${expected}":\n${actual}`);
}

export function assertThrows(run: () => unknown, type: ErrorClass = Error, includes = ""): Error {
  try {
    run();
  } catch (error) {
    return expectError(error, type, includes);
  }
  return fail("Expected the function to throw");
}

export function assertRejects(
  run: () => Promise<unknown>,
  type: ErrorClass = Error,
  includes = "",
): Promise<Error> {
  return run().then(() => fail("Expected a rejection"), (error) => expectError(error, type, includes));
}

function expectError(error: unknown, type: ErrorClass, includes: string): Error {
  assert(error instanceof type, `Expected a ${type.name}, got ${error}`);
  assertStringIncludes(error.message, includes);
  return error;
}
