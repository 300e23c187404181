/** Stands in for @std/jsonc where JSR cannot be reached. */
import { parse as parseLeniently, type ParseError, printParseErrorCode } from "jsonc-parser";

export function parse(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parseLeniently(text, errors, { allowTrailingComma: true });
  if (errors.length === 0) return value;
  const [{ error, offset }] = errors;
  throw new SyntaxError(`Cannot parse JSONC: ${printParseErrorCode(error)} at position ${offset}`);
}
