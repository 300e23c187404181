/** The values of variables, and the `${name…}` operations on them. */
import { resolvePath } from "../../../shared/paths.ts";
import { isKnown } from "../../../shared/text.ts";
import { lookUp } from "../../../shared/values.ts";
import { type Frame, unknown } from "../state.ts";
import type { Parameter, Word } from "../syntax/tree.ts";
import { type Piece, textOf } from "./field.ts";
import { patternOf, wildcardMatcher } from "./wildcards.ts";

/** Set by the shell itself, to something that is not known here. */
const SHELL_SET =
  /^(?:[$!?#0_-]|RANDOM|SECONDS|LINENO|P?PID|E?UID|HOSTNAME|OSTYPE|REPLY|OPT\w+|BASH\w*|EPOCH\w+|PIPESTATUS)$/;

/** Longer values are not searched for a pattern, which takes quadratic time or worse. */
const MAX_SEARCHED = 300;

/** Undefined when nothing sets the variable. */
export function valuesOfVariable(name: string, frame: Frame, source = `$${name}`): string[] | undefined {
  const { scope, analysis: { world } } = frame;
  if (/^[1-9]\d*$/.test(name)) {
    return scope.variables.get("@")?.slice(Number(name) - 1, Number(name));
  }
  if (name === "PWD") return [scope.cwd];
  const own = scope.variables.get(name === "*" ? "@" : name);
  if (own) return own;
  if (name === "HOME") return [world.home];
  if (name === "TMPDIR") return [tempFolder(frame)];
  if (SHELL_SET.test(name) || name === "@" || name === "*") return [unknown(source)];

  // Only paths are taken from the environment: any other value might be a secret.
  const inherited = lookUp(world.env, name);
  if (!inherited) return undefined;
  return [name === "USER" || /^(?:\/|[A-Za-z]:[\\/])[^:;]*$/.test(inherited) ? inherited : unknown(source)];
}

export function tempFolder({ analysis: { world: { env } } }: Frame): string {
  return resolvePath("/", env.TMPDIR || env.TEMP || "/tmp");
}

/**
 * With `f=src/a.ts`, `${f%.ts}` gives `["src/a"]`. Only an array or `$@` gives several values.
 * `expandOperand` expands a word inside the braces, such as the default in `${f:-$HOME}`.
 */
export async function expandParameter(
  parameter: Parameter,
  frame: Frame,
  expandOperand: (operand: Word) => Promise<Piece[][]>,
): Promise<string[]> {
  const { name, index = /^[@*]$/.test(name) ? name : "0", source, operation } = parameter;
  const all = valuesOfVariable(name, frame, source);
  const values = all && select(all, index, source);
  if (!operation) {
    if (!values && !frame.scope.flags.includes("u")) frame.analysis.unset.add(unknown(source));
    return values ?? [unknown(source)];
  }

  const { operator, operands: [first = [], second = []] } = operation;
  const expandText = async (operand: Word) => (await expandOperand(operand)).map(textOf).join(" ");
  const isSet = all !== undefined && all.length > 0 && (!operator.startsWith(":") || values?.join("") !== "");
  switch (operator.replace(/^:(?=.)/, "")) {
    case "?":
      return isSet ? values! : [unknown(source)];
    case "+":
      return [isSet ? await expandText(first) : ""];
    case "-":
    case "=": {
      if (isSet) return values!;
      const fallback = [await expandText(first)];
      if (operator.endsWith("=")) frame.scope.variables.set(name, fallback);
      return fallback;
    }
  }
  const pattern = patternOf((await expandOperand(first)).flat());
  const other = await expandText(second);
  return (values ?? [unknown(source)]).map((value) => {
    const workable = isKnown(value + pattern) && value.length <= MAX_SEARCHED &&
      !(operator === ":" && index === "@");
    return (workable ? operate(operator, value, pattern, other) : undefined) ?? unknown(source);
  });
}

function select(values: string[], index: string, source: string): string[] {
  if (index === "@") return values;
  if (index === "*") return [values.join(" ")];
  return [/^-?\d+$/.test(index) ? values.at(Number(index)) ?? "" : unknown(source)];
}

function operate(operator: string, value: string, pattern: string, other: string): string | undefined {
  const matches = wildcardMatcher(pattern);
  const cuts = Array.from({ length: value.length + 1 }, (_, at) => at);
  const isHead = (at: number) => matches(value.slice(0, at));
  const isTail = (at: number) => matches(value.slice(at));
  switch (operator) {
    case "#":
      return value.slice(cuts.find(isHead));
    case "##":
      return value.slice(cuts.findLast(isHead));
    case "%":
      return value.slice(0, cuts.findLast(isTail));
    case "%%":
      return value.slice(0, cuts.find(isTail));
    case "/#":
      return cuts.some(isHead) ? other + value.slice(cuts.findLast(isHead)) : value;
    case "/%":
      return cuts.some(isTail) ? value.slice(0, cuts.find(isTail)) + other : value;
    case "/":
    case "//":
      for (const start of cuts) {
        const end = cuts.findLast((at) => at > start && matches(value.slice(start, at)));
        if (end === undefined) continue;
        const rest = value.slice(end);
        return value.slice(0, start) + other +
          (operator === "//" ? operate(operator, rest, pattern, other) : rest);
      }
      return value;
    case ":":
      if (!/^ *-?\d+ \d*$/.test(`${pattern} ${other}`)) return undefined;
      return value.slice(Number(pattern)).slice(0, other === "" ? undefined : Number(other));
    case "^^":
      return value.toUpperCase();
    case ",,":
      return value.toLowerCase();
  }
}
