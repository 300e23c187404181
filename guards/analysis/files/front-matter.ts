/**
 * The top-level fields of a Markdown file's front matter. A YAML parser would refuse much that people keep
 * there, such as a template's `{{date}}` or an unquoted colon in a title, so this reads it line by line.
 */

/** A field with no value, or a null one, is "". Anything nested is kept as text. */
export type FrontMatter = Map<string, string | string[]>;

const FIELD = /^(?:"([^"]*)"|'([^']*)'|([^\s#-][^:]*)):(?:[ \t](.*))?$/;

/** Undefined when the text does not open with a closed `---` block. */
export function readFrontMatter(text: string): FrontMatter | undefined {
  if (!/^---[ \t]*\n/.test(text)) return undefined;
  const start = text.indexOf("\n");
  const length = text.slice(start).search(/\n(?:---|\.\.\.)[ \t]*(?:\n|$)/);
  if (length < 0) return undefined;

  const raw = new Map<string, string[]>();
  let lines: string[] = [];
  for (const line of text.slice(start, start + length).split("\n")) {
    const field = FIELD.exec(line);
    if (field) {
      lines = [];
      raw.set((field[1] ?? field[2] ?? field[3]).trim(), lines);
    }
    const content = withoutComment(field ? field[4] ?? "" : line);
    if (content !== "") lines.push(content);
  }
  return new Map([...raw].map(([name, lines]) => [name, valueOf(lines)]));
}

function valueOf(lines: string[]): string | string[] {
  if (lines[0]?.startsWith("- ")) return items(lines.map((line) => line.replace(/^-(?: |$)/, "")));
  const text = lines.join(" ").replace(/^[|>][+-]?(?: |$)/, "");
  if (/^\[(?!\[)/.test(text) && text.endsWith("]")) return items(text.slice(1, -1).split(","));
  return scalar(text);
}

function items(texts: string[]): string[] {
  return texts.map((text) => scalar(text.trim())).filter((item) => item !== "");
}

function scalar(text: string): string {
  return /^(?:null|~)$/i.test(text) ? "" : text.replace(/^(["'])(.*)\1$/, "$2").trim();
}

function withoutComment(line: string): string {
  const text = line.trim();
  const quoted = /^(?:- )?(["']).*?\1/.exec(text)?.[0] ?? "";
  return (quoted + text.slice(quoted.length).replace(/(?:^|\s)#.*/, "")).trim();
}
