/** Reads the values out of a configuration file without running it. */
import { lineFinder } from "../../shared/text.ts";
import { type Format, KEY_DEPTH, keyOf, type Setting } from "./setting.ts";

/** Undefined when the text is not valid enough to say. */
export async function readSettings(text: string, format: Format): Promise<Setting[] | undefined> {
  if (format === "yaml") return (await import("./yaml.ts")).readYaml(text);
  if (format === "toml") return (await import("./toml.ts")).readToml(text);
  return READERS[format](text);
}

const READERS = {
  code: readCode,
  ini: readIni,
  xml: readXml,
  make: readRecipes,
  arguments: readArguments,
};

const MAX_NAME_LENGTH = 200;
const MAX_ARGUMENT_LENGTH = 40;
const MAX_VARIABLE_LENGTH = 1000;

const CODE_TOKEN =
  /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$)|"((?:[^"\\\n]|\\.)*)"?|'((?:[^'\\\n]|\\.)*)'?|`([^`]*)`?|-?\d[\d.]*|[\w$]+|[{}[\](),;\n]/g;

/** A scalar belongs to the words before it and to those before each bracket around it. */
function readCode(text: string): Setting[] {
  const settings: Setting[] = [];
  const lineAt = lineFinder(text);
  const outer: string[] = [];
  let [name, fresh] = ["", true];
  for (const { 0: token, 1: double, 2: single, 3: template, index } of text.matchAll(CODE_TOKEN)) {
    const string = (double ?? single ?? template)?.replace(/\\(["'\\])/g, "$1");
    const isName = string === undefined
      ? /^[A-Za-z_$]/.test(token) && !/^(?:true|false)$/i.test(token)
      : text[index + token.length] === ":";
    if (isName) {
      name = keyOf([fresh ? "" : name.slice(-MAX_NAME_LENGTH)], string ?? token);
      fresh = false;
    } else if (string !== undefined || /^[\w-]/.test(token)) {
      settings.push({ key: keyOf(outer, name), value: string ?? token, line: lineAt(index) });
    } else if ("{[(".includes(token)) {
      outer.push(name);
      name = "";
    } else if ("}])".includes(token)) {
      // The block after `tasks.named("test")` or `withType(Test)` is about what the parentheses name.
      const argument = /\w*(?=\W{0,2}$)/.exec(text.slice(Math.max(0, index - MAX_ARGUMENT_LENGTH), index))
        ?.[0];
      name = keyOf([outer.pop()?.slice(-MAX_NAME_LENGTH) ?? ""], token === ")" ? argument : "");
    } else fresh = true;
  }
  return settings;
}

/** An indented line continues the value above it. `[tool:pytest]` reads as `tool.pytest`. */
function readIni(text: string): Setting[] {
  const settings: Setting[] = [];
  let [section, name] = ["", ""];
  text.split("\n").forEach((row, index) => {
    if (/^\s*[#;]/.test(row)) return;
    const header = /^\[([^\]=,]+)\]/.exec(row);
    if (header) return void (section = header[1].replaceAll(":", "."));

    const entry = /^(\w[\w.-]*)\s*[=:]/.exec(row);
    if (entry) name = entry[1];
    const value = row.slice(entry?.[0].length ?? 0).replace(/\s#.*/, "").trim();
    if (value) settings.push({ key: keyOf([section], name), value, line: index + 1 });
  });
  return settings;
}

/** An `artifactId` or `id` names the element around it, so that one plugin's settings are not another's. */
function readXml(text: string): Setting[] {
  const settings: Setting[] = [];
  const lineAt = lineFinder(text);
  const open: string[] = [];
  const parts = text.matchAll(/<!--[^]*?(?:-->|$)|<(\/?)([\w.:-]+)([^<>]*)>?|([^<]+)/g);
  for (const { 1: closing, 2: tag, 3: rest, 4: content, index } of parts) {
    const value = content?.trim();
    if (value && /^(?:artifactId|id)$/.test(open.at(-1) ?? "") && open.length > 1) {
      open[open.length - 2] += `.${value}`;
    } else if (value) settings.push({ key: keyOf(open), value, line: lineAt(index) });
    else if (closing) open.pop();
    else if (tag) {
      for (const { 1: name, 2: value } of rest.matchAll(/\s(\w+)="([^"]*)"/g)) {
        settings.push({ key: keyOf([...open.slice(0, KEY_DEPTH), tag], name), value, line: lineAt(index) });
      }
      if (!rest.endsWith("/")) open.push(tag);
    }
  }
  return settings;
}

/** Makefiles and justfiles. A prerequisite reads as a call of `make`, and a variable stands for its value. */
function readRecipes(text: string): Setting[] {
  const settings: Setting[] = [];
  const variables = new Map<string, string>();
  const expand = (row: string) =>
    row.replace(/\$[({](\w+)[)}]/g, (_, name: string) => variables.get(name) ?? name.toLowerCase());
  let [target, line] = ["", 1];
  for (const row of text.split(/(?<!\\)\n/)) {
    const joined = row.replaceAll("\\\n", " ");
    const variable = /^(?:export )?(\w+)\s*([:?+]*)=(.*)/.exec(joined);
    const rule = /^([\w./%-]+)[^:#]*:([^#]*)/.exec(joined);
    const add = (value: string) => settings.push({ key: `recipes.${target}`, value, line });
    if (variable) {
      const earlier = variable[2] === "+" ? variables.get(variable[1]) ?? "" : "";
      variables.set(variable[1], `${earlier} ${expand(variable[3])}`.trim().slice(0, MAX_VARIABLE_LENGTH));
    } else if (rule) {
      target = rule[1];
      if (!target.startsWith(".")) rule[2].match(/\S+/g)?.forEach((needed) => add(`make ${needed}`));
    } else if (/^\s+[^\s#]/.test(joined)) add(expand(joined.trim()));
    line += row.split("\n").length;
  }
  return settings;
}

function readArguments(text: string): Setting[] {
  return text.split("\n").map((value, index) => ({ key: "arguments", value, line: index + 1 }))
    .filter(({ value }) => /^\s*[^\s#]/.test(value));
}
