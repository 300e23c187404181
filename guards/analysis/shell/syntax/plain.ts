/**
 * Reads the plain lines that most commands are, without the cost of loading the real parser.
 * Whatever it accepts, it reads exactly as `full.ts` does; a property test holds it to that.
 */
import { Cursor } from "./cursor.ts";
import { addBareText, addText, listOf } from "./tree.ts";
import type { Node, Parsed, Redirect, Simple, Word, WordPart } from "./tree.ts";

/** Longer lines are rare, and would strain the regular expressions below. */
const MAX_CHARS = 4096;

const PIECE = /((?:[\w@%+=:,./~^*?\-\u0080-\uffff]|\\.)+)|'([^']*)'|"((?:[^"\\$`]|\\.)*)"/y;
const REDIRECT = /(\d)?(>>|>&|>|<)(?![<>&|(])[ \t]*/y;
const OPERATOR = /(&&|\|\||[|;\n])(?![&|;])|$/y;
const BLANKS = /(?:[ \t](?:\\\n)?)*/y;
/** How agents pass a commit message: `"$(cat <<'EOF' … EOF )"`. */
const MESSAGE = /"(\$\((cat <<'(\w+)')\n((?:(?!\3)[^\n]*\n)*)\3\n *\))"/y;
const ASSIGNMENT = /([A-Za-z_]\w*)=/y;

/** First words that are syntax, or that change how the rest is read. */
const SPECIAL =
  /^(?:if|then|elif|else|fi|for|while|until|do|done|case|esac|in|select|function|time|coproc|export|local|declare|typeset|readonly|alias|let|eval)$|=/;

/**
 * Undefined when the line needs the full parser, as a loop does.
 *
 *     npm test && ls   →   list [chain [simple "npm test", simple "ls"] with the operator "&&"]
 */
export function parsePlain(source: string): Parsed | undefined {
  if (source.length > MAX_CHARS) return undefined;
  const reader = new Reader(source.replace(/\n$/, ""));
  const statements: Node[] = [];
  let nodes: Node[] = [];
  let operators: ("&&" | "||")[] = [];
  let stages: Node[] = [];
  for (;;) {
    const command = reader.command();
    const end = reader.take(OPERATOR);
    if (!command || !end) return undefined;
    const operator = end[1];
    stages.push(command);
    if (operator === "|") continue;

    nodes.push(stages.length > 1 ? { kind: "pipeline", stages } : command);
    stages = [];
    if (operator === "&&" || operator === "||") {
      operators.push(operator);
      continue;
    }
    statements.push(nodes.length > 1 ? { kind: "chain", nodes, operators } : nodes[0]);
    nodes = [];
    operators = [];
    if (operator === undefined) return { body: listOf(statements), comments: [] };
  }
}

class Reader extends Cursor {
  command(): Simple | undefined {
    this.take(BLANKS);
    const start = this.at;
    const node = emptyCommand();
    for (;; this.take(BLANKS)) {
      const redirect = this.take(REDIRECT);
      const assignment = !redirect && node.words.length === 0 && this.take(ASSIGNMENT);
      const from = this.at;
      const word = this.word();
      if (word.length === 0) return redirect || assignment || node.words.length === 0 ? undefined : node;

      // Digits that touch a redirect name a descriptor, and `>&-` ends at its dash.
      if (/[<>]/.test(this.source.charAt(this.at)) && /\d/.test(this.source[this.at - 1])) return undefined;
      if (redirect?.[2] === ">&" && !/^\d$/.test(this.source.slice(from, this.at))) return undefined;
      if (redirect) {
        const descriptor = redirect[1] === undefined ? undefined : Number(redirect[1]);
        node.redirects.push({ operator: redirect[2] as Redirect["operator"], descriptor, target: word });
      } else if (assignment) {
        node.assignments.push({ name: assignment[1], values: [word], array: false, append: false });
      } else {
        if (node.words.length === 0 && SPECIAL.test(this.source.slice(from, this.at))) return undefined;
        node.words.push(word);
      }
      node.text = this.source.slice(start, this.at);
    }
  }

  word(): Word {
    const word: Word = [];
    const message = this.take(MESSAGE);
    if (message) word.push(heredocSubstitution(message));
    for (let piece; (piece = this.take(PIECE));) {
      const [, bare, single, double] = piece;
      if (bare !== undefined) addBareText(word, bare);
      else addText(word, single ?? double.replace(/\\([\\"$`])/g, "$1"), true);
    }
    return word;
  }
}

function emptyCommand(): Simple {
  return { kind: "simple", assignments: [], words: [], declarations: [], redirects: [], text: "" };
}

function heredocSubstitution([, source, text, , body]: RegExpExecArray): WordPart {
  const cat: Simple = {
    ...emptyCommand(),
    words: [[{ kind: "text", text: "cat", quoted: false }]],
    redirects: [{
      operator: "<<",
      descriptor: undefined,
      target: [{ kind: "text", text: body, quoted: true }],
    }],
    text,
  };
  return { kind: "substitution", body: listOf([cat]), quoted: true, source };
}
