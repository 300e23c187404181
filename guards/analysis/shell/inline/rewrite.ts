/**
 * Works out the files that a plain editing script leaves, in Python, JavaScript or Ruby. Where `Reader` gathers what
 * any script may touch, this is exact, and throws at the first thing that it does not understand.
 *
 *     s = open("a.go").read()
 *     open("a.go", "w").write(s.replace("Fee(2)", "Fee(2, false)"))
 */
import { asNumber, asText, callByName, type Datum, notUnderstood, type ScriptFiles } from "./text-calls.ts";
import type { ScriptLanguage, Token } from "./tokens.ts";

/** Statements that change no file. A failed `assert` would only mean that less is written. */
const IGNORED = /^(?:import|from|assert|print|puts|console)$/;
const OPENER = /^[([{]$/;
const CLOSER = /^[)\]}]$/;
const MAX_STEPS = 20_000;
const MAX_LENGTH = 8_000_000;

export class Rewriter {
  #at = 0;
  #steps = 0;
  readonly #variables = new Map<string, Datum>();

  constructor(readonly tokens: Token[], readonly language: ScriptLanguage, readonly files: ScriptFiles) {}

  run(from = 0, to = this.tokens.length): void {
    for (this.#at = from; this.#at < to;) {
      if (!this.#take("\n", ";")) this.#statement();
    }
  }

  #peek(offset = 0): string {
    const token = this.tokens[this.#at + offset];
    if (!token) return "\n";
    return token.kind === "name" || token.kind === "mark" ? token.text : "";
  }

  #take(...texts: string[]): string | undefined {
    const text = this.#peek();
    if (!texts.includes(text)) return undefined;
    this.#at++;
    return text;
  }

