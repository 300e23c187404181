/** Splits a program's arguments into options and operands, as getopt and git do. */

export interface Flags {
  /** Whether one of these options is given, and not taken back by a later `--no-…`. Long names, no dashes. */
  has(...names: string[]): boolean;
  /** Every value given to these options, in order. */
  values(...names: string[]): string[];
  /** What is not an option, `--` left out. */
  operands: string[];
  /** How many operands stand before `--`; undefined when there is none. */
  dashesAt?: number;
}

interface Declared {
  short?: string;
  name: string;
  /** `=` takes a value, and `?` takes one only when it is attached. */
  takes?: string;
}

/**
 * `grammar` lists the options worth knowing, such as `"f|force m|message= S|gpg-sign? mirror"`.
 * An unambiguous abbreviation of a long name counts as that name. Any other option is taken to have no value.
 */
export function readFlags(args: readonly string[], grammar: string): Flags {
  const declared = grammar.split(" ").filter(Boolean).map((entry): Declared => {
    const [, short, name, takes] = /^(?:(.)\|)?([^=?]+)([=?])?$/.exec(entry)!;
    return { short, name, takes };
  });
  const given: { name: string; value?: string }[] = [];
  const operands: string[] = [];
  let dashesAt: number | undefined;

  for (let at = 0; at < args.length; at++) {
    const arg = args[at];
    if (dashesAt !== undefined || !/^-./s.test(arg)) operands.push(arg);
    else if (arg === "--") dashesAt = operands.length;
    else if (arg.startsWith("--")) {
      const [written, attached] = splitAssignment(arg.slice(2));
      const option = longOption(declared, written);
      const value = attached ?? (option?.takes === "=" ? args[++at] : undefined);
      given.push({ name: option?.name ?? written, value });
    } else {
      for (let letter = 1; letter < arg.length; letter++) {
        const option = declared.find(({ short }) => short === arg[letter]);
        if (option === undefined) continue;
        const attached = option.takes && arg.slice(letter + 1) || undefined;
        given.push({ name: option.name, value: attached ?? (option.takes === "=" ? args[++at] : undefined) });
        if (option.takes) break;
      }
    }
  }

  const isSet = (wanted: string) => {
    const opposite = wanted.startsWith("no-") ? wanted.slice(3) : `no-${wanted}`;
    return given.findLast(({ name }) => name === wanted || name === opposite)?.name === wanted;
  };
  return {
    has: (...names) => names.some(isSet),
    values: (...names) => given.flatMap(({ name, value }) => names.includes(name) ? value ?? [] : []),
    operands,
    dashesAt,
  };
}

/** `name=value` as its two parts; without `=` there is no value. */
export function splitAssignment(text: string): [name: string, value?: string] {
  const at = text.indexOf("=");
  return at < 0 ? [text] : [text.slice(0, at), text.slice(at + 1)];
}

function longOption(declared: Declared[], written: string): Declared | undefined {
  const candidates = declared.filter(({ name }) => name.startsWith(written));
  return candidates.find(({ name }) => name === written) ??
    (candidates.length === 1 ? candidates[0] : undefined);
}
