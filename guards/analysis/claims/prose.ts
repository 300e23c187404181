/** An agent's Markdown message as sentences in its own voice: without code blocks and quotations. */

export interface Sentence {
  /** As written, without list marks and emphasis. */
  text: string;
  /** The same, with each quotation replaced by `""`. */
  own: string;
  /** The heading or lead-in that it stands under, or "". */
  under: string;
}

/** No claim needs more, and the bound keeps every pattern's cost linear in the message. */
const MAX_SENTENCE = 600;
const FENCE = /^\s{0,12}(?:`{3,}(?!.*`)|~{3,})/;
const LIST_MARK = /^\s*(?:[-*+•]|(?:\*\*)?(?:\d{1,3}|[A-D])[.)](?:\*\*)?)\s+/;
const QUOTATION = /`[^`]{0,300}`|"[^"]{1,600}"|(?<![\w'])'(?:[^']|(?<=\w)'(?=\w)){1,300}?'(?!\w)/g;
const SENTENCE_END = /`[^`]{0,300}`|"[^"]{1,600}"|(?<!\b(?:e\.g|i\.e|vs)|\/\.\.)[.!?]\s/g;

/** The lines outside code blocks, with straight quotation marks. */
export function proseLines(message: string): string[] {
  let fenced = false;
  return message.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').split(/\r?\n/).filter((line) => {
    if (!FENCE.test(line)) return !fenced;
    fenced = !fenced;
    return false;
  });
}

export function sentencesOf(message: string): Sentence[] {
  const sentences: Sentence[] = [];
  let [under, blank, inList] = ["", true, false];
  for (const line of proseLines(message)) {
    const listed = LIST_MARK.test(line);
    const isCode = blank && !listed && /^(?: {4}|\t)/.test(line);
    if (isCode || /^\s*>/.test(line)) continue;
    const endsList = inList && blank && !listed && /^\S/.test(line);
    blank = line.trim() === "";
    const plain = line.replace(LIST_MARK, "").replace(
      /^#+ |\*\*|(?<![\w/*])\*(?=\w)|(?<=\w)\*(?![\w.*])/g,
      "",
    ).trim();
    if (plain === "") continue;
    // A lead-in covers only its list or table, and the paragraph after a list is often the message's last word.
    if (endsList || !listed && !plain.startsWith("|") && under.endsWith(":")) under = "";
    inList = listed || inList && !endsList && !line.startsWith("#");
    const pieces = split(plain);
    for (const text of pieces) {
      sentences.push({ text, own: text.replace(QUOTATION, withoutWords), under });
    }
    if (!listed && (plain.endsWith(":") || /^(?:#|\*\*[^*]+\*\*\s*$)/.test(line))) {
      under = pieces.at(-1) ?? "";
    }
  }
  return sentences;
}

/** Code stays, and a path in quotation marks is a name like any other. */
function withoutWords(quotation: string): string {
  if (quotation[0] === "`") return quotation;
  return /^.[\w./\\:~-]+\.\w+.$/.test(quotation) ? `\`${quotation.slice(1, -1)}\`` : '""';
}

function split(line: string): string[] {
  const pieces = [];
  let start = 0;
  for (const { 0: mark, index } of line.matchAll(SENTENCE_END)) {
    const endsInQuotation = /[.!?]"$/.test(mark) &&
      /^ [A-Z]/.test(line.slice(index + mark.length, index + mark.length + 2));
    if (/^[`"]/.test(mark) && !endsInQuotation) continue;
    pieces.push(line.slice(start, start = index + mark.length));
  }
  return [...pieces, line.slice(start)].map((piece) => piece.trim().slice(0, MAX_SENTENCE)).filter(Boolean);
}

/** Alternatives for a pattern, from a list with spaces between them. `_` stands for a space within one. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;
}

/** Finds any of such a list as whole words, in any case. */
export function wordsIn(list: string): RegExp {
  return new RegExp(`\\b${anyOf(list)}\\b`, "i");
}
