/** What is left of a text once it has been through a program such as grep, cut or jq. */
import { Regex } from "../../analysis/shell/editing/regex.ts";
import { matcherOf, syntaxOf } from "../../analysis/shell/programs/grep.ts";
import { analyseShell } from "../../analysis/shell/analyse.ts";
import { joinLines, linesOf } from "../../analysis/shell/streams.ts";
import type { Command, World } from "../../guard.ts";
import { readArguments } from "../../shared/getopt.ts";
import { isKnown } from "../../shared/text.ts";
import { asFields, attempt, lookUp, parseJson } from "../../shared/values.ts";
import { readSearch } from "./operands.ts";
import { hidesValues, nameOf, SEARCHERS } from "./programs.ts";

/** Undefined, as the input or the output, is a text that cannot be known. */
type Filter = (command: Command, text: string | undefined) => string | undefined;

const FILTERS: Record<string, Filter> = { cut, awk, gawk: awk, mawk: awk, jq, gojq: jq, jaq: jq, yq: jq };
/** The shell analysis works these out. */
const PREDICTED = /^(?:g?sed|head|tail|perl)$/;
/** A sed script that drops all that follows a `=` or a `:`. */
const CUTS_VALUES = /s(.)[=:] ?\.[*+]\$?\1[^&\\]*\1/;

export async function filtered(
  command: Command,
  text: string | undefined,
  world: World,
): Promise<string | undefined> {
  const name = nameOf(command);
  if (hidesValues(command)) return "";
  if (PREDICTED.test(name)) {
    if (text !== undefined) return await predictOutput(command, text, world);
    return CUTS_VALUES.test(command.args.join(" ")) ? "" : undefined;
  }
  const filter = SEARCHERS.has(name) ? grep : lookUp(FILTERS, name);
  return filter
    ? attempt(() => filter(command, text))
    : /^(?:cat|sort|uniq|tee|get-content)$/.test(name)
    ? text
    : undefined;
}

/** Has the shell analysis work out what the command would write to a file, given this input. */
async function predictOutput(
  { program, args, cwd }: Command,
  input: string,
  world: World,
): Promise<string | undefined> {
  if (!args.every(isKnown)) return undefined;
  const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
  const script = `${[program, ...args].map(quoted).join(" ")} <<< ${quoted(input.trimEnd())} > /output`;
  const effects = await analyseShell({ kind: "shell", dialect: "bash", script }, cwd, world);
  return effects.findLast((effect) => effect.kind === "change")?.after;
}

function grep(command: Command, text: string | undefined): string | undefined {
  const { given, patterns } = readSearch(command);
  const { has, values } = given;
  if (has(..."q l L c quiet silent count files files-with-matches files-without-match".split(" "))) return "";
  if (text === undefined || patterns.length === 0 || !patterns.every(isKnown)) return undefined;
  const program = /^a(?:g|ck)$/.test(command.program) ? "rg" : command.program;
  const matches = matcherOf(program, patterns, given);
  const lines = linesOf(text);
  const selected = lines.map((line) => matches(line) !== has("v", "invert-match"));
  if (has("o", "only-matching")) {
    const regexes = patterns.map((pattern) =>
      new Regex(pattern, syntaxOf(program, has), has("i") ? "i" : "")
    );
    return joinLines(lines.flatMap((line) => regexes.flatMap((regex) => regex.find(line)?.groups[0] ?? [])));
  }
  const reach = (...names: string[]) => Math.max(0, ...values("C", "context", ...names).map(Number));
  const [after, before] = [reach("A", "after-context"), reach("B", "before-context")];
  return joinLines(
    lines.filter((_, at) => selected.slice(Math.max(at - after, 0), at + before + 1).includes(true)),
  );
}

function cut({ args }: Command, text: string | undefined): string | undefined {
  const { value } = readArguments(args, { valued: "d f c b delimiter fields" });
  if (value("f", "fields") !== "1") return text;
  const delimiter = value("d", "delimiter") ?? "\t";
  return joinLines(linesOf(text ?? "").map((line) => line.split(delimiter)[0]));
}

/** Knows a leading `/pattern/`, and a script that prints no field but the first. */
function awk({ args }: Command, text: string | undefined): string | undefined {
  const { value, operands: [script = ""] } = readArguments(args, { valued: "F v" });
  const printed = [
    ...script.replace(/length\([^)]*\)|\$\w+ ?[!=]= ?""|\$\w+ ?\?/g, "").matchAll(/\bprintf?\b([^;}]*)/g),
  ];
  const printsNames = printed.length > 0 &&
    printed.every(([, what]) => what.trim() && !/\$(?!1\b)/.test(what));
  const [, pattern = ""] = /^\/([^/]*)\/ *(?:\{[^{}]*\})?$/.exec(script) ?? [];
  if (text === undefined) return printsNames ? "" : undefined;
  const lines = linesOf(text).filter((line) => new Regex(pattern, "extended").find(line));
  const separator = new RegExp(value("F") ?? "\\s");
  return joinLines(printsNames ? lines.map((line) => line.split(separator)[0]) : lines);
}

/** Knows a filter that ends in names or a count, and a plain path such as `.env.PORT`. */
function jq({ args }: Command, text: string | undefined): string | undefined {
  const filter = args.find((arg) => !/^-|^(?:e|eval)$/.test(arg)) ?? ".";
  if (
    /(?:^|\|) *(?:keys\w*|length|type|paths|empty|has\([^)]*\))(?:\[\])? *$|\.metadata\b[\w.]*$/.test(filter)
  ) return "";
  const [, path] = /^((?:\.[\w-]+)+)(?:\[\w*\][\w.]*)? *(?:$|\|)/.exec(filter) ?? [];
  const parsed = parseJson(text ?? "");
  if (path === undefined || parsed === undefined) return text;
  return JSON.stringify(
    path.split(".").slice(1).reduce<unknown>((value, key) => asFields(value)[key], parsed) ?? null,
  );
}
