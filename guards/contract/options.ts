/** How a guard declares its options. One declaration feeds validation, `init`, the JSON Schema and the docs. */

/** The part of JSON Schema that options are described in. */
export interface Schema {
  type?: "string" | "boolean" | "integer" | "number" | "array" | "object";
  description?: string;
  enum?: readonly string[];
  minimum?: number;
  /** A user's regular expression, bare or as `/…/flags`. One that does not compile is a configuration error. */
  format?: "regex";
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  /** The schema of a map's values. Without it, a key outside `properties` is reported as unknown. */
  additionalProperties?: Schema;
  anyOf?: Schema[];
}

export interface Option<Value> {
  default: Value;
  doc: string;
  schema: Schema;
  /** Names a program, an endpoint or a place to write, so a project's file cannot set it. */
  userOnly?: boolean;
  /** Can let more through, so the user is told when a project sets it on a guard that protects their work. */
  loosens?: boolean;
  /** How it names files from the project's root, so that a package's file can name them from its own folder. */
  holds?: "globs" | "paths" | "globKeys";
}

/** Keyed by the name used in configuration files, in snake_case. */
export type Options = Record<string, Option<unknown>>;

export type OptionValues<Declared extends Options> = { [Name in keyof Declared]: Declared[Name]["default"] };

/** Each option's value: what the configuration sets, or else its default. */
export function optionValues<Declared extends Options>(
  declared: Declared,
  configured: Record<string, unknown>,
): OptionValues<Declared> {
  const defaults = Object.entries(declared).map(([name, option]) => [name, option.default]);
  return { ...Object.fromEntries(defaults), ...configured };
}

export function option<Value>(value: Value, doc: string, schema: Schema): Option<Value> {
  return { default: value, doc, schema };
}

export function flag(value: boolean, doc: string): Option<boolean> {
  return option(value, doc, { type: "boolean" });
}

export function count(value: number, doc: string): Option<number> {
  return option(value, doc, { type: "integer", minimum: 0 });
}

export function text(value: string, doc: string): Option<string> {
  return option(value, doc, { type: "string" });
}

export function list(value: string[], doc: string): Option<string[]> {
  return option(value, doc, { type: "array", items: { type: "string" } });
}

export function globs(value: string[], doc: string): Option<string[]> {
  return holding("globs", list(value, doc));
}

export function holding<Value>(holds: Option<Value>["holds"], declared: Option<Value>): Option<Value> {
  return { ...declared, holds };
}

/** One of several words; the first is the default. */
export function choice<const Word extends string>(words: readonly Word[], doc: string): Option<Word> {
  return option(words[0], doc, { type: "string", enum: words });
}

export function userOnly<Value>(declared: Option<Value>): Option<Value> {
  return { ...declared, userOnly: true };
}

export function loosening<Value>(declared: Option<Value>): Option<Value> {
  return { ...declared, loosens: true };
}
