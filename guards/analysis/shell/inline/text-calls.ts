/** The calls with which a script reads a file, changes its text and writes it back. Any other is not understood. */
import { lookUp } from "../../../shared/values.ts";
import { unescaped } from "../editing/escapes.ts";
import { Regex, type RegexMatch } from "../editing/regex.ts";
import type { ScriptLanguage } from "./tokens.ts";

/** A path object or an open file is its path. A module or function is the `name` that it was reached by. */
export type Datum = string | number | boolean | undefined | Datum[] | Pattern | { name: string };

interface Pattern {
  source: string;
  flags: string;
}

export interface ScriptFiles {
  read(path: string): string;
  write(path: string, text: string): void;
}

interface TextCall {
  /** A method's receiver comes first. */
  args: Datum[];
  keywords: Map<string, Datum>;
  language: ScriptLanguage;
  files: ScriptFiles;
}

export function notUnderstood(): never {
  throw new SyntaxError("more than a plain rewrite");
}

export function asText(value: Datum): string {
  return typeof value === "string" ? value : notUnderstood();
}

export function asNumber(value: Datum): number {
  return typeof value === "number" ? value : notUnderstood();
}

const read = ({ args: [path], files }: TextCall) => files.read(asText(path));
const overwrite = ({ args: [path, text], files }: TextCall) => void files.write(asText(path), asText(text));
const append = ({ args: [path, text], files }: TextCall) =>
  void files.write(asText(path), files.read(asText(path)) + asText(text));
const nothing = () => undefined;

/** By the last two parts of a function's name or else the last, and by `.name` for a method. */
const CALLS: Record<string, (call: TextCall) => Datum> = {
  require: ({ args: [module] }) => ({ name: asText(module) }),
  Path: ({ args }) => args.map(asText).join("/"),
  "path.join": ({ args }) => args.map(asText).join("/"),
  open({ args: [path, given], keywords, files }) {
    const mode = asText(keywords.get("mode") ?? given ?? "r");
    if (mode.includes("+")) notUnderstood();
    if (mode.includes("w")) files.write(asText(path), "");
    return path;
  },
  ".read": read,
  ".read_text": read,
  readFileSync: read,
  readTextFileSync: read,
  "File.read": read,
  ".write": append,
  appendFileSync: append,
  ".write_text": overwrite,
  writeFileSync: overwrite,
  writeTextFileSync: overwrite,
  "File.write": overwrite,
  ".close": nothing,
  ".toString": ({ args: [text] }) => asText(text),
  len: ({ args: [text] }) => asText(text).length,
  ".count": ({ args: [text, part] }) => asText(text).split(asText(part)).length - 1,
  ".includes": ({ args: [text, part] }) => asText(text).includes(asText(part)),
  ".find": position,
  ".indexOf": position,
  ".index": (call) => position(call) < 0 ? notUnderstood() : position(call),
  ".slice": ({ args: [text, start, end] }) => asText(text).slice(asNumber(start), asNumber(end ?? Infinity)),
  ".rstrip"({ args: [text, letters = " \t\n"] }) {
    let end = asText(text).length;
    while (end > 0 && asText(letters).includes(asText(text)[end - 1])) end--;
    return asText(text).slice(0, end);
  },
  ".replace": ({ args: [text, old, now, count], keywords, language }) =>
    language === "python"
      ? replaceText(
        asText(text),
        asText(old),
        asText(now),
        asNumber(count ?? keywords.get("count") ?? Infinity),
      )
      : substitute(text, old, now, isPattern(old) && old.flags.includes("g") ? Infinity : 1, DOLLAR_GROUP),
  ".replaceAll": ({ args: [text, old, now] }) => substitute(text, old, now, Infinity, DOLLAR_GROUP),
  ".sub": ({ args: [text, old, now] }) => substitute(text, old, now, 1, BACKSLASH_GROUP),
  ".gsub": ({ args: [text, old, now] }) => substitute(text, old, now, Infinity, BACKSLASH_GROUP),
  "re.sub"({ args: [source, now, text, count], keywords }) {
    const flags = keywords.get("flags") as { name: string } | undefined;
    const pattern = {
      source: asText(source),
      flags: flags ? lookUp(PYTHON_FLAGS, flags.name) ?? notUnderstood() : "",
    };
    return substitute(
      text,
      pattern,
      now,
      asNumber(count ?? keywords.get("count") ?? 0) || Infinity,
      BACKSLASH_GROUP,
    );
  },
};

const PYTHON_FLAGS: Record<string, string> = {
  "re.M": "m",
  "re.MULTILINE": "m",
  "re.S": "s",
  "re.DOTALL": "s",
};
const DOLLAR_GROUP = /\$([\d&$])/g;
const BACKSLASH_GROUP = /\\g<(\d)>|\\([^])/g;

export function callByName(name: string, call: TextCall): Datum {
  const parts = name.split(".");
  const known = lookUp(CALLS, parts.slice(-2).join(".")) ??
    (parts[0] ? lookUp(CALLS, parts.at(-1)!) : undefined);
  return (known ?? notUnderstood)(call);
}

function position({ args: [text, part, from = 0] }: TextCall): number {
  return asText(text).indexOf(asText(part), asNumber(from));
}

function isPattern(value: Datum): value is Pattern {
  return typeof value === "object" && "source" in value;
}

function replaceText(text: string, old: string, now: string, limit: number): string {
  const parts = text.split(old);
  return [parts.slice(0, limit + 1).join(now), ...parts.slice(limit + 1)].join(old);
}

function substitute(text: Datum, old: Datum, template: Datum, limit: number, group: RegExp): string {
  const fillIn = ({ groups }: Pick<RegexMatch, "groups">) =>
    asText(template).replace(group, (_, first?: string, second?: string) => {
      const letter = first ?? second!;
      return /[\d&]/.test(letter) ? groups[Number(letter) || 0] ?? "" : unescaped(letter);
    });
  if (!isPattern(old)) {
    return replaceText(asText(text), asText(old), fillIn({ groups: [asText(old)] }), limit);
  }
  return new Regex(old.source, "perl", old.flags)
    .replace(asText(text), (match, count) => count <= limit ? fillIn(match) : undefined);
}
