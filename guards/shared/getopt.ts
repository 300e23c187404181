/** Splits a program's arguments into options and operands, as getopt and git do. */

export interface Arguments {
  /** What is not an option, `--` left out. */
  operands: string[];
  /** How many operands stand before `--`; undefined when there is none. */
  dashesAt?: number;
  /** Each option in order, named without its dashes. */
  options: { name: string; value?: string }[];
  /** Whether any of these options is given. */
  has(...names: string[]): boolean;
  /** The value that was given last to any of these options. */
  value(...names: string[]): string | undefined;
  /** Every value given to these options, in order. */
  values(...names: string[]): string[];
}

interface Grammar {
  /** The options that take a value, separated by spaces: `"t target-directory"`. */
  valued?: string;
  /** The letters whose value is optional, and so must be attached: `-i.bak`. */
  attached?: string;
  /** Options end at the first operand, as they do for a program that runs another. */
  ordered?: boolean;
}

interface OptionSpec {
  name: string;
  /** `=` takes a value, and `?` takes one only when it is attached. */
  takes?: string;
}

/**
 * Reads arguments as getopt does, keeping each option under the name it was written with.
 *
 *     readArguments(["-rt", "out", "a"], { valued: "t" })   // options: r, t = "out"; operands: "a"
 */
export function readArguments(
  args: readonly string[],
  { valued = "", attached = "", ordered }: Grammar = {},
): Arguments {
  const takesValue = new Set(valued.split(" "));
  return scan(args, (name) => {
    if (takesValue.has(name)) return { name, takes: "=" };
    return attached.includes(name) ? { name, takes: "?" } : { name };
  }, ordered);
}

/**
 * Reads arguments as git does: options go by their long names, which may be abbreviated, and `--no-force` takes
 * back an earlier `--force`. `grammar` lists the options worth knowing. Any other is taken to have no value.
 *
 *     readFlags(["-f", "--mess", "hi"], "f|force m|message= S|gpg-sign?")   // options: force, message = "hi"
 */
export function readFlags(args: readonly string[], grammar: string): Arguments {
  const declared = grammar.split(" ").filter(Boolean).map((entry) => {
    const [, short, name, takes] = /^(?:(.)\|)?([^=?]+)([=?])?$/.exec(entry)!;
    return { short, name, takes };
  });
  const read = scan(
    args,
    (written, isLong) =>
      isLong ? longOption(declared, written) : declared.find(({ short }) => short === written),
  );
  const isSet = (wanted: string) => {
    const opposite = wanted.startsWith("no-") ? wanted.slice(3) : `no-${wanted}`;
    return read.options.findLast(({ name }) => name === wanted || name === opposite)?.name === wanted;
  };
  return { ...read, has: (...names) => names.some(isSet) };
}

/** `name=value` as its two parts; without `=` there is no value. */
export function splitAssignment(text: string): [name: string, value?: string] {
  const at = text.indexOf("=");
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

/** If `specOf` does not know an option, a long one is kept as written and a short one is left out. */
function scan(
  args: readonly string[],
  specOf: (written: string, isLong: boolean) => OptionSpec | undefined,
  ordered = false,
): Arguments {
  const options: Arguments["options"] = [];
  const operands: string[] = [];
  let dashesAt: number | undefined;

  for (let at = 0; at < args.length; at++) {
    const arg = args[at];
    const optionsEnded = dashesAt !== undefined || ordered && operands.length > 0;
    if (optionsEnded || !/^-./s.test(arg)) operands.push(arg);
    else if (arg === "--") dashesAt = operands.length;
    else if (arg.startsWith("--")) {
      const [written, attached] = splitAssignment(arg.slice(2));
      const { name, takes } = specOf(written, true) ?? { name: written };
      options.push({ name, value: attached ?? (takes === "=" ? args[++at] : undefined) });
    } else {
      for (let letter = 1; letter < arg.length; letter++) {
        const spec = specOf(arg[letter], false);
        if (spec?.takes) {
          options.push({
            name: spec.name,
            value: arg.slice(letter + 1) || (spec.takes === "=" ? args[++at] : ""),
          });
          break;
        }
        if (spec) options.push({ name: spec.name });
      }
    }
  }

  const values = (...names: string[]) =>
    options.flatMap(({ name, value }) => names.includes(name) ? value ?? [] : []);
  return {
    operands,
    dashesAt,
    options,
    has: (...names) => options.some(({ name }) => names.includes(name)),
    value: (...names) => values(...names).at(-1),
    values,
  };
}

function longOption(declared: OptionSpec[], written: string): OptionSpec | undefined {
  const candidates = declared.filter(({ name }) => name.startsWith(written));
  return candidates.find(({ name }) => name === written) ??
    (candidates.length === 1 ? candidates[0] : undefined);
}