  #expect(...texts: string[]): void {
    this.#take(...texts) ?? notUnderstood();
  }

  #name(): string {
    const token = this.tokens[this.#at++];
    return token?.kind === "name" ? token.text : notUnderstood();
  }

  #statement(): void {
    const first = this.tokens[this.#at];
    if (this.#take("for")) return this.#loop(first);
    if (this.#take("if")) {
      const holds = this.#expression();
      return this.#block(first, typeof holds === "boolean" ? holds ? [() => {}] : [] : notUnderstood());
    }
    if (this.#take("with")) {
      const file = this.#expression();
      this.#expect("as");
      this.#variables.set(this.#name(), file);
      return this.#expect(":");
    }
    this.#take("const", "let", "var");
    if (IGNORED.test(this.#peek()) || this.#peek() === "{") return this.#skipStatement();
    if (this.#peek(1) === "=" || this.#peek(1) === "+=") {
      const name = this.#name();
      const adds = this.#take("=", "+=") === "+=";
      this.#skipLineBreaks();
      const value = this.#expression();
      this.#variables.set(name, adds ? add(this.#variables.get(name), value) : value);
    } else this.#expression();
    if (this.#peek() !== "}") this.#expect("\n", ";", ",");
  }

  #skipStatement(): void {
    for (let depth = 0; depth > 0 || !/^[\n;}]$/.test(this.#peek()); this.#at++) {
      if (this.#at >= this.tokens.length || /^(?:write|system|run|exec)/.test(this.#peek())) notUnderstood();
      depth += Number(OPENER.test(this.#peek())) - Number(CLOSER.test(this.#peek()));
    }
  }

  #skipLineBreaks(): void {
    while (this.#at < this.tokens.length && this.#take("\n"));
  }

  /** `for old, new in pairs:` and `for (const [old, now] of pairs) {`. */
  #loop(first: Token): void {
    const names: string[] = [];
    while (!this.#take("in", "of")) {
      if (!this.#take("(", ")", "[", "]", ",", "const", "let")) names.push(this.#name());
    }
    const items = this.#expression();
    this.#take(")");
    const bind = (item: Datum) => () => {
      const values = names.length === 1 ? [item] : Array.isArray(item) ? item : notUnderstood();
      names.forEach((name, index) => this.#variables.set(name, values[index]));
    };
    this.#block(first, Array.isArray(items) ? items.map(bind) : notUnderstood());
  }

  /** Runs the body of the statement that starts with `first`, once after each of `rounds`. */
  #block(first: Token, rounds: (() => void)[]): void {
    const isBraced = this.language === "javascript";
    this.#expect(isBraced ? "{" : ":");
    const start = this.#at;
    for (let depth = 0; this.#at < this.tokens.length; this.#at++) {
      const { indent = Infinity } = this.tokens[this.#at];
      if (depth === 0 && (isBraced ? this.#peek() === "}" : indent <= (first.indent ?? 0))) break;
      depth += Number(OPENER.test(this.#peek())) - Number(CLOSER.test(this.#peek()));
    }
    const end = this.#at;
    for (const prepare of rounds) {
      prepare();
      this.run(start, end);
    }
    this.#at = isBraced ? end + 1 : end;
  }

  #expression(): Datum {
    const left = this.#sum();
    const negated = this.#peek() === "not" && this.#take("not") !== undefined;
    const operator = this.#take("in", "==", "===", "!=", "!==");
    if (operator === undefined) return left;
    const right = this.#sum();
    return operator === "in"
      ? asText(right).includes(asText(left)) !== negated
      : (left === right) === (operator[0] === "=");
  }

  #sum(): Datum {
    let value = this.#postfix();
    for (let operator; (operator = this.#take("+", "-", "/"));) {
      this.#skipLineBreaks();
      const right = this.#postfix();
      if (operator === "/") value = `${asText(value)}/${asText(right)}`;
      else value = add(value, operator === "+" ? right : -asNumber(right));
    }
    return value;
  }

  #postfix(): Datum {
    let value = this.#primary();
    for (let mark; (mark = this.#take(".", "(", "["));) {
      const name = typeof value === "object" && "name" in value ? value.name : undefined;
      if (mark === "[") value = this.#slice(asText(value));
      else if (mark === "(") value = this.#call(name ?? notUnderstood(), []);
      else if (name !== undefined) value = { name: `${name}.${this.#name()}` };
      else {
        const method = `.${this.#name()}`;
        this.#expect("(");
        value = this.#call(method, [value]);
      }
    }
    return value;
  }

  #slice(text: string): string {
    const start = this.#peek() === ":" ? 0 : asNumber(this.#sum());
    this.#expect(":");
    const end = this.#peek() === "]" ? Infinity : asNumber(this.#sum());
    this.#expect("]");
    return text.slice(start, end);
  }

  #call(name: string, receiver: Datum[]): Datum {
    const keywords = new Map<string, Datum>();
    const args = [...receiver, ...this.#items(")", keywords)];
    return bounded(callByName(name, { args, keywords, language: this.language, files: this.files }));
  }

  #items(closer: string, keywords?: Map<string, Datum>): Datum[] {
    const items: Datum[] = [];
    for (this.#skipLineBreaks(); !this.#take(closer); this.#skipLineBreaks()) {
      if (keywords && this.#peek(1) === "=") {
        const name = this.#name();
        this.#at++;
        keywords.set(name, this.#expression());
      } else items.push(this.#expression());
      this.#skipLineBreaks();
      if (this.#peek() !== closer) this.#expect(",");
    }
    return items;
  }

  #primary(): Datum {
    const token = this.tokens[this.#at++];
    if (!token || this.#steps++ > MAX_STEPS) notUnderstood();
    const { kind, text, holes } = token;
    if (kind === "string") {
      if (!holes) return text;
      if (/\{\{|\}\}/.test(text)) notUnderstood();
      return bounded(text.replace(holes, (_, name: string) => asText(this.#variables.get(name))));
    }
    if (kind === "regex") {
      const flags = this.tokens[this.#at]?.kind === "name" ? this.#name() : "";
      // Ruby's `^` and `$` always match at each line, and its `m` is what others call `s`.
      return { source: text, flags: this.language === "ruby" ? `m${flags.replace("m", "s")}` : flags };
    }
    if (kind === "name") {
      return /^\d+$/.test(text) ? Number(text) : this.#variables.get(text) ?? { name: text };
    }
    if (kind !== "mark" || text !== "(" && text !== "[") notUnderstood();
    const items = this.#items(text === "(" ? ")" : "]");
    return text === "(" && items.length === 1 && this.#peek(-2) !== "," ? items[0] : items;
  }
}

function add(left: Datum, right: Datum): Datum {
  return typeof left === "number" ? left + asNumber(right) : bounded(asText(left) + asText(right));
}

function bounded(value: Datum): Datum {
  return typeof value === "string" && value.length > MAX_LENGTH ? notUnderstood() : value;
}
