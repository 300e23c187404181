/** The values of PowerShell's terms and expressions. A value is a list of texts; a file object is its path. */
import { baseName, extensionOf, parentOf } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { attempt } from "../../../shared/values.ts";
import { Regex } from "../editing/regex.ts";
import { removePath, writeFile } from "../files.ts";
import { commandOf } from "../command.ts";
import { deeper, type Frame, type Invocation, pathOf, unknown } from "../state.ts";
import { linesOf, literal, settle, type Stream } from "../streams.ts";
import { wildcardMatcher } from "../words/wildcards.ts";
import { asWord, environmentValue } from "./paths.ts";
import type { PowerShellPart, PowerShellStatement, Term } from "./syntax.ts";

/** An expression can hold statements, as in `$(Get-Item a)`, so the frame carries the function that runs them. */
export interface PowerShellFrame extends Invocation {
  runStatements(body: PowerShellStatement[], place: PowerShellFrame): Promise<Stream>;
}

const NOT_KNOWN = [unknown("$_")];

/** Variables are kept under `$name`, apart from the environment's. */
export function variableKey(name: string): string {
  return /^env:/i.test(name)
    ? name.slice(4)
    : `$${name.toLowerCase().replace(/^(?:script|global|local):/, "")}`;
}

/** The values of terms, with each list that commas make joined into one. */
export async function valuesOfTerms(
  terms: Term[],
  place: PowerShellFrame,
): Promise<{ term: Term; values: string[] }[]> {
  const results: { term: Term; values: string[] }[] = [];
  for (const [index, term] of terms.entries()) {
    const values = await valuesOfTerm(term, place);
    if (terms[index - 1]?.listed) { for (const value of values) results.at(-1)!.values.push(value); }
    else results.push({ term, values: [...values] });
  }
  return results;
}

/** Operands with operators between them, taken from left to right. */
export async function valuesOfExpression(terms: Term[], place: PowerShellFrame): Promise<string[]> {
  const [first, ...rest] = await valuesOfTerms(terms, place);
  let values = first?.values ?? [];
  for (let at = 0; at < rest.length; at += 2) {
    const operator = rest[at].term.bare?.toLowerCase() ?? "";
    const right = rest[at + 1]?.values ?? [];
    const left = values;
    values = operator === "+" && left.length === 1
      ? [left[0] + right.join(" ")]
      : [...left, ...right].every(isKnown) && attempt(() => operate(operator, left, right)) || NOT_KNOWN;
    place.analysis.disk.spend(Math.floor(values.reduce((sum, { length }) => sum + length, 0) / 1024));
  }
  return values;
}

/** What statements give: the value of a lone expression, or else the lines that they print. */
export async function valuesOfStatements(
  body: PowerShellStatement[],
  place: PowerShellFrame,
): Promise<string[]> {
  const [{ stages: [stage, ...piped], assigns }, ...others] = body.length > 0 ? body : [{ stages: [] }];
  if (!stage) return [];
  const lone = piped.length + others.length + stage.redirects.length === 0 && !assigns &&
    isExpression(stage.terms);
  if (lone) return valuesOfExpression(stage.terms, deeper(place));
  const captured = deeper<PowerShellFrame>({
    ...place,
    output: { kind: "substitution", placeholder: unknown(stage.text) },
  });
  const text = (await settle(await place.runStatements(body, captured))).read();
  return stage.terms.some(({ bare }) => bare?.toLowerCase() === "-raw") && piped.length === 0
    ? [text]
    : linesOf(text);
}

