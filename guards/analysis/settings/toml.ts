/** TOML as a flat list of values, under whichever spelling their keys have. */
import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { attempt } from "../../shared/values.ts";
import { KEY_DEPTH, keyOf, type Setting } from "./setting.ts";

export interface TomlValue {
  key: string[];
  /** A string's content, or any other scalar as it is written. */
  value: string;
  line: number;
}

/**
 * `a = { b = [1, "x"] }` gives the values `1` and `x`, each with the key `["a", "b"]`.
 * Undefined when the text is not TOML.
 */
export function tomlValues(text: string): TomlValue[] | undefined {
  function valuesIn(
    node: AST.TOMLTable | AST.TOMLKeyValue | AST.TOMLContentNode,
    outer: string[],
  ): TomlValue[] {
    const key = "key" in node ? [...outer, ...getStaticTOMLValue(node.key)].slice(0, KEY_DEPTH) : outer;
    if (node.type === "TOMLKeyValue") return valuesIn(node.value, key);
    if (node.type === "TOMLArray") return node.elements.flatMap((element) => valuesIn(element, key));
    if (node.type !== "TOMLValue") return node.body.flatMap((entry) => valuesIn(entry, key));
    const value = node.kind === "string" ? node.value : text.slice(...node.range);
    // A line break straight after the opening quotes is not part of the string.
    const startsBelow = /^(?:"""|''')\r?\n/.test(text.slice(...node.range));
    return [{ key, value, line: node.loc.start.line + Number(startsBelow) }];
  }
  return attempt(() =>
    parseTOML(text, { tomlVersion: "1.1" }).body[0].body.flatMap((node) => valuesIn(node, []))
  );
}

/** A string of several lines, such as a script, gives a setting for each line, less its comment. */
export function readToml(text: string): Setting[] | undefined {
  return tomlValues(text)?.flatMap(({ key, value, line }) => {
    const rows = value.includes("\n")
      ? value.split("\n").map((row) => row.replace(/(?:^|\s)#.*/, "").trim())
      : [value];
    return rows.flatMap((row, index) => row ? { key: keyOf(key), value: row, line: line + index } : []);
  });
}
