/** Which blocks are functions and classes. */
import { type Block, blockAt, blocksOf } from "./blocks.ts";
import type { Language } from "../files/languages.ts";
import type { Source } from "./lexer/tokenize.ts";

export interface Scope {
  /** `class` stands for anything that groups functions: a module, an interface, a Rust `impl`. */
  kind: "function" | "class";
  name: string;
  block: Block;
}

/** A name before a parameter list, where a function has no keyword of its own. */
const METHOD =
  /^(?!(?:if|else|for|foreach|while|do|switch|try|catch|using|lock|fixed|synchronized ?\(|return|new|await|case)\b)[^=(]*?(?<![\w$.@])(?!(?:async|function)\b)([\w$]+) ?(?:<[^(]{0,200}>)? ?\(/;
const CLASS = /^[^=(]*?\b(?:class|interface|enum|record|struct|trait|object|namespace) ([\w$]+)/;

/** Patterns for a block's head, whose one group is the name. */
const HEADS: Record<Language, { function: RegExp[]; class: RegExp }> = {
  python: { function: [/^(?:async )?def ([^\s([]+)/], class: /^class ([^\s([]+)/ },
  ruby: { function: [/^def (?:self\.)?([^\s(]+)/], class: /^(?:class|module) (?:<< ?)?([\w:]+)/ },
  go: { function: [/^func (?!.*(?:interface|struct)$)(?:\([^)]*\) )?(\w+)/], class: /^type (\w+)/ },
  rust: { function: [/\bfn (\w+)/], class: /^(?:[\w()]+ ){0,2}(?:mod|trait|impl)\b(?:<[^>]*>)? (\w+)/ },
  powershell: { function: [/^(?:function|filter) ([\w:-]+)/i], class: /^class (\w+)/i },
  kotlin: { function: [/\bfun (?:<[^>]*> )?(?:[\w.]+\.)?(\w+|` `)/], class: CLASS },
  php: { function: [/\bfunction &?(\w+)/], class: CLASS },
  java: { function: [METHOD], class: CLASS },
  csharp: { function: [METHOD], class: CLASS },
  javascript: {
    function: [
      /\bfunction\b[ *]*([\w$]+)/,
      /^(?:\w+ ){0,3}([\w$.#]+)(?:: [^=]*)? ?[=:] ?(?:async ?)?(?:function\b|[(<\w].*=>$)/,
      METHOD,
    ],
    class: CLASS,
  },
};

const ANNOTATIONS = /^(?:(?:@[\w.]+(?:\([^()]*\))?|#?\[[^\]]*\]) ?)+/;

/** The named function or class that a block is the body of. */
export function scopeOf(source: Source, block: Block): Scope | undefined {
  const head = block.head.replace(/\s+/g, " ").replace(ANNOTATIONS, "");
  const heads = HEADS[source.language];
  const className = heads.class.exec(head)?.[1];
  if (className) return { kind: "class", name: className, block };
  for (const pattern of heads.function) {
    const name = pattern.exec(head)?.[1];
    if (name === undefined) continue;
    // Kotlin's quoted names are blank in the code view.
    const written = source.text.slice(block.start, block.start + block.head.length);
    return { kind: "function", name: name === "` `" ? written.split("`")[1] ?? "" : name, block };
  }
}

export function scopesOf(source: Source): Scope[] {
  return blocksOf(source).flatMap((block) => scopeOf(source, block) ?? []);
}

/** The functions and classes around an offset, innermost first. */
export function scopesAt(source: Source, offset: number): Scope[] {
  const scopes: Scope[] = [];
  for (let block = blockAt(source, offset); block; block = block.parent) {
    const scope = scopeOf(source, block);
    if (scope) scopes.push(scope);
  }
  return scopes;
}
