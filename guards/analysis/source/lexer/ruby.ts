/** Ruby, where `/`, `%`, `?` and `<<` are operators or open literals, as the spacing suggests. */
import type { Form, Scanner } from "./scanner.ts";
import { blockComment, heredocBody, lineComment, string, token } from "./forms.ts";

const BEFORE_VALUE = /^(?:if|elsif|unless|while|until|when|in|and|or|not|then|else|do|return)$/;
const CLOSING: Record<string, string> = { "(": ")", "[": "]", "{": "}", "<": ">" };
const HOLE = "#{";

/** Whether a value is due here: after an operator, or as in `puts /a/`, with a space before and none after. */
function expectsValue(scanner: Scanner, at: number, opening: string): boolean {
  const { text } = scanner;
  const end = scanner.previousEnd(at);
  if (text.slice(end, at).includes("\n")) return true;
  if (scanner.startOf.has(end) || /[)\]}]/.test(text[end - 1] ?? "")) return false;
  const word = scanner.wordBefore(end);
  if (!word || BEFORE_VALUE.test(word)) return true;
  const tight = opening.length > 1 || !/[\s=]/.test(text[at + 1] ?? "");
  return end < at && tight && word !== "def" && !/^[\d@$]/.test(word);
}

function whereValueIsDue({ open, read }: Form): Form {
  return {
    open,
    read: (scanner, at, opening) => expectsValue(scanner, at, opening) ? read(scanner, at, opening) : at + 1,
  };
}

const HEREDOC: Form = {
  open: /<<(?:[~-]\w+|[A-Z_]\w*|[~-]?(?:'[^'\n]{1,80}'|"[^"\n]{1,80}"|`\w+`))/,
  read(scanner, at, opening) {
    const name = opening.replace(/^<<[~-]?["'`]?|["'`]$/g, "");
    const hole = opening.endsWith("'") ? undefined : HOLE;
    scanner.afterThisLine(
      at,
      (start) => heredocBody(scanner, Math.min(start, scanner.text.length) - 1, name, hole),
    );
    return at + opening.length;
  },
};

const PERCENT = string(/%(?:[qQwWiIrsx][^\w\s]|[([{<|!/"'])/, (opening) => {
  const delimiter = opening.slice(-1);
  return {
    close: CLOSING[delimiter] ?? delimiter,
    nests: delimiter in CLOSING ? delimiter : undefined,
    escape: "\\",
    hole: /[qwis]/.test(opening) ? undefined : HOLE,
  };
});

export const RUBY: Form[] = [
  lineComment(/#/),
  blockComment(/^=begin\b/, /^=end\b.*/gm),
  { open: /^__END__$/, read: (scanner, at) => scanner.plain(at, scanner.text.length) },
  token(/\$["'`/?]|(?<![\w:?]):[/%`]|(?:\.|\bdef )`/),
  string(/["`]/, (close) => ({ close, escape: "\\", hole: HOLE })),
  string(/'/, { close: "'", escape: "\\" }),
  whereValueIsDue(HEREDOC),
  whereValueIsDue(PERCENT),
  whereValueIsDue(string(/\//, { close: "/", escape: "\\", hole: HOLE })),
  whereValueIsDue({
    open: /(?<!\w)\?(?:\\.|[^\s\w\\])(?!\w)/,
    read: (scanner, at, opening) => scanner.plain(at, at + opening.length, 1),
  }),
];
