/**
 * Goes through an inline script in any of the common languages, working out the strings that its calls are given.
 * It knows expressions, assignments, loops and parameters, and steps over whatever else it meets.
 */
import { unknown } from "../state.ts";
import type { ScriptLanguage, Token } from "./tokens.ts";

export interface Value {
  /** The texts that it may be. A list has those of all its items. */
  texts: string[];
  items?: Value[];
  /** How it was reached, such as `os.path.join`. */
  name?: string;
}

export interface CallSite {
  /**
   * The dotted name. It starts with a dot when it is reached from a value that has none.
   * Reading a property ends in `?`, and indexing in `[]`.
   */
  name: string;
  receiver?: Value;
  args: Value[];
  keywords: ReadonlyMap<string, Value>;
}

export const NOT_KNOWN: Value = { texts: [unknown("$_")] };

const NO_KEYWORDS: ReadonlyMap<string, Value> = new Map();
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
/** Deeper brackets are stepped over. */
const MAX_DEPTH = 100;
/** The most texts that joining two values may give. */
const MAX_TEXTS = 5000;
const MAX_CHARS = 4096;

export function combine(values: Value[], join: (left: string, right: string) => string): Value {
  return values.slice(1).reduce((left, right) => {
    if (left.texts.length * right.texts.length > MAX_TEXTS) return NOT_KNOWN;
    return { texts: left.texts.flatMap((a) => right.texts.map((b) => join(a, b).slice(0, MAX_CHARS))) };
  }, values[0] ?? NOT_KNOWN);
}

export function joinSegments(left: string, right: string): string {
  return right.startsWith("/") ? right : `${left}/${right}`;
}

/** For `p = "a" + ".py"; os.remove(p)`, it reports a call of `os.remove` whose argument has the text `a.py`. */
export class Reader {
  #at = 0;
  #depth = 0;
  /** What each function was called with. A second reading binds its parameters to that. */
  readonly #given = new Map<string, Value[][]>();
  #onCall: (call: CallSite) => Value | undefined = () => undefined;

  constructor(
    readonly tokens: Token[],
    readonly language: ScriptLanguage,
    readonly variables: Map<string, Value>,
  ) {}

  /** Calls `onCall` for each call in the script. It returns the value of that call, if it knows it. */
  read(onCall: (call: CallSite) => Value | undefined): void {
    this.#onCall = onCall;
    this.#at = 0;
    this.#sequence(undefined, false);
  }

  /** The text of an upcoming token, if that is an identifier or punctuation. */
  #peek(offset = 0): string {
    const token = this.tokens[this.#at + offset];
    return token?.kind === "name" || token?.kind === "mark" ? token.text : "";
  }

  #isName(offset = 0): boolean {
    return this.tokens[this.#at + offset]?.kind === "name";
  }

