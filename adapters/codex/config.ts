/** Reads the plain values of Codex's config.toml, under whichever spelling TOML allows for their keys. */

const TOKEN = /"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#.*|[\w:+-]+|\n|\S/g;

/** Deeper than any real key, and keeps the reading linear. */
const MAX_KEY_DEPTH = 16;

export interface CodexSetting {
  key: string[];
  /** Its text, without quotes. */
  value: string;
}

/** Lists are passed over, and so is anything that does not parse. */
export function readConfig(text: string): CodexSetting[] {
  const settings: CodexSetting[] = [];
  /** The key of the current table, then that of each inline table open within it. */
  let tables: string[][] = [[]];
  let key: string[] = [];
  let expecting: "key" | "value" | "separator" = "key";
  let listDepth = 0;

  for (const [token] of text.matchAll(TOKEN)) {
    if (token.startsWith("#")) continue;
    if (listDepth > 0 || expecting === "value" && token === "[") {
      if (token === "[") listDepth++;
      if (token === "]") listDepth--;
      expecting = "separator";
    } else if (token === "\n" || token === "," || token === "}") {
      if (token === "}" && tables.length > 1) tables.pop();
      [key, expecting] = [[], "key"];
    } else if (expecting === "value") {
      const path = [...tables[tables.length - 1], ...key].slice(0, MAX_KEY_DEPTH);
      if (token === "{") tables.push(path);
      else settings.push({ key: path, value: unquote(token) });
      [key, expecting] = [[], token === "{" ? "key" : "separator"];
    } else if (expecting === "separator" || token === "." || token === "[") continue;
    else if (token === "]") [tables, expecting] = [[key.slice(0, MAX_KEY_DEPTH)], "separator"];
    else if (token === "=") expecting = "value";
    else key.push(unquote(token));
  }
  return settings;
}

function unquote(token: string): string {
  if (token.startsWith("'")) return token.slice(1, -1);
  return token.startsWith('"') ? token.slice(1, -1).replace(/\\(["\\])/g, "$1") : token;
}
