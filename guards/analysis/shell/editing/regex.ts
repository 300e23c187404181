/**
 * Regular expressions as sed, grep and Perl write them. They come from the agent, and the runtime's own engine
 * cannot be stopped, so this one counts its steps and throws when a pattern is too slow or too exotic.
 */
import { lookUp } from "../../../shared/values.ts";
import { bracketMatcher } from "../words/wildcards.ts";

export type Syntax = "basic" | "extended" | "perl";

export interface RegexMatch {
  start: number;
  end: number;
  /** The whole match first. */
  groups: (string | undefined)[];
}

/**
 * Matches one part of a pattern at an offset, then calls `rest` with the offset after it.
 * Backtracks if that fails.
 */
type Step = (at: number, rest: (at: number) => boolean) => boolean;
type CharacterTest = (character: string) => boolean;

const STEPS = 2_000_000;
const STEPS_PER_CHARACTER = 40;

/** A bracket expression, a count, an escape, or one character. */
const TOKENS: Record<Syntax, RegExp> = {
  basic: /\[\^?\]?(?:\[:\w{1,8}:\]|[^\]]){0,500}\]|\\\{[\d,]{1,9}\\\}|\\x[\da-fA-F]{2}|\\[^]|[^]/g,
  extended: /\[\^?\]?(?:\[:\w{1,8}:\]|[^\]]){0,500}\]|\{[\d,]{1,9}\}|\\x[\da-fA-F]{2}|\\[^]|[^]/g,
  perl: /\[\^?\]?(?:\[:\w{1,8}:\]|\\.|[^\]\\]){0,500}\]|\{[\d,]{1,9}\}|\(\?[:=!]|\\x[\da-fA-F]{2}|\\[^]|[^]/g,
};
const CONTROLS: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** In basic syntax, `a\(b*\)` finds the groups `abb` and `bb` in the text `xabb`. */
export class Regex {
  readonly #tokens: string[];
  readonly #root: Step;
  #next = 0;
  #groupCount = 0;
  #groups: (string | undefined)[] = [];
  #text = "";
  #steps = STEPS;