export function isExpression([first]: Term[]): boolean {
  return first?.bare === undefined || /^[\d\-![]/.test(first.bare) && !/^\d+[a-z]/i.test(first.bare);
}

async function valuesOfTerm({ parts }: Term, place: PowerShellFrame): Promise<string[]> {
  let values: string[] | undefined;
  for (const [index, part] of parts.entries()) {
    const previous = parts[index - 1];
    if (part.kind === "member") {
      const args = await valuesOfStatements(part.args ?? [], place);
      const name = part.name.toLowerCase();
      values = previous.kind === "type"
        ? callStatic(previous.name, name, args, place)
        : member(values ?? [], name, args);
    } else if (part.kind !== "type") {
      const own = await valuesOfPart(part, place);
      values = values ? [values.join(" ") + own.join(" ")] : own;
      place.analysis.disk.spend(Math.floor((values[0]?.length ?? 0) / 2 ** 16));
    }
  }
  return values ?? [];
}

function valuesOfPart(
  part: Exclude<PowerShellPart, { kind: "member" }>,
  place: PowerShellFrame,
): string[] | Promise<string[]> {
  if (part.kind === "text") return [part.text];
  if ("name" in part) return variable(part.name, place);
  return part.kind === "group" ? valuesOfStatements(part.body, { ...place, followedBy: ";" }) : [part.source];
}

function variable(name: string, frame: Frame): string[] {
  if (/^env:/i.test(name)) return [environmentValue(name.slice(4), `$${name}`, frame)];
  const key = variableKey(name);
  const { scope, analysis: { world } } = frame;
  const automatic: Record<string, string[]> = {
    $home: [world.home],
    $pwd: [scope.cwd],
    $null: [],
    $true: ["True"],
    $false: ["False"],
  };
  return scope.variables.get(key === "$psitem" ? "$_" : key) ?? automatic[key] ?? [unknown(`$${name}`)];
}

function member(values: string[], name: string, [first = "", second = ""]: string[]): string[] {
  return values.map((value) => {
    if (/^(?:fullname|path|tostring)$/.test(name)) return value;
    if (!isKnown(value + first + second)) return NOT_KNOWN[0];
    if (name === "replace" && first !== "") return value.replaceAll(first, () => second);
    if (name === "name") return baseName(value);
    if (name === "basename") return baseName(value).replace(/\.[^.]*$/, "");
    if (name === "extension") return `.${extensionOf(value)}`;
    if (name === "directoryname") return parentOf(value);
    return name === "trim" ? value.trim() : NOT_KNOWN[0];
  });
}

/** The methods of `[IO.File]` and `[IO.Directory]`. */
function callStatic(type: string, name: string, [path, ...rest]: string[], place: PowerShellFrame): string[] {
  if (!/^(?:system\.)?io\.(?:file|directory)$/i.test(type) || path === undefined) return NOT_KNOWN;
  const word = asWord(path, place);
  if (name === "readalltext") return [place.analysis.disk.open(pathOf(place, word)).read()];
  const command = commandOf([`[${type}]::${name}`, path, ...rest], place);
  place.analysis.effects.push(command);
  if (name === "delete") removePath({ ...place, command }, word, rest[0] === "True");
  if (/^(?:write|append)all/.test(name)) {
    const text = name.endsWith("text") ? rest[0] ?? "" : rest.join("\n");
    writeFile({ ...place, command }, word, name.startsWith("append") ? "append" : "overwrite", literal(text));
  }
  return NOT_KNOWN;
}

function operate(
  operator: string,
  left: string[],
  [first = "", second = ""]: string[],
): string[] | undefined {
  const [, letterCase, negated, name] = /^-([ci]?)(not)?(replace|match|like|join|eq|ne)$/.exec(operator) ??
    [];
  if (name === undefined) return undefined;
  if (name === "join") return [left.join(first)];
  const fold = (text: string) => letterCase === "c" ? text : text.toLowerCase();
  const [, inline = "", source] = /^(?:\(\?([ims]+)\))?([^]*)/.exec(first)!;
  const regex = /replace|match/.test(name)
    ? new Regex(source, "perl", (letterCase === "c" ? "" : "i") + inline)
    : undefined;
  if (name === "replace") {
    return left.map((text) =>
      regex!.replace(
        text,
        ({ groups }) => second.replace(/\$([\d&])/g, (_, group) => groups[Number(group) || 0] ?? ""),
      )
    );
  }
  const like = wildcardMatcher(fold(first));
  const matches = (text: string) => {
    if (regex) return regex.find(text) !== undefined;
    return name === "like" ? like(fold(text)) : fold(text) === fold(first);
  };
  const inverted = negated !== undefined || name === "ne";
  const holds = (text: string) => matches(text) !== inverted;
  return left.length === 1 ? [holds(left[0]) ? "True" : "False"] : left.filter(holds);
}
