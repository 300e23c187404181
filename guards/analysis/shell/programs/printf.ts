/** `printf`, and the backslash escapes that it shares with `echo -e`. */
import { UNKNOWN } from "../../../shared/text.ts";
import { lookUp } from "../../../shared/values.ts";
import type { Program } from "../state.ts";
import { literal } from "../streams.ts";

const ESCAPES: Record<string, string> = {
  n: "\n",
  t: "\t",
  r: "\r",
  a: "\x07",
  b: "\b",
  f: "\f",
  v: "\v",
  e: "\x1b",
  "\\": "\\",
};

/** A NUL becomes a line break, as everywhere in a stream. */
export function decodeEscapes(text: string): string {
  return text.replace(
    /\\(?:x([\da-fA-F]{1,2})|u([\da-fA-F]{4})|(0?[0-7]{1,3})|([^]))/g,
    (whole, byte, unit, octal, letter) => {
      if (letter !== undefined) return lookUp(ESCAPES, letter) ?? whole;
      return String.fromCharCode((octal ? parseInt(octal, 8) : parseInt(byte ?? unit, 16)) || 10);
    },
  );
}

export const programs: Record<string, Program> = {
  printf({ args, scope, analysis }) {
    const variable = args[0] === "-v" ? args[1] : undefined;
    const dashes = args[0] === "--" ? 1 : 0;
    const [format = "", ...values] = args.slice(variable ? 2 : dashes);
    const parts = format.split(/(%[-+ #0]{0,5}\d{0,3}(?:\.\d{0,3})?[^])/);
    let text = "";
    let next = 0;
    do {
      analysis.disk.spend(Math.ceil(format.length / 1024));
      for (const [index, part] of parts.entries()) {
        if (index % 2 === 0) {
          text += decodeEscapes(part.replace(/\\([\\"'])/g, (all, mark) => mark === "\\" ? all : mark));
        } else text += part === "%%" ? "%" : convert(part, values[next++] ?? "");
      }
    } while (next > 0 && next < values.length);
    if (!variable) return literal(text);
    scope.variables.set(variable, [text]);
  },
};

function convert(directive: string, value: string): string {
  const [, left, width, type] = /^%(-?)([1-9]\d*)?([sbdi])$/.exec(directive) ?? [];
  if (!type || /[di]/.test(type) && !/^-?\d+$/.test(value)) return UNKNOWN + value;
  const text = type === "b" ? decodeEscapes(value) : value;
  return left ? text.padEnd(Number(width ?? 0)) : text.padStart(Number(width ?? 0));
}