  /** Reads up to the closer, and gives the values between the commas. */
  #sequence(closer: string | undefined, isArguments: boolean): Pick<CallSite, "args" | "keywords"> {
    const args: Value[] = [];
    const keywords = new Map<string, Value>();
    let filled = false;
    this.#depth++;
    while (this.#at < this.tokens.length && this.#peek() !== closer) {
      const word = this.#peek();
      if (closer === "\n" && /^(?:[;)}]|if|unless|or|and|for)$/.test(word)) break;
      if (/^[,\n)\]}]$/.test(word)) {
        filled &&= word !== ",";
        this.#at++;
      } else if (this.#isName() && (this.#peek(1) === "=" || this.#peek(1) === ":" && closer)) {
        const assigns = this.#peek(1) === "=" && !(isArguments && this.language === "python");
        this.#at += 2;
        (assigns ? this.variables : keywords).set(word, this.#expression());
      } else if (!this.#binding()) {
        const value = this.#expression();
        if (!filled) args.push(value);
        filled = true;
      }
    }
    if (closer !== "\n") this.#at++;
    this.#depth--;
    return { args, keywords };
  }

  /** `for x in …`, `for (const x of …)`, `import a as x` and `def f(x)`. */
  #binding(): boolean {
    if (
      this.#isName() && /^(?:in|of)$/.test(this.#peek(1)) && /^(?:for|const|let|var)$/.test(this.#peek(-1))
    ) {
      const name = this.#peek();
      this.#at += 2;
      this.variables.set(name, { texts: this.#expression().texts });
      return true;
    }
    if (this.#isName() && this.#peek(1) === "as" && this.#isName(2)) {
      this.variables.set(this.#peek(2), { ...NOT_KNOWN, name: this.#peek() });
      this.#at += 3;
      return true;
    }
    if (!/^(?:def|function)$/.test(this.#peek()) || this.#peek(2) !== "(") return false;
    const calls = this.#given.get(this.#peek(1)) ?? [];
    let position = 0;
    for (this.#at += 3; this.#at < this.tokens.length && this.#peek(-1) !== ")"; this.#at++) {
      if (this.#peek() === ",") position++;
      if (!this.#isName() || !/^[(,]$/.test(this.#peek(-1))) continue;
      const texts = [...new Set(calls.flatMap((args) => args[position]?.texts ?? []))];
      this.variables.set(this.#peek(), texts.length > 0 ? { texts } : NOT_KNOWN);
    }
    return true;
  }

  #expression(): Value {
    const concatenates = this.language === "php" || this.language === "perl" ? "." : "+";
    let value = this.#postfix();
    while ([concatenates, "/", "%"].includes(this.#peek())) {
      const operator = this.#peek();
      this.#at++;
      const right = this.#postfix();
      value = combine([value, right], (a, b) => {
        if (operator === "/") return joinSegments(a, b);
        return operator === "%" ? a.replace(/%[sd]/, () => b) : a + b;
      });
    }
    return value;
  }

  #postfix(): Value {
    let value = this.#primary();
    let receiver: Value | undefined;
    const dots = this.language === "php" || this.language === "perl" ? ["::"] : [".", "::"];
    while (this.#depth < MAX_DEPTH) {
      const word = this.#peek();
      const { name } = value;
      if (dots.includes(word) && this.#isName(1)) {
        receiver = value;
        value = this.#named(`${name?.slice(-100) ?? ""}.${this.#peek(1)}`, receiver);
        this.#at += 2;
        if (/\.(?:forEach|each|map)$/.test(value.name!)) this.#bindItem(receiver);
      } else if (word === "[" || word === "{" && name === "$ENV") {
        this.#at++;
        const [index] = this.#sequence(CLOSERS[word], false).args;
        const key = index?.name ?? index?.texts[0] ?? "";
        value = value.items?.[Number(key)] ??
          this.#onCall({ name: `${name}[]`, args: [{ texts: [key] }], keywords: NO_KEYWORDS }) ??
          NOT_KNOWN;
      } else if (name !== undefined && (word === "(" || this.#startsBareArguments(name))) {
        if (word === "(") this.#at++;
        const given = this.#sequence(word === "(" ? ")" : "\n", true);
        if (!this.#given.has(name)) this.#given.set(name, []);
        this.#given.get(name)!.push(given.args);
        value = this.#onCall({ name, receiver, ...given }) ?? NOT_KNOWN;
      } else break;
    }
    return value;
  }

  /** Ruby and Perl need no parentheses around arguments. */
  #startsBareArguments(name: string): boolean {
    if (
      this.language !== "ruby" && this.language !== "perl" || /^(?:my|if|unless|do|for|return)$/.test(name)
    ) return false;
    return this.tokens[this.#at]?.kind === "string" ||
      this.#isName() && /^(?:\$.*|[A-Z]\w*|glob)$/.test(this.#peek()) ||
      this.#isName() && this.variables.has(this.#peek());
  }

  /** In `items.forEach(x => …)` and `items.each { |x| … }`, the first name stands for each item. */
  #bindItem({ texts }: Value): void {
    const offset = [1, 2, 3, 4].find((at) =>
      this.#isName(at) && !/^(?:do|async|function)$/.test(this.#peek(at))
    );
    if (offset) this.variables.set(this.#peek(offset), { texts });
  }

  /** A name may be a variable, or a property with a known value. */
  #named(name: string, receiver?: Value): Value {
    const known = this.variables.get(name) ??
      this.#onCall({ name: `${name}?`, receiver, args: [], keywords: NO_KEYWORDS });
    return { texts: (known ?? NOT_KNOWN).texts, items: known?.items, name: known?.name ?? name };
  }

  #primary(): Value {
    const token = this.tokens[this.#at];
    if (!token || /^[)\]}]$/.test(this.#peek())) return NOT_KNOWN;
    this.#at++;
    if (token.kind === "name") {
      // Keywords are not called, whatever follows them.
      return /^(?:await|new|return|in|for|if|not|and|or|with|async)$/.test(token.text)
        ? NOT_KNOWN
        : this.#named(token.text);
    }
    if (token.kind === "string") return this.#interpolated(token);
    if (token.kind === "command") {
      return this.#onCall({ name: "system", args: [this.#interpolated(token)], keywords: NO_KEYWORDS }) ??
        NOT_KNOWN;
    }
    if (token.kind === "regex" || !(token.text in CLOSERS) || this.#depth >= MAX_DEPTH) return NOT_KNOWN;

    const { args, keywords } = this.#sequence(CLOSERS[token.text], false);
    // An object stands for its keys, so that `{ recursive: true }` can be recognised.
    if (token.text === "{") {
      return {
        texts: NOT_KNOWN.texts,
        items: [...keywords.keys()].map((name) => ({ ...keywords.get(name)!, name })),
      };
    }
    return token.text === "(" && args.length === 1
      ? args[0]
      : { texts: args.flatMap(({ texts }) => texts), items: args };
  }

  #interpolated({ text, holes }: Token): Value {
    if (!holes || text.length > MAX_CHARS) return { texts: [text] };
    const parts: Value[] = [];
    let copied = 0;
    for (const { 0: whole, 1: first, 2: second, index } of text.matchAll(holes)) {
      parts.push({ texts: [text.slice(copied, index)] }, this.#named((first ?? second).trim()));
      copied = index + whole.length;
    }
    return combine([...parts, { texts: [text.slice(copied)] }], (a, b) => a + b);
  }
}
