/** What each part of the guard is given, and what it answers. */
import type { Grade } from "../../guard.ts";
import type { FunctionDeclaration } from "../../analysis/source/declarations.ts";
import { codeOf, normalized } from "../../analysis/source/expressions.ts";
import type { Source, Span } from "../../analysis/source/lexer/tokenize.ts";
import { itemsIn } from "../../analysis/source/spans.ts";
import { multisetDifference } from "../../shared/collections.ts";
import type { TestCall } from "./related-tests.ts";

export interface SourceRevision {
  before: Source;
  after: Source;
}

/** Questions about the rest of the project. Each starts git. */
export interface ProjectSearch {
  /** The tests' calls of the file's functions. */
  testCalls(): Promise<TestCall[]>;
  /** Whether any of some words stands outside the tests and this file. */
  isKnownElsewhere(words: string[]): Promise<boolean>;
}

export interface Rigging extends Span {
  grade: Grade;
  message: string;
  /** The test that it answers. */
  test?: TestCall;
}

/** What `find` finds after the change and not before it. Code that only moved is not new. */
export function newIn<Found extends Span>(
  { before, after }: SourceRevision,
  find: (source: Source) => Found[],
  keyOf: (source: Source, found: Found) => string = normalized,
): Found[] {
  const keyed = (source: Source) => find(source).map((found) => ({ found, key: keyOf(source, found) }));
  const now = keyed(after);
  return now.length === 0
    ? []
    : multisetDifference(keyed(before), now, ({ key }) => key).map(({ found }) => found);
}

export function takesInput(source: Source, { name, block }: FunctionDeclaration): boolean {
  if (/^\s*param\s*\(/i.test(codeOf(source, block.body))) return true;
  const open = block.head.indexOf("(", block.head.indexOf(name));
  return open >= 0 &&
    itemsIn(source, block.start + open).some((each) => !/\b(?:self|cls)$/.test(codeOf(source, each)));
}
