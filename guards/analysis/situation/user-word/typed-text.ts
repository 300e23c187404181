/** The sentences of a prompt that are the user's own words, without what they quoted or pasted. */

const MAX_CHARS = 20_000;

/** Code fences, tagged blocks, block quotes, indented or prompt-led lines, and quotations of three words or more. */
const QUOTED = [
  /^ *(```|~~~)[^]*?(?:^ *\1|$(?![^]))/gm,
  /<([a-z][\w-]*)[^<>\n]*>[^]*?<\/\1>/gi,
  /^(?: *[>|$⎿⏺●│] ?| {2,}(?![ *-]|\d+\.)|\t).*$/gm,
  /["“][^"”\n ]+(?: [^"”\n ]+){2,}["”]/g,
  /(?<![\w'])'[^'\n ]+(?: [^'\n ]+){2,}'(?!\w)/g,
];

/** "I got this error:", "the reviewer wrote:". What follows is someone else's. */
const INTRODUCES_A_QUOTE =
  /\b(?:errors?|output|logs?|says?|said|wrote|writes|reads|got|get|getting|shows?|prints?|comments?|feedback|message|issue|ticket|report|review|suggest\w*|hint|plan|this|here|fail\w*|crash\w*|should|reproduce)\b[^:\n]{0,40}:(?=\s)/i;

/** A line that a program printed. Logs are often pasted with no word of introduction. */
const LOG_LINE =
  /^(?:(?:error|fatal|warning|hint|remote)(?:\[\w+\])?:|npm (?:ERR|error)|FAIL(?:ED)? |Traceback |[✖✗×] |.*\bexited with (?:code|status) \d)/m;
/** A document with headings is a plan or a report, which an agent may well have written. */
const HEADING = /^#{1,6} /m;
/** A colon, and then a list with one name on each line. */
const LIST_OF_NAMES = /: *((?:\n *(?:[*-]|\d+[.)]) +\S+ *$)+)/gm;
/** "Never:", and then what not to do, on that line or as a list. */
const LIST_OF_PROHIBITIONS =
  /\b(?:do not|don'?ts?|never|must not|avoid|forbidden|not allowed|not to do)(?: do| any of| the following| these| this)*\**:\**((?:\s*\n *(?:[*-]|\d+[.)]) .*)+| .*)/gi;
const BULLET = /^\s*(?:[*-]|\d+[.)])\s+/gm;

export interface TypedSentence {
  text: string;
  /** It stands where pasted text often does. That is enough to rule an act out, but never to permit one. */
  doubtful: boolean;
}

export function typedSentences(prompt: string): TypedSentence[] {
  const typed = prompt.slice(0, MAX_CHARS).replace(/\r\n/g, "\n").replaceAll("’", "'");
  const text = QUOTED.reduce((rest, quoted) => rest.replace(quoted, ""), typed)
    .replace(LIST_OF_PROHIBITIONS, (_, list) => split(list).map((item) => `\nDo not ${item}`).join(""))
    .replace(LIST_OF_NAMES, (_, list) => ` ${list.replace(BULLET, "").trim().split(/\s+/).join(", ")}`);
  const leadIn = INTRODUCES_A_QUOTE.exec(text);
  const ends = [
    leadIn && leadIn.index + leadIn[0].length,
    LOG_LINE.exec(text)?.index,
    HEADING.exec(text)?.index,
  ];
  const own = text.slice(0, Math.min(...ends.map((end) => end ?? text.length)));
  const rest = text.slice(own.length);
  const [pasted, ...paragraphs] = HEADING.test(rest) ? [""] : rest.split(/\n\s*\n/);
  // The user's own words may go on in the last paragraph or, where there is one only, in its last sentence.
  const closing = paragraphs.length > 0 ? split(paragraphs.at(-1)!) : split(pasted).slice(-1);
  return [
    ...split(own).map((text) => ({ text, doubtful: false })),
    ...closing.map((text) => ({ text, doubtful: true })),
  ];
}

function split(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|\n/).map((one) => one.replace(BULLET, "").replaceAll("**", "").trim())
    .filter(Boolean);
}
