/**
 * Reads a program's arguments the way getopt does, keeping every option under the name it was given by.
 * Git's abbreviations and `--no-…` need each option declared; for those, see analysis/flags.ts.
 */

export interface Arguments {
  operands: string[];
  /** Each option in order, named without its dashes. */
  options: { name: string; value?: string }[];
  /** Whether any of these options is given. */
  has(...names: string[]): boolean;
  /** The value that was given last to any of these options. */
  value(...names: string[]): string | undefined;
  values(...names: string[]): string[];
}

export interface Grammar {
  /** The options that take a value, separated by spaces: `"t target-directory"`. */
  valued?: string;
  /** The letters whose value is optional, and so must be attached: `-i.bak`. */
  attached?: string;
  /** Options end at the first operand, as they do for a program that runs another. */
  ordered?: boolean;
}

export function readArguments(
  args: readonly string[],
  { valued = "", attached = "", ordered }: Grammar = {},
): Arguments {
  const takesValue = new Set(valued.split(" "));
  const options: Arguments["options"] = [];
  let operands: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const arg = args[at];
    const isOperand = !arg.startsWith("-") || arg === "-";
    if (arg === "--" || isOperand && ordered) {
      operands = operands.concat(args.slice(isOperand ? at : at + 1));
      break;
    }
    if (isOperand) operands.push(arg);
    else if (arg.startsWith("--")) {
      const [, name, value] = /^--([^=]*)(?:=([^]*))?$/.exec(arg)!;
      options.push({ name, value: value ?? (takesValue.has(name) ? args[++at] : undefined) });
    } else {
      for (let letter = 1; letter < arg.length; letter++) {
        const name = arg[letter];
        if (!takesValue.has(name) && !attached.includes(name)) options.push({ name });
        else {
          options.push({ name, value: arg.slice(letter + 1) || (takesValue.has(name) ? args[++at] : "") });
          break;
        }
      }
    }
  }
  const values = (...names: string[]) =>
    options.flatMap(({ name, value }) => names.includes(name) && value !== undefined ? [value] : []);
  return {
    operands,
    options,
    has: (...names) => options.some(({ name }) => names.includes(name)),
    value: (...names) => values(...names).at(-1),
    values,
  };
}
