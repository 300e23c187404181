/** The syntax tree that the evaluator walks. Both readers, `plain.ts` and `full.ts`, produce it. */

export interface Parsed {
  body: Node;
  comments: string[];
}

export type Node =
  | Simple
  | { kind: "list"; items: { node: Node; background: boolean }[] }
  | { kind: "chain"; nodes: Node[]; operators: ("&&" | "||")[] }
  | { kind: "pipeline"; stages: Node[] }
  | Compound;

export type Compound =
  | { kind: "subshell" | "not"; body: Node }
  | { kind: "redirected"; body: Node; redirects: Redirect[]; text: string }
  /** `if` and `case`. A branch without a condition may or may not be taken. */
  | { kind: "branches"; branches: { condition?: Node; body: Node }[] }
  /** Without `words`, it runs over the positional parameters. */
  | { kind: "for"; name: string; words?: Word[]; body: Node }
  | { kind: "while"; condition: Node; body: Node }
  | { kind: "function"; name: string; body: Node }
  /** Words that are expanded, but are no command: a `case` subject, or a `[[ … ]]` test. */
  | { kind: "words"; words: Word[] };

export interface Simple {
  kind: "simple";
  assignments: Assignment[];
  words: Word[];
  /** The assignments among the arguments of `export`, `local` and their like. */
  declarations: Assignment[];
  redirects: Redirect[];
  text: string;
}

export interface Assignment {
  name: string;
  /** One word, unless this is an array. */
  values: Word[];
  array: boolean;
  append: boolean;
}

export interface Redirect {
  /** A heredoc is `<<`, and its body is the target. */
  operator: ">" | ">>" | "<" | "<>" | "<&" | ">&" | ">|" | "&>" | "&>>" | "<<" | "<<<";
  descriptor: number | undefined;
  target: Word;
}

export type Word = WordPart[];

export type WordPart =
  /** Unquoted text may hold wildcards, braces and a tilde. */
  | { kind: "text"; text: string; quoted: boolean }
  | Parameter
  | { kind: "substitution"; body: Node; quoted: boolean; source: string }
  /** `<(…)` or `>(…)`. */
  | { kind: "process"; body: Node; source: string }
  /** Arithmetic and the like: the value is not worked out, but the commands inside do run. */
  | { kind: "opaque"; inner: Word; source: string };

export interface Parameter {
  kind: "parameter";
  name: string;
  quoted: boolean;
  source: string;
  /** `@`, `*` or a subscript. */
  index?: string;
  /** As in `${name:-operand}`. */
  operation?: { operator: string; operands: Word[] };
}

/**
 * Appends text to a word.
 * It merges with a last part that is quoted alike, so that both parsers build equal trees.
 */
export function addText(word: Word, text: string, quoted: boolean): void {
  const last = word.at(-1);
  if (last?.kind === "text" && last.quoted === quoted) last.text += text;
  else word.push({ kind: "text", text, quoted });
}

/** Adds text that stood outside quotes, where a backslash quotes the next character. */
export function addBareText(word: Word, source: string): void {
  source.split(/\\([^])/).forEach((text, index) => {
    const escaped = index % 2 === 1;
    if (text !== "" && !(escaped && text === "\n")) addText(word, text, escaped);
  });
}

export function listOf(nodes: Node[]): Node {
  return { kind: "list", items: nodes.map((node) => ({ node, background: false })) };
}
