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
  /\b(?:errors?|output|logs?|says?|said|wrote|writes|reads|got|get|getting|shows?|prints?|comments?|feedback|message|issue|ticket|report|review|suggest\w*|hint|plan|this|here)\b[^:\n]{0,40}:(?=\s)/i;

export interface TypedSentence {
  text: string;
  /** It stands where pasted text often does. That is enough to rule an act out, but never to permit one. */
  doubtful: boolean;
}

export function typedSentences(prompt: string): TypedSentence[] {
  const text = QUOTED.reduce((rest, quoted) => rest.replace(quoted, ""), prompt.slice(0, MAX_CHARS))
    .replaceAll("’", "'");
  const ends = [INTRODUCES_A_QUOTE.exec(text)?.index, /^#{1,6} /m.exec(text)?.index];
  const own = text.slice(0, Math.min(...ends.map((end) => end ?? text.length)));
  const rest = text.slice(own.length);
  // A document with headings is a plan or a report, which an agent may well have written.
  const closing = /^#{1,6} /m.test(rest) ? "" : rest.split(/\n\s*\n/).slice(1).at(-1) ?? "";
  return [
    ...split(own).map((text) => ({ text, doubtful: false })),
    ...split(closing).map((text) => ({ text, doubtful: true })),
  ];
}

function split(text: string): string[] {
  return text.split(/(?<=[.!?])\s+|\n/).map((one) => one.replace(/^\s*(?:[*-]|\d+[.)])\s+|\*\*/g, "").trim())
    .filter(Boolean);
}
