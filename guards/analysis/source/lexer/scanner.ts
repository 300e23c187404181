/** Walks a text once and notes what is comment and what is string. Each language's forms are in syntax.ts. */
import { LIMITS } from "../../../shared/limits.ts";

export interface Span {
  start: number;
  /** One past the last character. */
  end: number;
}

/** Something that interrupts code: a comment, a literal, or a token that merely looks like the start of one. */
export interface Form {
  /** Has no capturing groups. Of two forms that open at one place, the earlier wins. */
  open: RegExp;
  /** Reads it, and gives the offset at which code goes on. */
  read(scanner: Scanner, at: number, opening: string): number;
}

/** How the inside of a string is written. */
export interface Quoting {
  close: string;
  /** The character that makes the next one literal. */
  escape?: string;
  /** Writing `close` twice makes it literal. */
  doubled?: boolean;
  /** An opening bracket that takes one more `close`, as in `%w(a (b))`. */
  nests?: string;
  /** What opens embedded code, which runs to the matching bracket. */
  hole?: string;
  /** Holes are format fields: `{{` is literal, and a colon ends the code. */
  fields?: boolean;
  /** An unclosed string ends with its line, so that one stray quote does not hide the rest of the file. */
  oneLine?: boolean;
}

const patterns = new Map<readonly Form[], { code: RegExp; hole: RegExp }>();

function patternsFor(forms: readonly Form[]): { code: RegExp; hole: RegExp } {
  const any = forms.map((form) => `(${form.open.source})`).join("|");
  const known = patterns.get(forms) ??
    { code: new RegExp(any, "gm"), hole: new RegExp(`${any}|[()[\\]{}:\\n]`, "gm") };
  patterns.set(forms, known);
  return known;
}

export class Scanner {
  readonly comments: Span[] = [];
  /** Whole literals, with their quotes and holes. */
  readonly strings: Span[] = [];
  /** The literal text inside strings, in order. */
  readonly prose: Span[] = [];
  /** Where what ends at an offset began, so that looking back can step over it. */
  readonly startOf = new Map<number, number>();
  /** A string ran to the end of the text, so what was meant as code may have been taken for its inside. */
  unclosed = false;
  /** Heredocs whose bodies begin once the current line ends. Each reads its body and gives its end. */
  private waiting: ((start: number) => number)[] = [];
  private waitingUntil = 0;
  private nesting = 0;
  private readonly patterns;

  constructor(readonly text: string, private readonly forms: readonly Form[]) {
    this.patterns = patternsFor(forms);
  }

  /** Reads code to the end of the text or, inside a string, to the character that ends the hole. */
  code(at: number, inside?: Pick<Quoting, "fields" | "oneLine">): number {
    const pattern = inside ? this.patterns.hole : this.patterns.code;
    for (let depth = 0;;) {
      pattern.lastIndex = at;
      const match = pattern.exec(this.text);
      if (this.waiting.length > 0 && (match?.index ?? Infinity) >= this.waitingUntil) {
        const start = Math.max(at, this.waitingUntil + 1);
        at = this.waiting.splice(0).reduce((from, read) => read(from), start);
        continue;
      }
      if (!match) return this.text.length;
      const [found] = match;
      const form = this.forms[match.indexOf(found, 1) - 1];
      at = form ? form.read(this, match.index, found) : match.index + 1;
      if (form) continue;
      if ("([{".includes(found)) depth++;
      else if (depth > 0) depth -= Number(")]}".includes(found));
      else if (found === ":" ? inside?.fields : found !== "\n" || inside?.oneLine) return match.index;
    }
  }

  /** Reads code embedded in a string. Past the nesting limit it counts as text. */
  hole(at: number, quoting: Pick<Quoting, "fields" | "oneLine"> = {}): number {
    if (this.nesting >= LIMITS.nesting) return at;
    this.nesting++;
    const end = this.code(at, quoting);
    this.nesting--;
    return end;
  }

  comment(start: number, end: number): number {
    this.comments.push({ start, end });
    this.startOf.set(end, start);
    return end;
  }

  /** A literal that holds no code, with the lengths of its delimiters. */
  plain(start: number, end: number, opening = 0, closing = 0): number {
    this.prose.push({ start: start + opening, end: end - closing });
    this.strings.push({ start, end });
    this.startOf.set(end, start);
    return end;
  }

  /** Reads the string whose opening delimiter runs from `start` to `body`. */
  string(start: number, body: number, quoting: Quoting, limit = this.text.length): number {
    const { text } = this;
    const { close, escape, doubled, nests, hole, fields, oneLine } = quoting;
    const literal = { start, end: limit };
    this.strings.push(literal);
    let [from, at, depth, closed] = [body, body, 0, false];
    while (at < limit && !closed) {
      const char = text[at];
      if (char === "\n" && oneLine) break;
      if (char === escape) at += fields && text[at + 1] === hole ? 1 : 2;
      else if (char === close[0] && text.startsWith(close, at)) {
        if (doubled && text[at + 1] === close) at += 2;
        else if (depth-- > 0) at++;
        else closed = true;
      } else if (char === hole?.[0] && text.startsWith(hole, at)) {
        at += hole.length;
        if (fields && text[at] === char) at++;
        else {
          this.prose.push({ start: from, end: at });
          from = at = this.hole(at, quoting);
          // The brace that ends a hole does not end `%r{…}` as well.
          if (text[at] === "}") at++;
        }
      } else {
        if (char === nests) depth++;
        at++;
      }
    }
    at = Math.min(at, text.length);
    if (at === text.length && close && !oneLine) this.unclosed = true;
    this.prose.push({ start: from, end: at });
    literal.end = closed ? at + close.length : at;
    this.startOf.set(literal.end, start);
    return literal.end;
  }

  afterThisLine(at: number, read: (start: number) => number): void {
    if (this.waiting.length === 0) this.waitingUntil = this.find("\n", at);
    this.waiting.push(read);
  }

  /** The next occurrence, or the end of the text. */
  find(needle: string, from: number): number {
    const at = this.text.indexOf(needle, from);
    return at < 0 ? this.text.length : at;
  }

  /** The same for a global pattern, giving both ends of the match. */
  search(pattern: RegExp, from: number): Span {
    pattern.lastIndex = from;
    const start = pattern.exec(this.text)?.index;
    return {
      start: start ?? this.text.length,
      end: start === undefined ? this.text.length : pattern.lastIndex,
    };
  }

  /** Where the last token before the one being read ends, looking back past spaces and comments. */
  previousEnd(at: number): number {
    for (let last = this.comments.length - 1;;) {
      if (this.comments[last]?.end === at) at = this.comments[last--].start;
      else if (at > 0 && this.text[at - 1] <= " ") at--;
      else return at;
    }
  }

  wordBefore(end: number): string {
    let start = end;
    while (start > 0 && end - start < 16 && /[\w$.@\x80-\uffff]/.test(this.text[start - 1])) start--;
    return this.text.slice(start, end);
  }
}
