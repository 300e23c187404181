/** Stands in for @std/yaml where JSR cannot be reached. */
// @ts-types="@types/js-yaml"
import { load } from "js-yaml";

export function parse(content: string): unknown {
  try {
    return load(content) ?? null;
  } catch (error) {
    const { reason, mark } = error as { reason: string; mark?: { line: number; column: number } };
    throw new SyntaxError(mark ? `${reason} at line ${mark.line + 1}, column ${mark.column + 1}` : reason);
  }
}
