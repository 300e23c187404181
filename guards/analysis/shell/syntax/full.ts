/** Reads any Bash script, through unbash. */
import * as bash from "unbash";
import { LIMITS } from "../../../shared/limits.ts";
import { tooDeep } from "../state.ts";
import { refuseHugeScript } from "./size-limit.ts";
import { findComments } from "./comments.ts";
import { convertAssignment, convertRedirect, convertWord, type Nested, wordsInside } from "./full-words.ts";
import { listOf, type Node, type Parsed, type Simple } from "./tree.ts";

/**
 * Parses any script, valid or not. Throws a `LimitError` for one that is too big or too deeply nested.
 *
 *     for f in *; do rm $f; done # tidy   →   list [for "f" over `*`, with the body `rm $f`], and one comment
 */
export function parseFull(source: string): Parsed {
  refuseHugeScript(source);
  refuseDeepNesting(source);
  const comments: string[] = [];
  const read = (script: bash.ParsedScript, text: string) =>
    new Converter(text, comments, 0).script(script, { pos: 0, end: text.length });

  const script = bash.parse(source);
  const body = read(script, source);
  const unclosed = script.errors?.find(({ message }) => message.startsWith("unterminated"));
  const nextLine = unclosed ? source.indexOf("\n", unclosed.pos) : -1;
  if (nextLine < 0) return { body, comments };

  // A quote that never closes hides the lines after it, which the real shell may read differently.
  const rest = source.slice(nextLine);
  return { body: listOf([body, read(bash.parse(rest), rest)]), comments };
}

/** The parser is slow on thousands of nested substitutions. This count is rough, so it leaves room for data. */
function refuseDeepNesting(source: string): void {
  const open: boolean[] = [];
  let depth = 0;
  for (const [mark] of source.matchAll(/[$<]?\(|\$?\{|[)}]/g)) {
    if (mark === ")" || mark === "}") depth -= Number(open.pop() ?? false);
    else {
      open.push(mark.length > 1);
      if (mark.length > 1 && ++depth > LIMITS.nesting * 4) throw tooDeep();
    }
  }
}

class Converter {
  constructor(readonly source: string, readonly comments: string[], readonly depth: number) {}

  script(script: bash.ParsedScript, range: { pos: number; end: number }): Node {
    const gaveUp = script.errors?.some(({ message }) => message.includes("nesting"));
    if (gaveUp || this.depth > LIMITS.nesting) throw tooDeep();
    for (const comment of findComments(script, this.source, range)) this.comments.push(comment);
    return this.node(script);
  }

  nested: Nested = ({ script, pos, end }) => {
    if (!script) throw tooDeep();
    const inner = new Converter(script.source ?? this.source, this.comments, this.depth + 1);
    return inner.script(
      script,
      script.source ? { pos: 0, end: script.source.length } : { pos, end: end - 1 },
    );
  };

  node = (node: bash.Script | bash.CompoundList | bash.Statement["command"]): Node => {
    switch (node.type) {
      case "Script":
      case "CompoundList":
        return {
          kind: "list",
          items: node.commands.map((item) => ({
            node: this.node(item.command),
            background: !!item.background,
          })),
        };
      case "Command":
        return this.simple(node);
      case "AndOr":
        return { kind: "chain", nodes: node.commands.map(this.node), operators: [...node.operators] };
      case "Pipeline": {
        const stages = node.commands.map(this.node);
        const body: Node = stages.length === 1 ? stages[0] : { kind: "pipeline", stages };
        return node.prefixes.filter(({ type }) => type === "Negation").length % 2
          ? { kind: "not", body }
          : body;
      }
      case "BraceGroup":
        return this.node(node.body);
      case "Subshell":
      case "Coproc":
        return { kind: "subshell", body: this.node(node.body) };
      case "Redirected":
        return {
          kind: "redirected",
          body: this.node(node.command),
          redirects: node.redirects.map((redirect) => convertRedirect(redirect, this.nested)),
          text: this.source.slice(node.pos, node.end),
        };
      case "If": {
        const branches = [node, ...node.elif].map(({ clause, then }) => ({
          condition: this.node(clause),
          body: this.node(then),
        }));
        return {
          kind: "branches",
          branches: node.else ? [...branches, { body: this.node(node.else) }] : branches,
        };
      }
      case "Case":
        return listOf([
          { kind: "words", words: [node.word, ...node.items.flatMap((item) => item.pattern)].map(this.word) },
          { kind: "branches", branches: node.items.map((item) => ({ body: this.node(item.body) })) },
        ]);
      case "For":
      case "Select":
        return {
          kind: "for",
          name: node.name.value,
          words: node.wordlist?.map(this.word),
          body: this.node(node.body),
        };
      case "While":
        return { kind: "while", condition: this.node(node.clause), body: this.node(node.body) };
      case "ArithmeticFor":
        return {
          kind: "while",
          condition: this.expanded(node.initialize, node.test, node.update),
          body: this.node(node.body),
        };
      case "Function":
        return { kind: "function", name: node.name.value, body: this.node(node.body) };
      case "TestCommand":
        return this.test(node.expression, this.source.slice(node.pos, node.end));
      case "ArithmeticCommand":
        return this.expanded(node.expression);
    }
  };

  word = (word: bash.Word) => convertWord(word, this.nested);

  simple(node: bash.Command): Simple {
    const assignments = (items: readonly bash.SyntaxNode[]) =>
      items.flatMap((item) => item.type === "Assignment" ? [convertAssignment(item, this.nested)] : []);
    return {
      kind: "simple",
      assignments: assignments(node.prefix),
      words: [node.name, ...node.args].flatMap((item) => item?.type === "Word" ? [this.word(item)] : []),
      declarations: assignments(node.args),
      redirects: node.redirects.map((redirect) => convertRedirect(redirect, this.nested)),
      text: this.source.slice(node.pos, node.end),
    };
  }

  /** `[[ -f x ]]` is read as `test -f x`. */
  test(expression: bash.TestExpression, text: string): Node {
    if (expression.type === "TestNot" && expression.negations.length === 1) {
      return { kind: "not", body: this.test(expression.operand, text) };
    }
    if (expression.type !== "TestUnary") return this.expanded(expression);
    const quoted = (text: string) => [{ kind: "text" as const, text, quoted: true }];
    const words = [quoted("test"), quoted(expression.operator)];
    return {
      kind: "simple",
      assignments: [],
      words: [...words, this.word(expression.operand)],
      declarations: [],
      redirects: [],
      text,
    };
  }

  expanded(...nodes: (bash.SyntaxNode | undefined)[]): Node {
    return { kind: "words", words: nodes.map((node) => node ? wordsInside(node, this.nested) : []) };
  }
}
