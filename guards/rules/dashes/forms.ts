/** The long dashes, and the ways to write them. */
import { multisetDifference } from "../../shared/collections.ts";

export interface Dash {
  name: string;
  /** How it is written, when not as itself. */
  disguise?: string;
  offset: number;
  end: number;
}

const DASHES: [code: number, name: string, ...aliases: string[]][] = [
  [0x2012, "a figure dash", "figure dash"],
  [0x2013, "an en dash", "en dash", "ndash", "150"],
  [0x2014, "an em dash", "em dash", "mdash", "151"],
  [0x2015, "a horizontal bar", "horizontal bar", "horbar"],
  [0x2e3a, "a two-em dash", "two-em dash"],
  [0x2e3b, "a three-em dash", "three-em dash"],
  [0xfe31, "a vertical em dash", "presentation form for vertical em dash"],
  [0xfe32, "a vertical en dash", "presentation form for vertical en dash"],
];

/** Calls and casts that turn a number into a character. */
const TO_CHARACTER = String
  .raw`(?:\b(?:\w{0,3}chr|n?char|fromCharCode|fromCodePoint|toChars|from_u32|ConvertFromUtf32|rune|string)\( ?|[[(]char[\])] ?)`;

function spellings(code: number, aliases: string[]): string[] {
  const hex = code.toString(16);
  const bytes = [...new TextEncoder().encode(String.fromCodePoint(code))];
  const number = `(?:0x0{0,4}${hex}|${code})`;
  return [
    String.fromCodePoint(code),
    String.raw`&#(?:x0{0,4}${hex}(?![\da-f])|0{0,4}${code}(?!\d));?`,
    ...aliases.map((alias) => String.raw`&#?${alias};|\\N\{${alias}\}`),
    String.raw`\\u(?:0000)?${hex}|[\\\x60](?:[ux]\{|N\{U\+)0{0,4}${hex}\}`,
    // CSS, whose escape looks like a Windows folder named after a year unless it opens a word.
    String.raw`(?<![\w:\\])\\(?:00${hex}|0?${hex}(?![\da-f]|\\[g-z]))`,
    bytes.map((byte) => String.raw`\\{1,2}(?:x${byte.toString(16)}|0?${byte.toString(8)})`).join(""),
    String.raw`${TO_CHARACTER}${number}\b|\b${number}\.(?:chr|toChar)\b`,
  ];
}

const ANY_DASH = new RegExp(
  DASHES.map(([code, , ...aliases]) => `(${spellings(code, aliases).join("|")})`).join("|"),
  "gi",
);

/** A message shows a few, and one is enough to refuse. */
const MAX_REPORTED = 100;

export function firstDash(text: string): Dash | undefined {
  const [match] = text.matchAll(ANY_DASH);
  return match && dashOf(match);
}

/** A dash is an old one while it keeps its form and the word on one of its sides. */
export function newDashes(before: string, after: string, checkDeadline: () => void): Dash[] {
  const placed = (text: string, most = Infinity) => {
    const dashes = [];
    for (const match of text.matchAll(ANY_DASH)) {
      checkDeadline();
      if (dashes.push(withNeighbours(dashOf(match), text)) >= most) break;
    }
    return dashes;
  };
  const old = placed(before);
  const now = placed(after, old.length + MAX_REPORTED);
  const newOnLeft = multisetDifference(old, now, ({ left }) => left);
  const vacated = multisetDifference(now, old, ({ left }) => left);
  return multisetDifference(vacated, newOnLeft, ({ right }) => right);
}

function dashOf(match: RegExpExecArray): Dash {
  const [form, ...groups] = match;
  const [code, name] = DASHES[groups.indexOf(form)];
  return {
    name: `${name} (U+${code.toString(16).toUpperCase()})`,
    disguise: form.length > 1 ? form : undefined,
    offset: match.index,
    end: match.index + form.length,
  };
}

function withNeighbours(dash: Dash, text: string): Dash & { left: string; right: string } {
  const form = text.slice(dash.offset, dash.end);
  const left = text.slice(Math.max(0, dash.offset - 40), dash.offset).trim().split(/\s+/).at(-1);
  const [right] = text.slice(dash.end, dash.end + 40).trim().split(/\s+/);
  return { ...dash, left: left + form, right: form + right };
}
