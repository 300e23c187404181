/**
 * Predicts what `jq` prints when it only sets, extends or deletes fields, as in
 * `jq '.scripts.test += " || true" | del(.jest)' package.json`. The output of any other filter is unknown.
 */
import { asFields, type Fields, isFields, lookUp, parseJson } from "../../../shared/values.ts";
import { filtered } from "../editing/edit.ts";
import type { Program } from "../state.ts";
import { UNKNOWN_STREAM } from "../streams.ts";
import { setField } from "./manifest.ts";

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const PATH = String.raw`(?:\.\w+|\.?\[${STRING}\]|\.${STRING})+`;
const STAGE = new RegExp(String.raw`(?:${STRING}|\|=|[^|"])+`, "g");
const DELETION = new RegExp(String.raw`^del\((${PATH}(?:, ?${PATH})*)\)$`);
const ASSIGNMENT = new RegExp(String.raw`^(${PATH}) ?(\+=|\|= ?\. ?\+|\|?=) ?(.+)$`, "s");

export const programs: Record<string, Program> = {
  jq(run) {
    const variables: Fields = {};
    const operands: string[] = [];
    for (const args = [...run.args]; args.length > 0;) {
      const arg = args.shift()!;
      if (arg === "--arg" || arg === "--argjson") {
        const [name, value = ""] = args.splice(0, 2);
        variables[`$${name}`] = arg === "--arg" ? value : parseJson(value);
      } else if (arg === "--indent") args.shift();
      else if (!arg.startsWith("-")) operands.push(arg);
      else if (!/^(?:-[rcMS]+|--tab)$/.test(arg)) return UNKNOWN_STREAM;
    }
    const [filter = ".", ...files] = operands;
    return filtered(run, files, (text) => {
      const document = parseJson(text);
      const isKnown = isFields(document) &&
        (filter.match(STAGE) ?? []).every((stage) => apply(stage.trim(), document, variables));
      return isKnown ? `${JSON.stringify(document, null, 2)}\n` : undefined;
    }, filter);
  },
};

/** Says whether it understood the stage. */
function apply(stage: string, document: Fields, variables: Fields): boolean {
  const deleted = DELETION.exec(stage)?.[1].match(new RegExp(PATH, "g"));
  for (const names of deleted?.map(namesIn) ?? []) {
    if (fieldAt(document, names) !== undefined) setField(document, names, undefined);
  }
  const [, path, operator, operand] = ASSIGNMENT.exec(stage) ?? [];
  if (!path) return Boolean(deleted) || stage === ".";

  const given = lookUp(variables, operand) ?? parseJson(operand) ??
    parseJson(operand.replace(/(?<=[{,] ?)(\w+):/g, '"$1":'));
  const value = operator.includes("+") ? sum(fieldAt(document, namesIn(path)), given) : given;
  setField(document, namesIn(path), value);
  return value !== undefined;
}

function namesIn(path: string): string[] {
  return path.match(new RegExp(String.raw`${STRING}|\w+`, "g"))!.map((name) =>
    name[0] === '"' ? JSON.parse(name) : name
  );
}

function fieldAt(document: Fields, names: string[]): unknown {
  return names.reduce((holder: unknown, name) => lookUp(asFields(holder), name), document);
}

function sum(old: unknown, given: unknown): unknown {
  if (old === undefined || old === null) return given;
  if (typeof old === "string" && typeof given === "string") return old + given;
  if (Array.isArray(old) && Array.isArray(given)) return [...old, ...given];
  return isFields(old) && isFields(given) ? { ...old, ...given } : undefined;
}
