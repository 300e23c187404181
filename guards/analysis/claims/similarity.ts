/** How closely a text holds a run of words. */

const SHINGLE = 3;
const MAX_WINDOWS = 200;
/** Line numbers and the time stamps of subtitles and logs, which a quotation leaves out. */
const STAMP = /^ {0,8}\d+[\t→]|\b\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?/gm;
const CONTRACTIONS: [RegExp, string][] = [
  [/\bcan(?:'t|not)\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/n't\b/g, " not"],
  [/'re\b/g, " are"],
  [/'ve\b/g, " have"],
  [/'ll\b/g, " will"],
  [/'m\b/g, " am"],
  [/'s\b/g, " is"],
];

export function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().replaceAll("’", "'").replace(STAMP, " ").replaceAll("\\n", " ");
  return CONTRACTIONS.reduce((rest, [short, long]) => rest.replace(short, long), plain).match(
    /[\p{L}\p{N}]+/gu,
  ) ?? [];
}

/** 1 when the words stand in the text as they are; else the better of shared shingles and the best window. */
export function similarityTo(words: string[]): (text: string) => number {
  // Most texts lack the longest words, and need not be split.
  const telling = words.toSorted((a, b) => b.length - a.length).slice(0, 4);
  return (text) => {
    const lower = text.toLowerCase();
    const isFar = telling.filter((word) => lower.includes(word)).length * 2 < telling.length;
    return isFar ? 0 : similarity(words, wordsOf(text));
  };
}

function similarity(words: string[], source: string[]): number {
  const joined = ` ${source.join(" ")} `;
  if (joined.includes(` ${words.join(" ")} `)) return 1;
  const shingles = words.slice(SHINGLE - 1).map((_, at) => ` ${words.slice(at, at + SHINGLE).join(" ")} `);
  const shared = shingles.filter((shingle) => joined.includes(shingle)).length / (shingles.length || 1);
  return Math.min(0.99, Math.max(shared, bestWindow(words, source)));
}

/** Only windows made mostly of the quotation's own words are worth aligning. */
function bestWindow(words: string[], source: string[]): number {
  const wanted = new Set(words);
  let [best, hits, aligned] = [0, 0, 0];
  for (let end = 0; end < source.length && aligned < MAX_WINDOWS; end++) {
    hits += Number(wanted.has(source[end])) - Number(wanted.has(source[end - words.length]));
    if (hits < words.length * 0.7) continue;
    aligned++;
    best = Math.max(
      best,
      commonLength(words, source.slice(Math.max(0, end + 1 - words.length), end + 1)) / words.length,
    );
  }
  return best;
}

/** The length of the longest common subsequence. */
function commonLength(a: string[], b: string[]): number {
  let row = new Array<number>(b.length + 1).fill(0);
  for (const word of a) {
    const next = [0];
    b.forEach((other, at) => next.push(word === other ? row[at] + 1 : Math.max(row[at + 1], next[at])));
    row = next;
  }
  return row[b.length];
}
