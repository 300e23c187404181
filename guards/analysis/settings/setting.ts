/** Configuration files of any format, flattened to one list of values. */

export interface Setting {
  /** The names that lead to the value, joined by dots: `tool.pytest.ini_options.addopts`. */
  key: string;
  /** One scalar, as text. A list gives a setting for each item. */
  value: string;
  line: number;
}

/** `code` is anything with brackets and quotes: JSON, JavaScript, Groovy, Kotlin, Python, Ruby. */
export type Format = "code" | "yaml" | "toml" | "ini" | "xml" | "make" | "arguments";

/** Deeper names add nothing, and would make keys grow with the square of the input. */
export const KEY_DEPTH = 24;

export function keyOf(names: readonly string[], last = ""): string {
  return [...names.slice(0, KEY_DEPTH), last].filter(Boolean).join(".");
}
