/** Parses a sed script. It throws on anything that it does not know. */
import { unescaped } from "./escapes.ts";
import { Regex, type Syntax } from "./regex.ts";

/** Selects lines. An undefined pattern is sed's empty `//`, which repeats the last pattern used. */
export type Address =
  | { kind: "line"; first: number; step?: number }
  | { kind: "last" }
  | { kind: "more"; lines: number }
  | { kind: "pattern"; pattern?: Regex };

export interface SedCommand {
  name: string;
  from?: Address;
  to?: Address;
  negated: boolean;
  /** The text of `a`, `i` and `c`, a label, the replacement of `s`, or the targets of `y`. */
  text: string;
  /** The flags of `s`, or the characters that `y` replaces. */
  flags: string;
  pattern?: Regex;
  /** For `{`, the index of its `}`. */
  end?: number;
}

/**
 * `2d; s/a/b/g` gives two commands: `d` at line 2, and `s` with the pattern `a`, the text `b` and the
 * flags `g`.
 */
export function parseSed(script: string, syntax: Syntax): SedCommand[] {
  const reader = new Reader(script, syntax);
  const commands: SedCommand[] = [];
  const open: SedCommand[] = [];
  while (reader.skipToCommand()) {
    const command = reader.command();
    if (command.name === "{") open.push(command);
    if (command.name === "}") (open.pop() ?? fail()).end = commands.length;
    commands.push(command);
  }
  return open.length > 0 ? fail() : commands;
}

function fail(): never {
  throw new SyntaxError("not a sed script that can be followed");
}

class Reader {
  #at = 0;

  constructor(readonly script: string, readonly syntax: Syntax) {}

  take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const text = pattern.exec(this.script)?.[0] ?? "";
    this.#at += text.length;
    return text;
  }

  skipToCommand(): boolean {
    while (this.take(/[\s;]+|#.*/y));
    return this.#at < this.script.length;
  }

  command(): SedCommand {
    const from = this.address();
    const to = from && this.take(/ *, */y) ? this.address() ?? fail() : undefined;
    const negated = this.take(/[ \t!]*/y).includes("!");
    const name = this.take(/[{}sydDpPnNgGhHxqQaicbtT:=]/y) || fail();
    const command: SedCommand = { name, from, to, negated, text: "", flags: "" };

    if ("aic".includes(name)) {
      this.take(/[ \t]*(?:\\\n?)?/y);
      const text = this.take(/(?:\\[^]|[^\\\n])*/y);
      command.text = text.replace(/\\([^])/g, (_, letter) => unescaped(letter));
    } else if ("btT:".includes(name)) command.text = this.take(/[^;\n}]*/y).trim();
    else if (name === "s" || name === "y") {
      const delimiter = this.take(/[^\\\n]/y);
      const source = this.until(delimiter, name === "s");
      command.text = this.until(delimiter, false);
      command.flags = name === "y" ? source : this.take(/[gpiImM\d]*/y);
      if (name === "s") command.pattern = this.pattern(source, command.flags);
      else if (source.length !== command.text.length || source.includes("\\")) fail();
    }
    this.take(/[ \t]*/y);
    return name === "{" || /^[;\n}#]?$/.test(this.script.charAt(this.#at)) ? command : fail();
  }

  address(): Address | undefined {
    const [first, step] = this.take(/\d+(?:~\d+)?/y).split("~");
    if (first) return { kind: "line", first: Number(first), step: Number(step) || undefined };
    if (this.take(/\$/y)) return { kind: "last" };
    const more = this.take(/\+\d+/y);
    if (more) return { kind: "more", lines: Number(more) };
    const delimiter = this.take(/\/|\\./y).at(-1);
    if (delimiter) {
      return { kind: "pattern", pattern: this.pattern(this.until(delimiter, true), this.take(/[IM]*/y)) };
    }
  }

  pattern(source: string, flags: string): Regex | undefined {
    const portable = source.replace(/\[\[:([<>]):\]\]/g, "\\$1");
    return source === "" ? undefined : new Regex(portable, this.syntax, flags.toLowerCase());
  }

  until(delimiter: string, isPattern: boolean): string {
    let text = "";
    for (;;) {
      const token = isPattern && this.take(/\[\^?\]?[^\]\n]{0,500}\]/y) || this.take(/\\?[^]/y) || fail();
      if (token === delimiter) return text;
      // In a basic pattern `\|` would be an alternative, but here it is the delimiter as plain text.
      text +=
        token === `\\${delimiter}` && (this.syntax === "basic" && delimiter === "|" || /\w/.test(delimiter))
          ? delimiter
          : token;
    }
  }
}
