/** YAML as a flat list of settings. A mapping inside a list is named by its position: `steps.2.run`. */
import { lineFinder } from "../../shared/text.ts";
import { attempt } from "../../shared/values.ts";
import { parseYaml } from "../../shared/yaml.ts";
import { keyOf, type Setting } from "./setting.ts";

/** How far past the previous key the next one is looked for. */
const REACH = 8000;

export function readYaml(text: string): Setting[] | undefined {
  // GitLab's `!reference` and other local tags mean nothing to a plain parser.
  // PHPStan's NEON is YAML that may be indented with tabs.
  const plain = text.replace(/(?<=[:-] )![a-z]+ (?=\[)/g, "").replace(
    /^\t+/gm,
    (tabs) => "    ".repeat(tabs.length),
  );
  const document = attempt(() => parseYaml(plain) ?? {});
  if (document === undefined) return undefined;

  const settings: Setting[] = [];
  const lineAt = lineFinder(text);
  // An alias is followed once, as a few of them can stand for billions of values.
  const seen = new Set<unknown>();
  // The parser keeps no positions, but it keeps the order, so each key is sought after the one before.
  let cursor = 0;
  const visit = (node: unknown, names: string[]): void => {
    if (typeof node !== "object" || node === null) {
      return void settings.push({ key: keyOf(names), value: String(node), line: lineAt(cursor) });
    }
    if (seen.has(node)) return;
    seen.add(node);
    for (const [name, child] of Object.entries(node)) {
      if (!Array.isArray(node)) {
        cursor += Math.max(0, text.slice(cursor, cursor + REACH).indexOf(`${name}:`) + 1);
      }
      visit(child, Array.isArray(node) && typeof child !== "object" ? names : [...names, name]);
    }
  };
  visit(document, []);
  return settings;
}