  /** The flags are `i`, `m` and `s`. */
  constructor(source: string, readonly syntax: Syntax, readonly flags = "") {
    const tokens = source.match(TOKENS[syntax]) ?? [];
    this.#tokens = syntax === "basic" ? tokens.map(asExtended) : tokens;
    this.#root = this.#choice();
    if (this.#next < tokens.length) throw new SyntaxError("unmatched parenthesis");
  }

  find(text: string, from = 0): RegexMatch | undefined {
    this.#text = text;
    if (from === 0) this.#steps += STEPS_PER_CHARACTER * text.length;
    this.#groups = [];
    let end = 0;
    const accept = (at: number) => {
      end = at;
      return true;
    };
    for (let start = from; start <= text.length; start++) {
      if (this.#root(start, accept)) {
        return { start, end, groups: [text.slice(start, end), ...this.#groups.slice(1)] };
      }
    }
  }

  /** Replaces each match for which `replacement` gives a text. Matches are counted from 1. */
  replace(text: string, replacement: (match: RegexMatch, count: number) => string | undefined): string {
    let result = "";
    let copied = 0;
    let count = 0;
    let lastEnd = -1;
    for (let match = this.find(text); match; match = this.find(text, Math.max(match.end, match.start + 1))) {
      if (match.end === lastEnd && this.syntax !== "perl") continue;
      const added = replacement(match, ++count);
      lastEnd = match.end;
      if (added === undefined) continue;
      this.#spend(added.length);
      result += text.slice(copied, match.start) + added;
      copied = match.end;
    }
    return result + text.slice(copied);
  }

  #spend(steps: number): void {
    this.#steps -= steps;
    if (this.#steps < 0) throw new RangeError("the pattern is too slow");
  }

  #choice(): Step {
    const choices = [this.#sequence()];
    while (this.#tokens[this.#next] === "|" && ++this.#next) choices.push(this.#sequence());
    return choices.length === 1 ? choices[0] : (at, rest) => choices.some((choice) => choice(at, rest));
  }

  #sequence(): Step {
    const steps: Step[] = [];
    while (!["|", ")", undefined].includes(this.#tokens[this.#next])) steps.push(this.#repeated());
    return steps.reduceRight<Step>(
      (after, step) => (at, rest) => step(at, (next) => after(next, rest)),
      (at, rest) => rest(at),
    );
  }

  #repeated(): Step {
    const token = this.#tokens[this.#next++];
    const test = this.#characterTest(token);
    const atom = test ? undefined : this.#atom(token);
    const bounds = token === "^" ? undefined : boundsOf(this.#tokens[this.#next] ?? "");
    if (bounds) this.#next++;
    const lazy = bounds && this.syntax === "perl" && this.#tokens[this.#next] === "?" && ++this.#next > 0;
    const [min, max] = bounds ?? [1, 1];

    if (test) {
      return (at, rest) => {
        let count = 0;
        const grows = () =>
          count < max && at + count < this.#text.length && test(this.#text[at + count]) && ++count > 0;
        do this.#spend(1); while (!(lazy && count >= min) && grows());
        for (; count >= min; lazy || count--) {
          this.#spend(1);
          if (rest(at + count)) return true;
          if (lazy && !grows()) break;
        }
        return false;
      };
    }
    const again = (at: number, count: number, rest: (at: number) => boolean): boolean => {
      this.#spend(1);
      const more = () =>
        count < max && atom!(at, (next) => (next > at || count < min) && again(next, count + 1, rest));
      if (count < min) return more();
      return lazy ? rest(at) || more() : more() || rest(at);
    };
    return (at, rest) => again(at, 0, rest);
  }

  #characterTest(token: string): CharacterTest | undefined {
    const fold = this.flags.includes("i");
    if (token === ".") {
      return (character) => character !== "\n" || this.syntax !== "perl" || this.flags.includes("s");
    }
    if (/^\[.|^\\[wWsS]/.test(token) || this.syntax === "perl" && /^\\[dD]/.test(token)) {
      const source = this.syntax === "perl" || token[0] !== "["
        ? token
        : token.replace(/\\(?![nt])/g, "\\\\");
      const set = bracketMatcher(token[0] === "[" ? source : `[${source}]`, fold ? "i" : "");
      if (!set) throw new SyntaxError("invalid bracket expression");
      return (character) => set.test(character);
    }
    if (/^(?:[(^$]|\\[1-9bBAz]|\\[<>]$)/.test(token) && !this.#isLiteral(token)) return undefined;
    const text = literalOf(token);
    return fold
      ? (character) => character.toLowerCase() === text.toLowerCase()
      : (character) => character === text;
  }

  /** In a basic expression, `^` and `$` only anchor at the ends. */
  #isLiteral(token: string): boolean {
    if (this.syntax === "perl") return token === "\\<" || token === "\\>";
    if (this.syntax !== "basic") return false;
    if (token === "^") return !["(", "|", undefined].includes(this.#tokens[this.#next - 2]);
    return token === "$" && ![")", "|", undefined].includes(this.#tokens[this.#next]);
  }

  #atom(token: string): Step {
    if (token[0] === "(") return this.#group(token);
    if (/^\\\d/.test(token)) {
      return (at, rest) => {
        const text = this.#groups[Number(token[1])] ?? "";
        this.#spend(text.length);
        return this.#text.startsWith(text, at) && rest(at + text.length);
      };
    }
    const lines = this.flags.includes("m");
    const isWord = (at: number) => /\w/.test(this.#text[at] ?? "");
    const atEnd = (at: number) => at === this.#text.length;
    const anchors: Record<string, (at: number) => boolean> = {
      "^": (at) => at === 0 || lines && this.#text[at - 1] === "\n" && !atEnd(at),
      "$": (at) => atEnd(at) || this.#text[at] === "\n" && (lines || this.syntax === "perl" && atEnd(at + 1)),
      "\\A": (at) => at === 0,
      "\\z": atEnd,
      "\\b": (at) => isWord(at - 1) !== isWord(at),
      "\\B": (at) => isWord(at - 1) === isWord(at),
      "\\<": (at) => !isWord(at - 1) && isWord(at),
      "\\>": (at) => isWord(at - 1) && !isWord(at),
    };
    return (at, rest) => anchors[token](at) && rest(at);
  }

  #group(opener: string): Step {
    const index = opener === "(" ? ++this.#groupCount : 0;
    const inner = this.#choice();
    if (this.#tokens[this.#next++] !== ")") throw new SyntaxError("unmatched parenthesis");
    if (opener === "(?:") return inner;
    if (index === 0) return (at, rest) => inner(at, () => true) === (opener === "(?=") && rest(at);
    return (at, rest) =>
      inner(at, (end) => {
        const outer = this.#groups[index];
        this.#groups[index] = this.#text.slice(at, end);
        if (rest(end)) return true;
        this.#groups[index] = outer;
        return false;
      });
  }
}

/**
 * Translates a token of basic syntax, where `\(` opens a group and `(` is literal, to extended syntax,
 * the reverse.
 */
function asExtended(token: string, index: number, tokens: string[]): string {
  if (token === "*" && ["^", "\\(", undefined].includes(tokens[index - 1])) return "\\*";
  if (/^[()|+?]$/.test(token)) return `\\${token}`;
  return /^\\(?:[()|+?]|\{.)/.test(token) ? token.replaceAll("\\", "") : token;
}

function boundsOf(token: string): [min: number, max: number] | undefined {
  if (/^[*+?]$/.test(token)) return [token === "+" ? 1 : 0, token === "?" ? 1 : Infinity];
  const [, min, comma, max] = /^\{(?=[\d,])(\d*)(,?)(\d*)\}$/.exec(token) ?? [];
  return min === undefined ? undefined : [Number(min), comma ? Number(max || Infinity) : Number(min)];
}

function literalOf(token: string): string {
  if (/^\\x../.test(token)) return String.fromCharCode(parseInt(token.slice(2), 16));
  const text = token[0] === "\\" ? lookUp(CONTROLS, token[1]) ?? token.slice(1) : token;
  if (text.length !== 1 || /^[*+?]$/.test(token) || token[0] === "\\" && /[A-Za-z]/.test(text)) {
    throw new SyntaxError(`unsupported: ${token}`);
  }
  return text;
}
