/** What a JavaScript expression holds, as far as literals and constants tell without running it. */
import { type Block, blockAt } from "./blocks.ts";
import { itemsIn, skipSpace, skipSpaceBack, stepOver } from "./spans.ts";
import type { Source, Span } from "./lexer/tokenize.ts";

/** Every value that is possible: more than one after a `?:`. */
export type Known<Value> = Value[] | "missing" | "undetermined";

/** How many constants, spreads and branches are followed for one answer. */
const MAX_STEPS = 200;

export class Constants {
  /** Where each variable's value starts, by the block that declares it. */
  private readonly declared = new Map<string, Map<Block | undefined, number>>();
  private readonly reassigned = new Set<string>();
  private steps = 0;

  constructor(private readonly source: Source) {
    const assignment = /(?<![\w$.])((?:const|let|var) +)?([\w$]+)(?:\.[\w$]+)? *=(?![=>])/g;
    for (const { 0: found, 1: keyword, 2: name, index } of source.code.matchAll(assignment)) {
      if (!keyword) this.reassigned.add(name);
      else {
        const places = this.declared.get(name) ?? new Map();
        this.declared.set(name, places.set(blockAt(source, index), index + found.length));
      }
    }
  }

  /** Every string that an object's own field can hold. */
  stringsOf(object: Span, key: string): Known<string> {
    this.steps = 0;
    const values = this.field(object, key);
    if (typeof values === "string") return values;
    const literals = values.flatMap((value) => this.resolve(value)).map((value) =>
      value && this.literal(value)
    );
    return literals.every((literal) => literal !== undefined) ? literals : "undetermined";
  }

  /** The expressions that an object's own field can hold. */
  private field(object: Span, key: string): Known<Span> {
    const found = this.resolve(object).map((literal) =>
      literal ? this.fieldOfLiteral(literal, key) : "undetermined"
    );
    return found.find((values) => typeof values === "string") ?? found.flat() as Span[];
  }

  private fieldOfLiteral(object: Span, key: string): Known<Span> {
    const { source } = this;
    if (source.code[object.start] !== "{") return "undetermined";
    let unreadSpread = false;
    for (const { start, end } of itemsIn(source, object.start).reverse()) {
      const entry = source.uncommented.slice(start, Math.min(end, start + 200));
      if (entry.startsWith("...")) {
        const spread = this.field({ start: start + 3, end }, key);
        if (typeof spread !== "string") return spread;
        unreadSpread ||= spread === "undetermined";
        continue;
      }
      const named = /^\[?["'`]?([\w$-]+)["'`]?\]?\s*(:|$)/.exec(entry);
      if (named?.[1] !== key) continue;
      // What is spread after the field may replace it.
      return unreadSpread ? "undetermined" : [{ start: named[2] ? start + named[0].length : start, end }];
    }
    return unreadSpread ? "undetermined" : "missing";
  }

  /** Follows names, fields and conditionals down to literals. Undefined stands for one that cannot be followed. */
  private resolve(span: Span): (Span | undefined)[] {
    const { source } = this;
    const [start, end] = [skipSpace(source.code, span.start), skipSpaceBack(source.code, span.end)];
    if (++this.steps > MAX_STEPS || start >= end) return [undefined];
    const code = this.codeOf({ start, end });
    const wrapper = /^(?:Object\.freeze)?\(/.exec(code)?.[0];
    if (wrapper && source.partner(start + wrapper.length - 1) === end - 1) {
      return this.resolve({ start: start + wrapper.length, end: end - 1 });
    }
    if (stepOver(source, start) === end && /^[{"'`]/.test(code)) return [{ start, end }];
    const branches = this.branches(start, end);
    if (branches) return branches.flatMap((branch) => this.resolve(branch));
    if (/^[\w$]+$/.test(code)) {
      const value = this.valueOf(code, start);
      return value ? this.resolve(value) : [undefined];
    }
    const key = /^[\w$.]+\.([\w$]+)$/.exec(code)?.[1];
    const values = key ? this.field({ start, end: end - key.length - 1 }, key) : "undetermined";
    return typeof values === "string" ? [undefined] : values.flatMap((value) => this.resolve(value));
  }

  private branches(start: number, end: number): Span[] | undefined {
    const { code } = this.source;
    for (let [at, question, depth] = [start, -1, 0]; at < end; at = stepOver(this.source, at)) {
      if (code[at] === "?" && !/[?.]/.test(code[at + 1]) && code[at - 1] !== "?" && depth++ === 0) {
        question = at;
      }
      if (code[at] === ":" && --depth === 0) {
        return [{ start: question + 1, end: at }, { start: at + 1, end }];
      }
    }
  }

  private valueOf(name: string, usedAt: number): Span | undefined {
    const { source } = this;
    const places = this.reassigned.has(name) ? undefined : this.declared.get(name);
    let block = blockAt(source, usedAt);
    for (; block && !places?.has(block); block = block.parent) {
      const parameters = /\(([^()]*)\)\s*(?:=>)?$|([\w$]+)\s*=>$/.exec(block.head.slice(-200));
      const isFunction = /=>$|\bfunction\b|^for\b/.test(block.head);
      if (isFunction && (parameters?.[1] ?? parameters?.[2])?.split(/[^\w$]+/).includes(name)) {
        return undefined;
      }
    }
    const declaredAt = places?.get(block);
    if (declaredAt === undefined) return undefined;
    const start = skipSpace(source.code, declaredAt);
    let end = start;
    while (end < source.code.length && !";,)}".includes(source.code[end])) {
      const next = skipSpace(source.code, end);
      if (
        source.code.slice(end, next).includes("\n") &&
        !/[?:.|&+]/.test(source.code[next] + source.code[end - 1])
      ) break;
      end = next > end ? next : stepOver(source, end);
    }
    return { start, end };
  }

  private literal({ start, end }: Span): string | undefined {
    const text = this.source.text.slice(start, end);
    return /^["'`]/.test(text) && !text.includes("${") ? text.slice(1, -1) : undefined;
  }

  private codeOf({ start, end }: Span): string {
    return this.source.code.slice(start, end);
  }
}
